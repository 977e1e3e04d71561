10 for i=1 to 3:next:rem a listing
20 if a then print left$("abc",2);chr$(65)
30 list
