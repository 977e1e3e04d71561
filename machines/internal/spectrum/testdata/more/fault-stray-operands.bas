10 PRINT "a"+STR$ .5;"|";2+VAL STR$ .05;"|";"x"+SCREEN$ (0,0)
