"""A modifier: any card fills an empty column."""

from solitaire_core import Fan, Kind, Modifier, Pile, Text, Variant, hookimpl, new_game


class OpenSpaces(Modifier):
    id = "open-spaces"
    # Translators: a change of rules. A space is an empty column.
    name = Text("Open spaces")
    rules = Text("Any card fills an empty column.")

    def fits(self, variant: Variant) -> bool:
        piles = new_game(type(variant), deal=1, options=variant.options).state.piles
        return any(map(_is_column, piles))

    @hookimpl
    def can_start(self, pile: Pile) -> bool | None:
        return True if _is_column(pile) else None


def _is_column(pile: Pile) -> bool:
    """A single card's place in a shape such as a pyramid is no column."""
    return pile.kind is Kind.TABLEAU and pile.fan is not Fan.NONE
