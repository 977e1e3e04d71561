10 dim c(26):for i=0 to 26:read c(i):next:x=rnd(-1):t$="the quick brown fox jumps over the lazy dog"
20 for i=1 to 700:c=c(rnd(1)*26.2):if rnd(1)<.01 then print left$(t$,rnd(1)*44);
30 print chr$(c);:next
40 data 5,13,17,17,18,20,29,29,34,65,66,193,161,32,32,141,145,145,146,148,157,157,28,158,255,96,19
