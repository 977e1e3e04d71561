10 PRINT AT 21,0;"x";: INPUT "a long prompt that goes past the line";a$: PRINT a$
