"""The compiled search, for games of columns and foundations played with one pack.

The model's `Shape` says whether it applies. In Python: `encoding` turns values into records,
`kernels` and `cache` compile, and `driver` runs the rounds.

Compiled: `position`, `moves`, `cuts`, `scoring`, `seen`, `frontier`, `search`, `relaxed`
and `shorten`.

A new kind of pile, such as a waste or a cell, needs its tables in `Shape`, a code for what is
below its cards in `position`, a function in `moves`, and its share of `cuts`.
"""
