10 a=1:b$="hello":dim c%(3)
20 b$=b$:poke 251,peek(71):poke 252,peek(72):print peek(251)+256*peek(252)-peek(45)-256*peek(46)
30 c%(2)=5:poke 251,peek(71):print peek(251)
40 print peek(61)+256*peek(62);peek(122)+256*peek(123);peek(57)
