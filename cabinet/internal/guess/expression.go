package guess

import (
	"strconv"
	"strings"
)

// An expr is a literal, a variable, or an operator or function with its operands.
// The operands of a variable are its subscripts.
type expr struct {
	token
	number   float64
	operands []*expr
}

// contains reports whether any part of the expression passes the test.
func (e *expr) contains(test func(*expr) bool) bool {
	for _, operand := range e.operands {
		if operand.contains(test) {
			return true
		}
	}
	return test(e)
}

// variable names a variable, or an element with a literal subscript; the rest of an array is one.
func (e *expr) variable() string {
	switch {
	case len(e.operands) == 0:
		return e.text
	case len(e.operands) == 1 && e.operands[0].kind == numberToken:
		return e.text + "(" + strconv.Itoa(int(e.operands[0].number)) + ")"
	}
	return e.text + "()"
}

const (
	notPrecedence = 3 + iota
	relationPrecedence
	sumPrecedence
	productPrecedence
	signPrecedence
	functionPrecedence
)

func precedenceOf(t token) int {
	switch {
	case t.is("OR"), t.is("XOR"):
		return 1
	case t.is("AND"):
		return 2
	case isRelation(t):
		return relationPrecedence
	case t.is("+"), t.is("-"):
		return sumPrecedence
	case t.is("*"), t.is("/"), t.is(`\`), t.is("MOD"):
		return productPrecedence
	case t.is("^"), t.is("↑"):
		return functionPrecedence
	}
	return 0
}

// A parser reads what it can of any dialect's expressions, and never fails.
type parser struct {
	tokens []token
	depth  int
}

func (p *parser) accept(text string) bool {
	if len(p.tokens) == 0 || !p.tokens[0].is(text) {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

// all returns the expressions up to the end or a closing bracket, whatever parts them.
func (p *parser) all() (list []*expr) {
	for len(p.tokens) > 0 && !p.accept(")") {
		if e := p.expression(0); e != nil {
			list = append(list, e)
		} else if len(p.tokens) > 0 {
			p.tokens = p.tokens[1:]
		}
	}
	return list
}

func (p *parser) expression(above int) *expr {
	const deepest = 40
	if p.depth++; p.depth > deepest {
		p.tokens = nil
	}
	defer func() { p.depth-- }()
	left := p.operand()
	for left != nil && len(p.tokens) > 0 && precedenceOf(p.tokens[0]) > above {
		operator := p.tokens[0]
		p.tokens = p.tokens[1:]
		if right := p.expression(precedenceOf(operator)); right != nil {
			left = &expr{token: operator, operands: []*expr{left, right}}
		}
	}
	return left
}

func (p *parser) operand() *expr {
	if len(p.tokens) == 0 {
		return nil
	}
	e := &expr{token: p.tokens[0]}
	if e.is("TO") || e.is("STEP") || e.is("AT") || e.kind == markToken && !strings.Contains("(-+.", e.text) {
		return nil
	}
	p.tokens = p.tokens[1:]
	prefix := func(precedence int) {
		if operand := p.expression(precedence); operand != nil {
			e.operands = []*expr{operand}
		}
	}
	switch {
	case e.kind == numberToken, e.is("."):
		e.kind, e.number = numberToken, numberOf(e.text)
	case e.kind == textToken:
	case e.is("("):
		if e.operands = p.all(); len(e.operands) == 1 {
			return e.operands[0]
		}
	case e.is("NOT"):
		prefix(notPrecedence)
	case e.kind == markToken:
		prefix(signPrecedence)
	case e.is("INKEY$"), e.is("PI"):
	case p.accept("("):
		e.operands = p.all()
	case e.kind == wordToken && !e.is("RND") && !e.is("TIMER") && !e.is("TIME$"):
		prefix(functionPrecedence) // Sinclair's functions need no brackets
	}
	return e
}

// numberOf reads a numeral as VAL would; anything else is 0.
func numberOf(text string) float64 {
	text = strings.TrimRight(strings.TrimSpace(text), "%!#")
	if digits, isHex := strings.CutPrefix(text, "&H"); isHex {
		n, _ := strconv.ParseUint(digits, 16, 16)
		return float64(n)
	}
	if text == "" || text[len(text)-1] > '9' {
		return 0
	}
	n, _ := strconv.ParseFloat(text, 64)
	return n
}
