1 for i=0 to 19:read a:poke 49152+i,a:next
10 a$="str":sys 49152,a$+"essed":print:sys 49152,"live":print fre(0):sys 49152,1
1000 data 32,253,174,32,158,173,32,163,182,168,136,177,34,32,210,255,136,16
1018 data 248,96
