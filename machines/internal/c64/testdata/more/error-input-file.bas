10 open 1,3:print "abc{up}":input#1,a
