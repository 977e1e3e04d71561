1 for i=0 to 0:read a:poke 49152+i,a:next
10 print "before":sys 49152:print "after"
1000 data 0
