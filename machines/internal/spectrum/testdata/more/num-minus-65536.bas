10 LET a=-65535-1: PRINT a+1;" ";a*2;" ";ABS a;" ";-a;" ";SGN a;" ";a=0;" ";NOT a;" ";a/1;" ";a+.5
