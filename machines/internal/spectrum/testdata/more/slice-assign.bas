10 LET a$="abc": LET a$()="12345": LET a$(2)="": PRINT a$;: LET a$(3 TO 2)="x": LET a$( TO 2)(2)="zz": PRINT a$: LET a$(4)="a"
