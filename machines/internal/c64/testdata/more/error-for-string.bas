10 for a$=1 to 2
