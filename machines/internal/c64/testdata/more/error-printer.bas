10 open 4,4:print "open":print#4,"x"
