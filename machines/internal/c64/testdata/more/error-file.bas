10 print#1,"x"
