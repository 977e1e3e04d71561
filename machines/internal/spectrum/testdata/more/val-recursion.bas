10 LET a$="VAL a$": LET a$=CHR$ 176+"a$": PRINT VAL a$
