"""The mathematics, on arrays and sparse matrices."""
