"""The solver. Importing this package loads neither Numba nor NumPy."""
