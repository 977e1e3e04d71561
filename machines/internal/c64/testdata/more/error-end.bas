10 end 1
