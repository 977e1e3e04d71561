1 for i=0 to 17:read a:poke 49152+i,a:next
10 poke 56334,0:poke 251,0:poke 788,0:poke 789,192:poke 53265,27:poke 53266,150:poke 53274,1:poke 56334,1
20 t=ti:wait 251,128:t=ti-t:print t>145;t<160
1000 data 173,25,208,41,1,240,8,14,25,208,230,251,76,129,234,76,49,234
