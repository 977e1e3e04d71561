10 PRINT EXP 88;" ";EXP -88;" ";EXP -89;" ";EXP -200;" ";0^2;" ";1^1e30;" ";SQR 0;" ";ASN 1;" ";ACS -1;" ";TAN 1.57: PRINT EXP 89
