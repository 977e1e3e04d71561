10 LET a$="abcdef": PRINT a$(3 TO 2);a$(9 TO 8);a$( TO );a$();a$(2 TO )(2)(1);a$(1 TO 0): PRINT a$(0 TO 1)
