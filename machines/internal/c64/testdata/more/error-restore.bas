10 restore 10
