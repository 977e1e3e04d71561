1 for i=0 to 10:read a:poke 49152+i,a:next
10 sys 49152,24:print "{down}next"
1000 data 32,241,183,142,0,4,104,104,76,174,167
