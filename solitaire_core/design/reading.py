"""The design of a game that exists, so that a new one can start from it."""

from collections.abc import Iterator
from dataclasses import astuple, replace

from solitaire_core.design.choices import (
    CELL_COUNTS,
    COLUMN_COUNTS,
    DRAWS,
    PACKS,
    REDEALS,
    SUIT_COUNTS,
    Design,
    Direction,
    Goal,
    Groups,
    Match,
    Spaces,
    Stock,
)
from solitaire_core.design.columns import Columns
from solitaire_core.design.source import designed_rules
from solitaire_core.plugins.classes import summary_of
from solitaire_core.rules.card_rules import heeds_source
from solitaire_core.rules.rules import Rules
from solitaire_core.rules.tables import play_fields
from solitaire_core.values import ACE, KING, Card, Kind, State, Suit, pack
from solitaire_core.values.language import local

_ACE, _MIDDLE, _KING = (Card(rank, Suit.SPADES) for rank in (ACE, 7, KING))
_MATCHES = {
    frozenset({Suit.DIAMONDS, Suit.HEARTS}): Match.OTHER_COLOUR,
    frozenset({Suit.SPADES}): Match.SAME_SUIT,
    frozenset({Suit.CLUBS, Suit.SPADES}): Match.SAME_COLOUR,
    frozenset({Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS}): Match.OTHER_SUIT,
}
# Two games are compared by what each pile takes on these cards.
_SAMPLE = (_ACE, _MIDDLE, Card(KING, Suit.HEARTS))


def design_of(rules: Rules) -> Design | None:
    """The choices that give a game's deals and moves, if any do. They leave out a score."""
    start = rules.deal(1)
    if rules.model.opaque or heeds_source(rules.manager) or not _has_usual_piles(start):
        return None
    design = _guess(rules, start)
    if not _is_on_offer(design) or design.fault:
        return None
    pairs = zip(_behaviour(rules), _behaviour(designed_rules(design)), strict=True)
    return design if all(ours == theirs for ours, theirs in pairs) else None


def _has_usual_piles(start: State) -> bool:
    columns = start.of_kind(Kind.TABLEAU)
    return (
        len(columns) in COLUMN_COUNTS
        and all((top := start.top(column)) and top.face_up for column in columns)
        and bool(start.of_kind(Kind.FOUNDATION))
    )


def _is_on_offer(design: Design) -> bool:
    return (
        design.packs in PACKS
        and design.suits in SUIT_COUNTS
        and design.cells in CELL_COUNTS
        and design.draw in DRAWS
        and design.redeals in REDEALS
    )


def _guess(rules: Rules, start: State) -> Design:
    """The only design that the game could be, going by a few of its answers."""
    stacks = [start[column] for column in start.of_kind(Kind.TABLEAU)]
    down = [sum(not card.face_up for card in cards) for cards in stacks]
    cells = start.of_kind(Kind.CELL)
    design = Design(
        name=local(rules.variant.name),
        summary=summary_of(type(rules.variant)),
        packs=len(rules.pack) // len(pack()),
        suits=len({card.suit for card in rules.pack}),
        columns=Columns.of(list(map(len, stacks)), down),
        cells=len(cells),
        full_cells=sum(bool(start[cell]) for cell in cells),
    )
    return _with_parts(_with_card_rules(design, rules, start), rules, start)


def _with_card_rules(design: Design, rules: Rules, start: State) -> Design:
    answers = rules.card_rules(start.base_rank)
    column, other = (pile.id for pile in start.of_kind(Kind.TABLEAU)[:2])

    def fitting(onto: Card | None) -> list[Card]:
        return answers.spot(answers.stand_in[other], column, onto).among(pack())

    followers, starters = fitting(_MIDDLE), {card.rank for card in fitting(None)}
    riders = answers.riders(column, _MIDDLE).among(pack())
    steps = {card.rank - _MIDDLE.rank for card in followers}
    directions = {-1: Direction.DOWN, 1: Direction.UP}
    spaces = {(KING,): Spaces.KING, (ACE,): Spaces.ACE, (): Spaces.NOTHING}
    groups = {(): Groups.NONE, tuple(followers): Groups.RUNS, tuple(pack()): Groups.ANY}
    return replace(
        design,
        direction=directions.get(sum(steps), Direction.BOTH),
        match=_MATCHES.get(frozenset(card.suit for card in followers), Match.ANY_SUIT),
        wrap=any(card.rank in (ACE, KING) for card in (*fitting(_ACE), *fitting(_KING))),
        groups=groups.get(tuple(riders), Groups.SUIT_RUNS),
        spaces=spaces.get(tuple(starters), Spaces.ANY),
        take_back=answers.lifts(start.of_kind(Kind.FOUNDATION)[0].id, _MIDDLE),
    )


def _with_parts(design: Design, rules: Rules, start: State) -> Design:
    parts = rules.model.pile_rules(start)
    for draw in parts.draws:
        design = replace(design, stock=Stock.WASTE, draw=draw.cards, redeals=draw.redeals)
    for deal in parts.deals:
        design = replace(design, stock=Stock.COLUMNS if deal.on_spaces else Stock.FULL_COLUMNS)
    return replace(
        design,
        groups=Groups.LIMITED_RUNS if parts.limits_groups else design.groups,
        spaces=Spaces.STOCK if parts.refills else design.spaces,
        goal=Goal.WHOLE_RUNS if parts.clears_runs else design.goal,
    )


def _behaviour(rules: Rules) -> Iterator[object]:
    """What two games that play alike have in common, the quickest to find first."""
    start = rules.deal(1)
    yield [(pile.id, play_fields(pile)) for pile in start.piles]
    yield {(type(effect), astuple(effect)) for effect in rules.model.effects}
    yield start, rules.deal(2)
    answers, cards = rules.card_rules(start.base_rank), pack()
    source = answers.stand_in[start.of_kind(Kind.TABLEAU)[0].id]
    for pile in start.piles:
        yield [answers.lifts(pile.id, card) for card in _SAMPLE]
        yield [answers.spot(source, pile.id, onto).among(cards) for onto in (None, *_SAMPLE)]
        yield [answers.riders(pile.id, onto).among(cards) for onto in _SAMPLE]
