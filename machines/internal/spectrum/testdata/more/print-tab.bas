10 PRINT AT -3,-4;"x";TAB 300;"y";TAB 65535;"z",,,"w"'''"q"
