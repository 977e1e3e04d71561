10 for i=1 to 30:print "{home}{down}{left}{inst}":poke 218,132:print "{home}"tab(i)i:next
