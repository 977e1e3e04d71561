10 poke 631,65:poke 198,1:get a
