10 PRINT VAL$ """a""+""b""";VAL$ "CHR$ 65"
