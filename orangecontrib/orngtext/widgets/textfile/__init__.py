"""The parts of the Text File widget."""
