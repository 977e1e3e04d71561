10 OPEN #4,"s": PRINT #4;"a": OPEN #2,"k": PRINT "b": CLOSE #2: PRINT "c": CLOSE #4: PRINT #4;"x"
