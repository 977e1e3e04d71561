10 LET a$="": FOR i=1 TO 300: LET a$=a$+CHR$ (65+RND*20): LET b$=a$(LEN a$/2+.5 TO ): NEXT i
