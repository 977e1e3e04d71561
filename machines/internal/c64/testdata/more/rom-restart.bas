1 for i=0 to 5:read a:poke 49152+i,a:next
10 poke 828,peek(828)+1:print peek(828):if peek(828)<3 then restore:sys 49152
1000 data 32,142,166,76,174,167
