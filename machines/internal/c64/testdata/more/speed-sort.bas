10 dim a(60):for i=0 to 60:a(i)=int(rnd(1)*1000):next
20 for i=0 to 59:for j=0 to 59-i:if a(j)>a(j+1) then t=a(j):a(j)=a(j+1):a(j+1)=t
30 next j,i:for i=0 to 60:print a(i);:next
