10 PRINT VAL "1. 5";VAL "1.";VAL " 7 ";VAL "1e+2";VAL "1E-2";VAL "2e 1";VAL "-+-3": PRINT VAL "."
