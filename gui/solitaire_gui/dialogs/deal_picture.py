"""A position in small."""

from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from solitaire_core import State
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.settings import Settings
from solitaire_gui.table.arrangement import arranged
from solitaire_gui.table.images import felt_pixmap
from solitaire_gui.table.needs import longest_column
from solitaire_gui.table.scene import Table

# As parts of the picture's height: the felt around the cards, and the largest card.
_MARGIN, _TALLEST_CARD = 0.08, 0.42
# The picture is cut from a table this narrow, where the piles lie close together.
_TABLE = QSizeF(640, 480)


def deal_picture(
    rules: Rules, state: State, settings: Settings, size: QSize, ratio: float
) -> QPixmap:
    """The piles as their author drew them, without the room that a table keeps for play."""
    settings = replace(settings, layout="above", layouts={}, dim="none")
    table = Table(rules, state, settings, None)
    # No column will grow, and no waste needs room for more than it holds.
    wastes = {id: len(state[id]) for id in table.needs.wastes}
    table.needs = replace(table.needs, column=longest_column(state), wastes=wastes)
    geometry = arranged(state.piles, table.needs, _TABLE, settings.layout)
    margin = 2 * _MARGIN * size.height()
    cards = reduce(QRectF.united, (geometry.area(state, pile.id) for pile in state.piles))
    zoom = min(
        (size.width() - margin) / cards.width(),
        (size.height() - margin) / cards.height(),
        _TALLEST_CARD * size.height() / geometry.card_size.height(),
    )
    # Each card is painted at the size at which it shows, and on whole pixels, to stay sharp.
    table.lay_out(_TABLE, ratio * zoom, settings)
    shown = QRectF(0, 0, size.width() / zoom, size.height() / zoom)
    shown.moveCenter(cards.center())
    shown.moveTopLeft(table.snap(shown.topLeft()))
    pixmap = felt_pixmap(size, ratio, settings.felt)
    with QPainter(pixmap) as painter:
        table.render(painter, QRectF(0, 0, size.width(), size.height()), shown)
    table.discard()
    # Qt would keep 10 MiB of what went into these pictures, and never use it.
    QPixmapCache.clear()
    return pixmap
