"""The search for games of Yukon's shape: one pack, in columns from which any group may move.

The model's `Shape` says whether it applies. In Python: `encoding` turns values into records,
`kernels` compiles, and `driver` runs the rounds.

Compiled: `position`, `moves`, `cuts`, `scoring`, `seen`, `search`, `relaxed` and `shorten`.
"""
