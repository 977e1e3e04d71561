10 print 1 2 3;1e;.;-.e2;1.2.3;--1;+-+2;2^-1;-2^2;not-1;1<>2;1><2;1=<2;1=>2
20 print "a"<"b";"a"+"b"="ab";1=1=1;3>2>1;1and-1;not 1=2
30 if 1 then if 0 then print "no":print "no"
40 if "a"<"b" goto 60
50 print "no"
60 on 0 goto 10:on 3 goto 10,10:on 1.9 gosub 200:go to 70
70 a$="x":if a$ then print "string"
80 dim z:dim y(0),w$(1,1):print y(0);len(w$(1,1));z(10)
90 for i=1 to 0:print "once":next:for i=1 to 1 step 0:next:print i
100 print spc(0)"a"tab(0)"b",,"c";:print "open
110 read a,b$,c$,d:print a;b$;"/";c$;d:data ,  x y  ,"a:b",1 e 2
120 print val("1e2x");val(" - 1 2");val("&h10");val(".");str$(-0);str$(1e9)
130 print mid$("abc",4);mid$("abc",2,0);left$("abc",255);right$("",1);asc("ab")
140 a%=-1.5:b%=32767.4:print a%;b%;int(-.1);int(2^31);1e38*1.7
150 end
200 print "sub":return
