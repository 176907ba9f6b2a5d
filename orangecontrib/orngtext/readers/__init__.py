"""Files to documents, a module a format. `formats.FORMATS` lists them."""
