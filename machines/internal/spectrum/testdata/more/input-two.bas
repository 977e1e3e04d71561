10 INPUT "name";a$,b: PRINT a$;b
