10 poke 214,23:print:print tab(30);:input "name";a$:print "<"a$">"
20 input a,b:print a;b
