10 FOR i=0 TO 21: PRINT i: NEXT i: PRINT #0;"a"'"b"'"c"'"d": POKE 23692,9: PRINT "more"
