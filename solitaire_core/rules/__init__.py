"""The rules that a set of plugins adds up to, and the model that describes them."""
