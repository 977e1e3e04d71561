10 read ti:data 1
