"""The search for any game that the model has as `PileRules`, with the cuts in its `Proofs`.

In Python: `encoding` turns values into records, `kernels` compiles, `attempt` holds one search's
tables, `weight_sets` orders it, `reachability` and `exits` look for a card that can never leave,
and `driver` runs the rounds.

Compiled: `game`, `stacks`, `position`, `moves`, `cuts`, `scoring`, `seen`, `search` and `lines`.

A new effect needs its fields in `game` and `encoding`, what it does in `position` or `moves`, and
a place in `PLAYABLE_EFFECTS`. It is then played with no cut, until `rules/cuts.py` names it.
"""
