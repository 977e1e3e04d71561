10 PRINT "a";CHR$ 8;CHR$ 8;"b";AT 1,0;CHR$ 8;"c";AT 5,0;CHR$ 8;"d";CHR$ 9;"e";CHR$ 1;CHR$ 12;CHR$ 24;CHR$ 6;"f"
