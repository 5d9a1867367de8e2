"""A design's rules in words."""

from collections.abc import Iterator

from solitaire_core.design.choices import Design, Direction, Goal, Groups, Match, Spaces, Stock
from solitaire_core.values.language import tr, trn


def rules_in_words(design: Design) -> list[str]:
    """The paragraphs, which hold none of the text that the designer typed."""
    parts = (_goal, _building, _room, _stock)
    return [paragraph for part in parts if (paragraph := " ".join(part(design)))]


def _goal(design: Design) -> Iterator[str]:
    if design.goal is Goal.WHOLE_RUNS:
        words = trn(
            "Build {count} run in the columns, of one suit, from king down to ace. A "
            "finished run leaves for a foundation by itself.",
            "Build {count} runs in the columns, each of one suit, from king down to ace. A "
            "finished run leaves for a foundation by itself.",
            design.foundations,
        )
    else:
        words = trn(
            "Build {count} foundation up by suit, from ace to king.",
            "Build the {count} foundations up by suit, from ace to king.",
            design.foundations,
        )
    yield words.format(count=design.foundations)
    if design.lifts_from_foundations:
        yield tr("A foundation's top card may come back into play.")
    if design.packs > 1:
        words = trn("The game has {count} pack.", "The game has {count} packs.", design.packs)
        yield words.format(count=design.packs)
    if design.suits == 1:
        yield tr("Every card is a spade.")
    elif design.suits == 2:
        yield tr("Every card is a heart or a spade.")


def _building(design: Design) -> Iterator[str]:
    yield {
        Direction.DOWN: tr("In the columns, a card goes on one of the next higher rank."),
        Direction.UP: tr("In the columns, a card goes on one of the next lower rank."),
        Direction.BOTH: tr("In the columns, a card goes on one of the next higher or lower rank."),
    }[design.direction]
    yield {
        # Translators: in this and the next, "the two" are a card and the one that it goes on.
        Match.OTHER_COLOUR: tr("The two must differ in colour."),
        Match.SAME_SUIT: tr("The two must be of the same suit."),
        Match.SAME_COLOUR: tr("The two must be of the same colour."),
        Match.OTHER_SUIT: tr("The two must differ in suit."),
        Match.ANY_SUIT: tr("Suits do not matter."),
    }[design.match]
    if design.wrap:
        yield tr("The ranks run in a circle, with the ace above the king.")
    yield {
        Groups.NONE: tr("Cards move one at a time."),
        Groups.RUNS: tr("Cards in that order move together."),
        Groups.LIMITED_RUNS: tr(
            "Cards in that order move together if there is room to move them one by one."
        ),
        Groups.SUIT_RUNS: tr("Cards in that order move together if they are of one suit."),
        Groups.ANY: tr("Any face-up card can move, and everything on it comes along."),
    }[design.groups]


def _room(design: Design) -> Iterator[str]:
    yield {
        Spaces.ANY: tr("Any card goes to an empty column."),
        Spaces.KING: tr("Only a king goes to an empty column."),
        Spaces.ACE: tr("Only an ace goes to an empty column."),
        Spaces.NOTHING: tr("No card may be moved to an empty column."),
        Spaces.STOCK: tr(
            "An empty column is filled from the stock. While that is empty, any card goes there."
        ),
    }[design.spaces]
    if any(design.columns.down):
        yield tr("A face-down card turns up when it is uncovered.")
    if design.cells:
        yield tr("A free cell holds one card.")


def _stock(design: Design) -> Iterator[str]:
    if design.stock is Stock.WASTE:
        yield from _drawing(design)
    elif design.stock is not Stock.NONE:
        yield tr("Click the stock to deal a card on every column.")
    if design.stock is Stock.FULL_COLUMNS:
        yield tr("You cannot deal while a column is empty.")


def _drawing(design: Design) -> Iterator[str]:
    yield trn(
        "Click the stock to turn a card onto the waste, whose top card can be played.",
        "Click the stock to turn {count} cards onto the waste, whose top card can be played.",
        design.draw,
    ).format(count=design.draw)
    if design.redeals is None:
        yield tr("You may turn the waste back over as often as you like.")
    elif design.redeals:
        yield trn(
            "You may turn the waste back over once.",
            "You may turn the waste back over {count} times.",
            design.redeals,
        ).format(count=design.redeals)
    else:
        yield tr("There is no redeal.")
