10 for i=1 to 7:poke 631,asc(mid$("+-.e, 7",i)):poke 198,1:get a:print a;:next
