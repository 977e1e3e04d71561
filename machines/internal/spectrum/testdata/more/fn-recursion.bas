10 DEF FN a(x)=FN a(x)+1: PRINT FN a(1)
