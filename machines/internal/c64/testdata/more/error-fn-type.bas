10 def fna(x)="a":print fna(1)
