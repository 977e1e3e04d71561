10 dim a(2):print a(-1)
