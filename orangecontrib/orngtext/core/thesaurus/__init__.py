"""Words of like meaning, from the contexts that they share (Curran and Moens, 2002)."""
