"""The parts of the Text Correspondence Analysis widget."""
