1 for i=0 to 8:read a:poke 49152+i,a:next
10 poke 785,0:poke 786,192:print "a";usr(0);"b";usr(0)+usr(0)
1000 data 32,228,255,240,251,168,76,162,179
