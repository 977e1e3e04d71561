1 for i=0 to 13:read a:poke 49152+i,a:next
10 print "{3 down}";:sys 49152:print "done"
1000 data 160,0,32,207,255,153,0,4,200,201,13,208,245,96
