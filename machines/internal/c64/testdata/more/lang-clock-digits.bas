10 poke 56334,0:ti$="123456":print ti;ti$:ti$="999999":print ti;ti$:ti$="000199":print ti$
20 print time$;status;ti%:ti$="12345"
