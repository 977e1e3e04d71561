1 REM DEC-Man, after mcphail
2 GO TO 1000
# The inner loop comes first, since every jump searches from the top.
# y,x is DEC-Man, going u,v and wanting to go a,b. g,h is Stinky, going m,n.
# w and d are the sprites for those two ways, and e is the ATTR under Stinky.
# Walls are the only cells that are not BRIGHT, so their ATTR is below 64.
9 REM Steer, and move
10 IF PEEK 23560<>k THEN GO SUB 200
20 IF w<>d THEN IF ATTR (y+a,x+b)>63 THEN LET u=a: LET v=b: LET d=w
30 LET t=ATTR (y+u,x+v): IF t<64 THEN PAUSE 2: GO TO 70
40 PRINT AT y,x;" ";: LET y=y+u: LET x=x+v: IF t>127 THEN GO SUB 250
50 LET f=NOT f: PRINT AT y,x;CHR$ (144+d*f);: IF t=71 THEN LET s=s+10: PRINT AT 0,6;s;: BEEP .006,12*f: IF s=all THEN GO TO 500
60 IF y=g THEN IF x=h THEN GO TO 400
69 REM Stinky hunts
70 LET i=SGN (y-g): IF i THEN IF ATTR (g+i,h)>63 THEN LET m=i: LET n=0: GO TO 100
80 LET i=SGN (x-h): IF i THEN IF ATTR (g,h+i)>63 THEN LET m=0: LET n=i: GO TO 100
90 LET m=-m: LET n=-n
100 IF e=71 THEN PRINT AT g,h;"\{16}\{7}\h";: GO TO 120
110 PRINT AT g,h;" ";
120 LET g=g+m: LET h=h+n: LET e=ATTR (g,h): PRINT AT g,h;"\{16}\{4}";CHR$ (149+f);
130 IF y<>g THEN GO TO 10
140 IF x<>h THEN GO TO 10
150 GO TO 400
199 REM The last key is his wish
200 LET k=PEEK 23560: LET i=k+32*(k<97)
210 LET i=(i=112)+2*(i=111)+3*(i=101)+4*(i=100)
220 IF i THEN LET w=i: LET a=(i=4)-(i=3): LET b=(i=1)-(i=2)
230 RETURN
249 REM The teleporter
250 LET x=31-x+v: BEEP .015,24: BEEP .015,31: BEEP .015,36: RETURN
399 REM Caught
400 FOR i=0 TO 11: PRINT AT y,x;INK 2+2*f;CHR$ (149+8*NOT f): LET f=NOT f: BORDER 2*f: BEEP .04,10-3*i: NEXT i: BORDER 0
410 PRINT AT y,x;INK 4;"\f": LET m$="STINKY GOT YOU!!": LET i=2: GO TO 600
499 REM The last pill
500 LET bonus=10*INT (200-(PEEK 23672+256*PEEK 23673+65536*PEEK 23674)/50): IF bonus>0 THEN LET s=s+bonus
510 PRINT AT 0,6;s: RESTORE 530: FOR i=1 TO 12: READ t,n: BORDER i-6*INT (i/6)+1: BEEP t/16,n: NEXT i: BORDER 0
520 LET m$="CASTLE CLEARED!!": LET i=4: GO TO 600
530 DATA 1,0,1,4,1,7,2,12,1,7,3,12,1,5,1,9,1,12,2,17,1,14,6,19
599 REM Another go?
600 PRINT PAPER i;INK 9;AT 10,6;TAB 26;AT 11,6;"  ";m$;TAB 26;AT 12,6;TAB 26
610 IF s>best THEN LET best=s
620 PRINT #1;AT 1,0;INK 7;BRIGHT 1;"   Press a key for another go   "
630 IF INKEY$<>"" THEN GO TO 630
640 POKE 23560,0
650 IF NOT PEEK 23560 THEN GO TO 650
699 REM A new round
700 LET s=0: POKE 23560,0: INPUT ;: PRINT AT 0,0;INK 5;"SCORE";INK 6;" 0";TAB 12;INK 7;"DEC-MAN";TAB 23;INK 5;"BEST ";INK 6;best;TAB 0;
710 FOR i=1 TO 11: PRINT AT i,0;c$(i);AT 22-i,0;c$(i);: NEXT i
720 LET y=14: LET x=15: LET u=0: LET v=0: LET a=0: LET b=0: LET w=0: LET d=0: LET f=1: LET k=0
730 LET g=3: LET h=16: LET m=0: LET n=1: LET e=71
740 PRINT AT y,x;"\b";AT g,h;INK 4;"\f";#1;AT 1,0;INK 7;BRIGHT 1;"     READY! Steer to start      "
750 GO SUB 200: IF a=b THEN GO TO 750
760 INPUT ;: POKE 23672,0: POKE 23673,0: POKE 23674,0: GO TO 10
999 REM Set up
# The busiest variables are made first, so that they are found soonest.
1000 LET y=0: LET x=0: LET g=0: LET h=0: LET i=0: LET t=0: LET u=0: LET v=0: LET f=0: LET a=0: LET b=0: LET m=0: LET n=0: LET e=0: LET k=0: LET s=0: LET d=0: LET w=0: LET all=-10: LET best=0
1010 BORDER 0: PAPER 0: INK 6: BRIGHT 1: CLS
1020 RESTORE 2000: FOR i=USR "a" TO USR "n"+7: READ t: POKE i,t: NEXT i
1030 PRINT AT 9,9;"D E C - M A N";AT 12,9;INK 4;"\f";INK 6;"   \b";INK 7;" \h \h \h \h";AT 15,6;INK 5;"Building the castle"
1039 REM Each tile has its colours
1040 DIM t$(64,7): FOR i=1 TO 7: READ m$,a,b,f,d: LET t$(CODE m$)=CHR$ 16+CHR$ a+CHR$ 17+CHR$ b+CHR$ 19+CHR$ f+CHR$ d: NEXT i
1049 REM Mirror one quarter
1050 DIM c$(11,232): FOR y=1 TO 11: READ q$: LET m$=""
1060 FOR x=16 TO 1 STEP -1: LET r$=t$(CODE q$(x)): IF q$(x)="*" THEN LET r$=CHR$ 18+CHR$ 1+r$+CHR$ 18+CHR$ 0
1070 LET m$=r$+m$+r$: IF q$(x)="." THEN LET all=all+40-20*(y=11)
# The FLASH 0 codes pad the rows that have no teleporter, where spaces would show.
1080 NEXT x: LET c$(y)=m$+"\{18}\{0}\{18}\{0}\{18}\{0}\{18}\{0}": NEXT y
1090 CLS : GO TO 700
1999 REM DEC-Man: shut, then four ways
2000 DATA 60,126,255,255,255,255,126,60
2010 DATA 60,110,252,240,240,252,126,60
2020 DATA 60,118,63,15,15,63,126,60
2030 DATA 0,66,195,231,167,255,126,60
2040 DATA 60,126,255,167,231,195,66,0
2049 REM Stinky
2050 DATA 60,126,153,187,255,255,255,170
2060 DATA 60,126,153,221,255,255,255,85
2069 REM Pill, wall, tower, moat, window, teleporter, splat
2070 DATA 0,0,0,24,24,0,0,0
2080 DATA 0,0,0,255,0,0,0,255
2090 DATA 8,8,8,255,128,128,128,255
2100 DATA 0,48,76,0,0,3,196,0
2110 DATA 0,24,60,126,126,126,126,0
2120 DATA 126,129,189,165,165,189,129,126
2130 DATA 145,82,0,195,0,74,137,8
2199 REM Tile, ink, paper, bright, shape
2200 DATA ".",7,0,1,151,"-",6,0,1,32,"#",1,5,0,153,"%",0,2,0,153,"=",5,1,0,154,"+",6,0,0,155,"*",7,3,1,156
2299 REM The north-west quarter
2300 DATA "%%%%%%%========="
2310 DATA "%.....%#########"
2320 DATA "%.%+%.%#........"
2330 DATA "%.%%%....##+##.#"
2340 DATA "%.....%#.#####.#"
2350 DATA "%%%.%%%#.......#"
2360 DATA "==#.####.###.###"
2370 DATA "==#......###...."
2380 DATA "==####.##+##.###"
2390 DATA "######.#####.###"
2400 DATA "*-----.........."
