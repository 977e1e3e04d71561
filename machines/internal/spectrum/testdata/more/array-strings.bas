10 DIM a$(2,3,4): LET a$(1,2)="hello": PRINT a$(1,2);a$(1,2,2);a$(1,2,2 TO );a$(1,2)(3);a$(1,2, TO 2): PRINT a$(1)
