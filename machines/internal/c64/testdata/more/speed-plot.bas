10 poke 53272,24:poke 53265,59:def fnr(a)=60+20*sin(5*a)
20 for a=0 to 6.28 step .1:x=160+fnr(a)*cos(a):y=100+fnr(a)*sin(a)
30 p=8192+int(y/8)*320+(x and 504)+(y and 7):poke p,peek(p) or 2^(7-(x and 7)):next:poke 53265,27:poke 53272,21
