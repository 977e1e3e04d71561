10 def fna(x)=fna(x):print "start":print fna(1)
