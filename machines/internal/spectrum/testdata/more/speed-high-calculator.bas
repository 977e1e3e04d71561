10 DIM z(2500): LET a=1.5: FOR i=1 TO 200: LET a=a*1.01+i/3: LET a$="ab"+"cd": NEXT i
