1 for i=0 to 13:read a:poke 49152+i,a:next
10 sys 49152,a b c:print "!"
1000 data 32,121,0,240,8,32,210,255,32,115,0,208,248,96
