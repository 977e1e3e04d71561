10 def fna$(x)=1
