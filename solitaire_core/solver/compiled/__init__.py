"""The two compiled searches, a folder each, and what they share.

`native` has the decorator and the bit operations, `frontier` the queue of positions, `cache` the
compiling, and `slices` the way in which a driver runs compiled code against a budget.
"""
