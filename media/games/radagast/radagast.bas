10 rem radagast's flight from dol guldur
20 rem after the game by maik schallenberg
30 gosub 2000:goto 1000
100 rem -- the ride, one row at a time
110 for n=. to 15:if peek(joy)<id then gosub 200
120 a=a+g:print left$(f$(n),a)p$mid$(f$(n),a+w)h$;
130 if peek(b)>path then gosub 500:if q then 700
140 if e then gosub 600
150 on job(n) gosub 300,400,450,420:next
160 lap=lap+u:if lap<32 then if (lap and 7)=7 then job((lap-3)/2)=2:rem more spiders
170 goto 110
190 rem -- steer
200 q=mv(peek(joy)):b=b+sgn(q):x=x+q:if x and hi then x=x and 255:poke v+16,3-peek(v+16)
210 poke v,x:poke v2,x:return
290 rem -- the path bends, the engine follows
300 if g then g=g*int(rnd(.)+ha):goto 320
310 g=sgn(int(rnd(.)*5)-2)
320 q=a+g*4:if q<u or q>far then g=.
330 p$=p$(g+u):poke hum,g+3:poke hop,.:return
390 rem -- a spider, a ring, the score
400 poke edge+a+rnd(.)*ln,sp:return
420 q=edge+a+rnd(.)*ln:poke q,rg:poke q+k,5:return
450 sc=sc+s4:h$=s$+str$(sc)+r$:poke hop,u:return
490 rem -- what did the rabbits run into?
500 q=peek(b)-rg:if q then return
510 sc=sc+9:ri=ri+u:poke b,path:e=16
512 poke v+21,15:poke ey,2:poke ey+u,.:poke ey+2,2:poke tu+3,17
515 rem sauron drops a spider ahead
520 q=b+320:for i=u to 16:if abs(peek(q)+u-path)>u then q=q+i*(2*(i and u)-u):next
530 q=q+(peek(q+u)>sp)-(peek(q-u)>sp):rem never on the verge
540 poke q,sp:poke q+k,2:q=.:return
590 rem -- the eye burns, its note rises
600 e=e+9:poke tu,e:if e<68 then return
610 e=.:poke v+21,3:poke ey,11:poke ey+u,9:poke ey+2,10:poke tu+3,16:return
700 rem -- crash: explosion, shaking, falling noise
710 sc=sc+s*(n and 3):gosub 610:poke hop,3:poke v+28,15:poke v+39,1
715 poke v+37,2:poke v+23,13:poke v+29,13:poke v,x+12*(x>11)
720 poke sid+6,249:for i=40 to . step -1:poke hum,i
730 poke v+22,rnd(u)*8:poke v+39,1+6*(i and u):next
740 poke v+22,7:poke sid+4,128:poke v+21,.:if sc>be then be=sc
750 for i=9 to 15:poke 781,i:sys 59903:next:poke 781,24:sys 59903
760 r=10:m$="{wht}score"+str$(sc)+"   {yel}best"+str$(be):gosub 900
770 r=12:m$="{lgrn}rings"+str$(ri)+"   {lblu}skill"+str$(s):gosub 900
780 r=14:m$="{gry3}press fire to ride again":gosub 900
800 rem -- scatter signs until fire
810 r=int(rnd(u)*17):if r>8 then r=r+7
820 poke 214,r:sys 58640:poke col,rnd(u)*28
825 poke 646,val(mid$("1 3 4 5 7 8 1013",u+2*int(rnd(u)*8),2))
830 print " game over ";:for i=u to 50:if peek(joy) and 16 then next:goto 810
840 goto 1200
890 rem -- centre m$ on row r
900 poke 214,r:poke col,19.5-len(m$)/2:sys 58640:print "{rvof}"m$;:return
1000 rem -- title
1010 print "{clr}";:for r=. to 23:print k$f$(r and 15):next
1020 for i=6 to 19:poke 781,i:sys 59903:next
1025 poke v+37,.:poke v+38,2:poke v+21,12:poke v+17,91
1030 r=7:m$="{yel}r a d a g a s t ' s":gosub 900
1040 r=9:m$="{orng}flight from dol guldur":gosub 900
1050 r=12:m$="{gry3}keep the sleigh on the {yel}path":gosub 900
1060 r=14:m$="{lred}dodge spiders   {lgrn}gather rings":gosub 900
1070 r=18:m$="{wht}skill 1-8":gosub 900:input s$:s=int(val(s$))
1080 if s<u or s>8 then poke 781,18:sys 59903:goto 1070
1100 rem -- the higher the skill, the narrower the path
1110 s4=4*s:ln=19-2*s:w=ln+5:far=33-ln:s$=chr$(13)+"{wht} score"
1120 m$="":for n=u to ln+u:q=160:if (n and 3)=2 then q=222-((n and 4)>.)
1130 m$=m$+chr$(q):next
1140 p$(0)="*{rvof}"+chr$(168)+m$+chr$(169)+"{rvon}"
1150 p$(1)="{rvof}"+chr$(163)+chr$(160)+m$+chr$(164)+"{rvon}"
1160 p$(2)="{rvof}"+chr$(165)+m$+chr$(166)+"{rvon}*"
1200 rem -- a new ride
1210 sc=.:ri=.:lap=.:e=.:g=.:a=int(far/2)+u:poke v+21,.:print "{clr}"k$;
1215 rem each row has one job: 1 bend, 2 spider, 3 score, 4 ring
1220 for n=. to 15:job(n)=val(mid$("2103410321032103",n+u,u)):next:h$=s$+" 0"+r$:q=fre(.)
1230 for r=8 to 31:n=r and 15:print left$(f$(n),a)p$(u)mid$(f$(n),a+w):print k$;:next
1240 p$=p$(u):q=a+2+int(ln/2):b=52624+q:x=q*8+23
1250 poke v,x:poke v2,x:poke v+16,.:poke hop,.
1260 poke v+23,12:poke v+29,12:poke v+28,14:poke v+39,9:gosub 610
1270 poke sid+6,96:poke hum,3:poke sid+4,129
1280 goto 110
2000 rem -- set up: the busiest variables come first
2002 rem a left forest, g bend, ln lane, b sleigh, e eye
2004 rem u is 1 and . is 0, since digits are slow
2010 dim a,n,q,g,b,x,u,joy,id,w,p$,h$,path,e,v,v2,hi,hop,sc,edge,ln,sp
2020 u=1:ha=.5:path=96:rg=97:sp=98:hi=-256
2025 col=211:joy=56320:id=127:v=53248:v2=v+2:ey=v+36
2030 sid=54272:hum=sid+1:tu=sid+8:hop=53240:edge=53146:k=3072
2035 k$="{rvon}{blk}":r$="{up}"+chr$(13)+k$:q=rnd(-ti)
2040 poke v+32,.:poke v+33,.:print "{clr}{grn}{11 down}"tab(9)"harnessing the rabbits"
2050 dim f$(15),job(15),mv(127),p$(2),t$(15)
2060 for i=96 to 127:mv(i)=8*((i and 12)=8)-8*((i and 12)=4):next
2100 rem borrow the letters, add our own shapes
2110 poke 56334,.:poke 1,51:for i=8 to 511:poke 51200+i,peek(v+i):next:poke 1,55:poke 56334,1
2120 for n=u to 24:read q:for i=. to 7:read t:poke 51200+q*8+i,t:next:next
2130 for n=. to 5:for i=. to 62:read t:poke 49152+n*64+i,t:next:next
2200 rem grow mirkwood from tiles of two by two
2210 for n=. to 15:read q,t:t$(n)=chr$(q)+chr$(t):next
2220 for n=. to 14 step 2:m$=left$("*",n and 2):s$=m$
2230 for i=u to 19:q=2*int(rnd(u)*rnd(u)*8):m$=m$+t$(q):s$=s$+t$(q+u):next
2240 f$(n)=left$(m$,38):f$(n+u)=left$(s$,38):next
2300 rem screen at 52224, four backgrounds, 38 columns
2310 poke v+17,75:poke 56576,148:poke 648,204:poke v+24,50:poke v+22,7:poke 657,128
2320 poke v+34,7:poke v+35,5:poke v+36,11
2325 poke v+29,12:poke v+23,12:poke v+28,14
2330 poke hop+1,2:poke hop+2,4:poke hop+3,5:poke v+40,15:poke v+41,7:poke v+42,7
2340 poke v+1,117:poke v+3,96:poke v+4,135:poke v+5,53:poke v+6,183:poke v+7,53
2350 poke sid+24,15:poke sid+5,.:poke sid+12,32:poke sid+13,169:return
3000 rem pebbles, ring, spider
3010 data 30,0,0,32,0,0,0,4,0
3020 data 31,0,8,0,0,0,64,0,0
3030 data 33,60,126,231,195,195,231,126,60
3040 data 34,66,165,60,255,60,126,189,153
3050 rem edges of the path
3060 data 35,255,254,252,254,255,254,254,255
3070 data 36,255,255,127,63,127,255,127,255
3080 data 37,128,192,240,240,248,254,254,255
3090 data 38,255,63,63,31,7,7,3,1
3100 data 40,255,252,252,248,224,224,192,128
3110 data 41,1,3,15,15,31,127,127,255
3120 rem darkness, and eyes in it
3130 data 42,255,255,255,255,255,255,255,255
3140 data 43,255,255,57,147,255,255,255,255
3150 rem a fir
3160 data 0,254,252,252,248,241,253,240,225
3170 data 27,255,127,127,63,31,127,31,15
3180 data 28,201,248,224,194,139,254,254,252
3190 data 29,167,63,143,67,105,127,127,63
3200 rem an oak
3210 data 44,248,224,194,132,128,16,33,130
3220 data 46,127,39,19,11,137,37,21,43
3230 data 47,69,170,214,254,244,248,252,242
3240 data 58,85,187,111,95,127,127,127,159
3250 rem a web
3260 data 59,126,184,198,206,212,186,180,0
3270 data 60,253,59,199,231,87,187,91,1
3280 data 61,180,186,212,206,198,184,126,255
3290 data 62,91,187,87,231,199,59,253,255
3300 rem rabbits
3310 data 0,145,0,1,8,128,25,145,152,25,137,152,25,145,152,9,8,144,31,145,248
3320 data 54,203,108,63,211,252,25,137,152,15,16,240,25,195,152,0,231,0,0,102,0
3330 data 0,126,0,0,219,0,0,255,0,0,102,0,0,189,0,0,129,0,0,0,0
3340 rem rabbits, in mid leap
3350 data 0,145,0,1,8,128,0,16,0,48,203,12,57,211,156,25,137,152,31,145,248
3360 data 54,203,108,63,211,252,25,137,152,47,82,244,32,102,4,0,102,0,0,102,0
3370 data 0,36,0,0,126,0,0,219,0,0,255,0,0,102,0,0,60,0,0,102,0
3380 rem radagast on his sleigh
3390 data 0,20,0,0,85,0,0,85,0,17,85,68,21,85,84,1,255,64,3,125,192
3400 data 3,255,192,5,235,80,21,170,84,17,170,68,49,105,76,17,89,68,85,85,85
3410 data 65,85,65,69,85,81,85,85,85,68,0,17,65,0,65,64,65,1,80,20,5
3420 rem explosion
3430 data 0,64,0,0,80,0,0,80,80,0,80,80,0,113,80,20,119,208,85,103,192
3440 data 31,110,64,31,171,80,7,171,245,1,234,245,7,171,245,31,171,80,31,110,64
3450 data 85,103,192,20,119,208,0,113,80,0,80,80,0,80,80,0,80,0,0,64,0
3460 rem the eye, left
3470 data 0,0,69,0,4,85,0,5,95,0,69,253,0,87,249,0,95,233,5,127,169
3480 data 5,255,169,87,254,165,87,254,165,87,254,165,87,254,165,87,254,165,5,255,169
3490 data 5,127,169,0,95,233,0,87,249,0,69,253,0,5,95,0,4,85,0,0,69
3500 rem the eye, right
3510 data 81,0,0,85,16,0,245,80,0,127,81,0,111,213,0,107,245,0,106,253,80
3520 data 106,255,80,90,191,213,90,191,213,90,191,213,90,191,213,90,191,213,106,255,80
3530 data 106,253,80,107,245,0,111,213,0,127,81,0,245,80,0,85,16,0,81,0,0
3540 rem tiles: adding 128 turns green to grey
3550 data 192,219,220,221,64,91,92,93,172,174,175,186,44,46,47,58
3560 data 187,188,189,190,42,43,42,42,42,42,42,42,187,188,189,190
