10 print ((((((((((((((((((((((((1))))))))))))))))))))))))
20 print 1+(2*(3+(4*(5+(6*(7+(8*9)))))))
30 for a=1 to 1:for b=1 to 1:for c=1 to 1:for d=1 to 1:for e=1 to 1
40 print int(abs(a*(b+(c*(d+e)))))
50 poke 828,0
60 poke 828,peek(828)+1:gosub 60
