10 LET long name 1=5: LET Longname=6: LET lo=7: PRINT LONGNAME1;longname;lo: PRINT lon
