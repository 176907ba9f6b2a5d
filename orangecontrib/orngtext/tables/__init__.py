"""Orange tables in and out: the functions that scripts and widgets both call."""
