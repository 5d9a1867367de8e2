"""What a game's rules ask of the table: room for columns and wastes, and what piles take."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from solitaire_core import KING, Card, Fan, Kind, Pile, PluginError, State
from solitaire_core.rules.effects import Deal, Draw, WholeRuns
from solitaire_core.rules.rules import Rules

# The cards that a column commonly gains by building, and further where any group moves.
_BUILT, _HEAPED = 6, 9
_MOST_IN_A_HEADING = 5


class Column(NamedTuple):
    """The cards of a long column. Unless it `grows`, none is ever longer."""

    face_down: int = 0
    face_up: int = 1
    grows: bool = True


@dataclass(frozen=True)
class Needs:
    """`wastes` has the most cards of each waste that is fanned, by its id.

    `headings` has the ranks that a row of foundations takes, by the id of its first pile.
    With `whole_runs`, the foundations only collect finished runs.
    """

    column: Column = field(default_factory=Column)
    wastes: Mapping[str, int] = field(default_factory=dict)
    headings: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    whole_runs: bool = False


def needs_of(rules: Rules) -> Needs:
    """The same for every deal, so that the piles keep their places."""
    # A hook that fails here is reported when it fails in play.
    with suppress(PluginError):
        deal = rules.deal(1)
        return Needs(
            _long_column(rules, deal), _wastes(rules, deal), _headings(rules), has_runs(rules)
        )
    return Needs()


def has_runs(rules: Rules) -> bool:
    """Whether finished runs leave for the foundations by themselves."""
    return any(isinstance(effect, WholeRuns) for effect in rules.model.effects)


def longest_column(state: State) -> Column:
    """A column that is as long as any of this position."""
    columns = [state[pile] for pile in state.piles if pile.fan is Fan.DOWN]
    ups = [sum(card.face_up for card in cards) for cards in columns]
    downs = [len(cards) - up for cards, up in zip(columns, ups, strict=True)]
    return Column(max(downs, default=0), max(ups, default=1), grows=False)


def fitting(rules: Rules, base_rank: int, pile: Pile, onto: Card | None = None) -> set[Card]:
    """The cards that the pile takes from the table, when it is empty or `onto` is on top."""
    answers, state, pack = rules.card_rules(base_rank), rules.empty, set(rules.pack)
    kinds = (Kind.TABLEAU, Kind.STOCK)
    others = ([other for other in state.of_kind(kind) if other is not pile] for kind in kinds)
    sources = [answers.stand_in[other.id] for piles in others for other in piles[:1]]
    return {card for id in sources for card in answers.spot(id, pile.id, onto).among(pack)}


def _long_column(rules: Rules, deal: State) -> Column:
    """An estimate of the longest column that most games reach."""
    columns = [pile for pile in deal.piles if pile.fan is Fan.DOWN]
    if not columns:
        return Column()
    down, up, _ = longest_column(deal)
    column = next((pile for pile in columns if pile.kind is Kind.TABLEAU), columns[0])
    pack = set(rules.pack)
    middling = sorted(pack, key=lambda card: (card.rank, card.suit))[len(pack) // 2]
    is_built = bool(fitting(rules, rules.empty.base_rank, column, middling))
    riders = rules.card_rules(rules.empty.base_rank).riders(column.id, middling).among(pack)
    if is_built:
        up = max(up + _BUILT, KING if riders else 0) + _HEAPED * (len(riders) == len(pack))
    # About half of the cards that are dealt on a column stay there.
    dealt = sum(len(deal[each.stock]) for each in rules.model.effects if isinstance(each, Deal))
    up += dealt // len(columns) // 2
    return Column(down, up, grows=is_built or rules.model.may_fill(column))


def _wastes(rules: Rules, deal: State) -> dict[str, int]:
    """Those that their author fans in full, and squared ones whose cards never come round again."""
    wastes = {}
    for draw in (effect for effect in rules.model.effects if isinstance(effect, Draw)):
        pile = deal.pile(draw.waste)
        is_spread = pile.fan is Fan.RIGHT and not pile.shown
        if is_spread or (pile.fan is Fan.NONE and draw.redeals == 0):
            is_discard = pile.kind is Kind.FOUNDATION
            wastes[pile.id] = len(rules.pack if is_discard else deal[draw.stock] + deal[pile])
    return wastes


def _headings(rules: Rules) -> dict[str, tuple[int, ...]]:
    """There are some only where each row of foundations takes a few ranks of its own."""
    rows = defaultdict(list)
    for pile in sorted(rules.empty.of_kind(Kind.FOUNDATION), key=lambda pile: pile.x):
        rows[pile.y].append(pile)
    pairs = [row[:2] for row in rows.values() if len(row) > 1]
    if len(pairs) < 2:
        return {}
    headings = {
        first.id: ranks
        for first, second in pairs
        if (ranks := _ranks(rules, first))
        and ranks == _ranks(rules, second)
        and all(pile.x >= first.x for pile in rules.empty.piles)
    }
    return headings if len(set(headings.values())) == len(pairs) else {}


def _ranks(rules: Rules, pile: Pile) -> tuple[int, ...]:
    """The ranks that a pile takes in turn, if there is no choice and they are few."""
    ranks: list[int] = []
    onto = None
    while cards := fitting(rules, rules.empty.base_rank, pile, onto):
        onto = min(cards, key=lambda card: card.suit)
        if len(ranks) == _MOST_IN_A_HEADING or any(card.rank != onto.rank for card in cards):
            return ()
        ranks.append(onto.rank)
    return tuple(ranks)
