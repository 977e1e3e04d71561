10 input ti$:print left$(ti$,4)
