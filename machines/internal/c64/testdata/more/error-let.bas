10 let 5=x
