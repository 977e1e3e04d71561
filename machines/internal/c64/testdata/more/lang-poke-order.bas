10 poke 828,7:poke 829,peek(828)+peek(20):print peek(829);peek(20);peek(21)
