package basic

// A Task is the rest of a statement that takes an unknown time: waiting for a
// key or a note, or running machine code. Each Step polls it until it is done.
// Poll may use the interpreter as a handler does.
type Task interface {
	Poll() (done bool)
}

// waitState lets a function wait in the middle of an expression without holding
// up the host: the statement is abandoned, and run again from its checkpoint
// with the results that have arrived since.
type waitState struct {
	task    Task
	retry   bool
	from    Address
	printer Printer // if the checkpoint is an item of a PRINT

	results []awaited
	used    int
	text    []byte // of the results that are strings
}

type awaited struct {
	value      Value
	start, end int
}

// Suspend leaves a task to finish the running statement, whose handler then returns.
func (in *Interpreter) Suspend(task Task) { in.waiting.task = task }

// Suspended returns the task that the program is waiting on, or nil.
func (in *Interpreter) Suspended() Task { return in.waiting.task }

// Awaited returns a function's result if it has been waited for already. A
// function that may wait reads its arguments, calls this, and otherwise Await.
func (in *Interpreter) Awaited() (Value, bool) {
	w := &in.waiting
	if w.used == len(w.results) {
		return Value{}, false
	}
	result := w.results[w.used]
	w.used++
	if result.value.Type == String {
		return in.NewString(w.text[result.start:result.end]), true
	}
	return result.value, true
}

// Await abandons the expression until the task is done, and does not return.
// The task calls Deliver or DeliverString once.
func (in *Interpreter) Await(task Task) {
	in.waiting.task, in.waiting.retry = task, true
	panic(abandon{})
}

// Deliver gives Awaited a number.
func (in *Interpreter) Deliver(v Value) {
	in.waiting.results = append(in.waiting.results, awaited{value: v})
}

// DeliverString gives Awaited a string.
func (in *Interpreter) DeliverString(text []byte) {
	w := &in.waiting
	w.results = append(w.results, awaited{Value{Type: String}, len(w.text), len(w.text) + len(text)})
	w.text = append(w.text, text...)
}

// checkpoint marks where to start again: nothing before it is repeated.
func (in *Interpreter) checkpoint(printer Printer) {
	w := &in.waiting
	w.from, w.printer = in.at, printer
	w.results, w.used, w.text = w.results[:0], 0, w.text[:0]
}

func (in *Interpreter) pollTask() {
	task := in.waiting.task
	in.waiting.task = nil
	if !task.Poll() && in.waiting.task == nil {
		in.waiting.task = task
	}
}

func (in *Interpreter) retry() {
	w := &in.waiting
	w.retry, w.used, in.at = false, 0, w.from
	if w.printer != nil {
		in.printFrom(w.printer)
	} else {
		in.dispatch()
	}
}
