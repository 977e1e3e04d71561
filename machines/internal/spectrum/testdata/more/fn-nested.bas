10 DEF FN a(x,y)=x+y: PRINT FN a(1,FN a(2,3)): PRINT FN a(1)
