"""The decks, the table and the icons, drawn from vector paths.

Cards are painted in card units from their top left corner. The caller scales the painter and turns
on antialiasing; every function leaves the painter's state as it found it.
"""
