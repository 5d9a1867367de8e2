"""The hooks, their default answers, and the rules that a set of plugins adds up to."""
