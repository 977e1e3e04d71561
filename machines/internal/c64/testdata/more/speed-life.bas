10 dim a%(11,11),b%(11,11):for i=1 to 40:a%(rnd(1)*10+1,rnd(1)*10+1)=1:next
20 for g=1 to 2:print "{home}":for y=1 to 10:for x=1 to 10:n=-a%(x,y)
30 for u=-1 to 1:for v=-1 to 1:n=n+a%(x+u,y+v):next:next
40 b%(x,y)=-(n=3 or (n=2 and a%(x,y)=1)):print mid$(".*",b%(x,y)+1,1);:next:print:next
50 for y=1 to 10:for x=1 to 10:a%(x,y)=b%(x,y):next:next:next
