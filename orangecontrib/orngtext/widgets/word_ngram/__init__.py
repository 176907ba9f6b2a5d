"""The parts of the Word N-grams widget."""
