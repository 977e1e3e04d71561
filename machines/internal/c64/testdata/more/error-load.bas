10 load "x",8
