1 for i=0 to 5:read a:poke 49152+i,a:next
10 poke 251,0:poke 792,0:poke 793,192:poke 56580,0:poke 56581,100:poke 56589,129:poke 56590,17
20 for i=1 to 1000:next:poke 56590,0:print peek(251)>48;peek(251)<58
1000 data 230,251,44,13,221,64
