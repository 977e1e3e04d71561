10 poke 88,0:poke 89,192:poke 90,0:poke 91,192:poke 95,0:poke 96,160:sys 41919:poke 1,54:print "ram";peek(1)
