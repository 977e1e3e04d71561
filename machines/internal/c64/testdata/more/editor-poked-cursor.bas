10 x=rnd(-5):for i=1 to 140:r=rnd(1)
20 if r<.2 then poke 214,rnd(1)*25:print
30 if r>.8 then poke 211,rnd(1)*40
40 if r>.4 and r<.5 then poke 781,rnd(1)*25:poke 782,rnd(1)*40:poke 783,0:sys 65520
50 print i;tab(rnd(1)*50);"x";:if r>.9 then print ,pos(0)
60 next
