"""The shape of an arrow from one card to another."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF

# How far it may bow, as a hand would move, for each unit of its length. The first is the best.
_BOWS = (0.16, -0.16, 0.4, -0.4)
_PROBES = 40


def arrow_path(
    tail: QPointF, tip: QPointF, scale: float, avoided: QPainterPath, table: QRectF
) -> QPainterPath:
    """The arrow that stays on the table and crosses the least of what is to be `avoided`."""
    way = tip - tail
    upwards = QPointF(way.y(), -way.x()) * (1 if way.x() > 0 else -1)

    def faults(bend: QPointF) -> int:
        curve = QPainterPath(tail)
        curve.quadTo(bend, tip)
        points = (curve.pointAtPercent(step / _PROBES) for step in range(_PROBES + 1))
        return sum(avoided.contains(at) + _PROBES * (not table.contains(at)) for at in points)

    bend = min(((tail + tip) / 2 + upwards * bow for bow in _BOWS), key=faults)
    return _outline(tail, bend, tip, scale)


def _outline(tail: QPointF, bend: QPointF, tip: QPointF, scale: float) -> QPainterPath:
    neck = QLineF(tip, bend)
    neck.setLength(24 * scale)
    wing = QPointF(neck.dy(), -neck.dx()) * 0.55
    shaft, head = QPainterPath(tail), QPainterPath()
    shaft.quadTo(bend, neck.p2())
    head.addPolygon(QPolygonF([tip, neck.p2() + wing, neck.p2() - wing, tip]))
    stroker = QPainterPathStroker()
    stroker.setWidth(7 * scale)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    return stroker.createStroke(shaft).united(head)
