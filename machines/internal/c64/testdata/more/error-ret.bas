10 gosub 20
20 return 5
