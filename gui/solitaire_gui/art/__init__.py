"""The deck, the table and the icons, drawn from vector paths.

Cards are painted in card units from their top left corner. The caller scales the painter and turns
on antialiasing; every function leaves the painter's state as it found it.
"""

from .backs import BACKS, paint_back
from .blank import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS
from .faces import paint_face
from .felts import FELTS, paint_felt
from .icons import app_icon, icon
from .index import STRIP
from .logo import paint_app_icon
from .shadows import SHADOW_MARGIN, paint_shadow
from .slots import paint_count, paint_number, paint_slot
from .suits import suit_path

__all__ = [
    "BACKS",
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "CORNER_RADIUS",
    "FELTS",
    "SHADOW_MARGIN",
    "STRIP",
    "app_icon",
    "icon",
    "paint_app_icon",
    "paint_back",
    "paint_count",
    "paint_face",
    "paint_felt",
    "paint_number",
    "paint_shadow",
    "paint_slot",
    "suit_path",
]
