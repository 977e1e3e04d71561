10 print mid$("a",0)
