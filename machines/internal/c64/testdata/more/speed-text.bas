10 t$="the quick brown fox jumps over the lazy dog":for k=1 to 8:r$=""
20 for i=1 to len(t$):c=asc(mid$(t$,i)):if c>64 then c=c+13+26*(c>77)
30 r$=r$+chr$(c):next:t$=r$:print t$:next
