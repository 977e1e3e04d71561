1 for i=0 to 11:read a:poke 49152+i,a:next
10 for i=1 to 3:sys 49152,10+10*i
20 print "twenty":next
30 print "thirty":next
40 print "forty":next
1000 data 32,253,174,32,138,173,32,247,183,76,163,168
