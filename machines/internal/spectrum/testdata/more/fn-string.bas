10 DEF FN a$(a$,b)=a$(b)+b$: LET b$="z": PRINT FN a$("hello",2)(1 TO 2): PRINT FN a$(1,2)
