10 LET a$="x"
20 LET a$=a$+a$: GO TO 20
