10 read a:poke 65,peek(43)-1:poke 66,peek(44):read b:print a;b
20 data 4,5
30 print fre(0):dim a(7000):print fre(0):dim b(800)
