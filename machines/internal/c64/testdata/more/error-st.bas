10 for st=1 to 2
