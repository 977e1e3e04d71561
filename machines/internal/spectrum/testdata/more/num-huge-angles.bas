10 PRINT SIN 1e10;" ";COS 1e38;" ";ATN 1e38;" ";ATN 0;" ";SIN 0;" ";COS 0;" ";LN 1;" ";LN 1e-38
