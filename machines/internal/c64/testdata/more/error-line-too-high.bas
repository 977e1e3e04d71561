10 print "a":goto 64000
