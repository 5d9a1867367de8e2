"""Where a player means to put the cards that they let go of."""

from collections.abc import Collection

from PySide6.QtCore import QRectF

from solitaire_core import Kind, State
from solitaire_gui.table.geometry import Geometry

_STILL_AT_HOME = 0.5
_REACH = 0.5


def drop_target(
    geometry: Geometry, state: State, card: QRectF, source: str, legal: Collection[str]
) -> str | None:
    """The pile meant by a card let go at `card`: a legal one whenever that is plausible."""
    zones = {pile.id: geometry.drop_zone(state, pile.id) for pile in geometry.order}
    touched = _by_overlap(zones, card)
    at_home = _share(geometry.area(state, source), card) > _STILL_AT_HOME
    # Where piles overlap, a card can lie on its target without having left its own place.
    if at_home and not any(_share(zones[pile], card) > _STILL_AT_HOME for pile in legal):
        return None
    meant = [pile for pile in touched if pile in legal]
    if not meant and touched and state.pile(touched[0]).kind is Kind.FOUNDATION:
        meant = [pile for pile in legal if state.pile(pile).kind is Kind.FOUNDATION]
    if not touched:
        reach = card.width() * _REACH
        near = _by_overlap(zones, card.adjusted(-reach, -reach, reach, reach))
        meant = [pile for pile in near if pile in legal]
    target = next(iter(meant or touched), None)
    return None if target == source else target


def _by_overlap(zones: dict[str, QRectF], card: QRectF) -> list[str]:
    shares = {pile: _share(zone, card) for pile, zone in zones.items()}
    return sorted(filter(shares.__getitem__, shares), key=shares.__getitem__, reverse=True)


def _share(zone: QRectF, card: QRectF) -> float:
    common = zone.intersected(card)
    return common.width() * common.height() / (card.width() * card.height())
