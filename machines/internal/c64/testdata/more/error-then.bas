10 if 1 then 20 x
20 print "a":if 1 print
