"""The search for any game that the model has as `PileRules`, with the cuts in its `Proofs`.

In Python: `encoding` turns values into records, `kernels` compiles, `attempt` holds one search's
tables, `tastes` has its weights, `knots` looks for a hopeless card, and `driver` runs the rounds.

Compiled: `game`, `stacks`, `position`, `moves`, `cuts`, `scoring`, `seen`, `search` and `lines`.

A new part needs its exact `Effects`, its fields in `game` and `encoding`, what it does in
`position` or `moves`, and a look at each of the `Proofs`.
"""
