10 input a$:print "<"a$">"
20 input "a prompt that is long enough to wrap";b$:print "<"b$">"
30 print "taken":input c$:print "<"c$">"
40 poke 19,64:input "bare:";d$:poke 19,0:print "<"d$">"
50 input e,f$:print e;f$
