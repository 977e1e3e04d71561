10 for k=1 to 40:restore:for i=1 to 3:read a$,n:next:next:print a$;n
20 data "########################################",1024
30 rem a remark between the rows
40 data a row of text that has no quotes at all,-3.25,"",7
