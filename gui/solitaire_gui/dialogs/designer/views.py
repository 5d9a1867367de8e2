"""What a design comes to: a picture of its deal, its rules in words, and its file."""

from PySide6.QtGui import QFontDatabase, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QStackedWidget, QTextBrowser, QWidget

from solitaire_core.design.choices import Design
from solitaire_core.design.source import designed_rules, plugin_source
from solitaire_core.design.wording import rules_in_words
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.choices import Choices
from solitaire_gui.dialogs.deal_picture import deal_picture
from solitaire_gui.look import GAP, RADIUS, px

_FADED = 0.3


class DesignViews(QStackedWidget):
    """One view at a time, as chosen in `tabs`. They fade while they show an earlier design."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.picture, self.rules, self.file = DealView(settings), QTextBrowser(), QTextBrowser()
        for page in (self.rules, self.file):
            page.document().setDocumentMargin(px(GAP + 2))
        self.file.setLineWrapMode(QTextBrowser.LineWrapMode.NoWrap)
        family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.file.setFontFamily(family)
        names = {
            "deal": tr("&Deal", context="tab with a picture of the deal"),
            "rules": tr("Rules in &words"),
            # Translators: a tab with the game's Python source.
            "file": tr("&Code"),
        }
        self.tabs = Choices(names, None)
        for name, view in zip(names, (self.picture, self.rules, self.file), strict=True):
            view.setAccessibleName(widgets.bare(names[name]))
            self.addWidget(view)
            self.tabs.group.setId(self.tabs.buttons[name], self.indexOf(view))
        self.tabs.group.idToggled.connect(lambda: self.setCurrentIndex(self.tabs.group.checkedId()))
        self.tabs.buttons["deal"].setChecked(True)

    def show_design(self, design: Design) -> None:
        """Show a design, unless it has a fault."""
        self.setEnabled(not design.fault)
        if not design.fault:
            self.picture.show_design(design)
            _set_text(self.rules, "\n\n".join(rules_in_words(design)))
            _set_text(self.file, plugin_source(design))


class DealView(QWidget):
    """Deal 1, painted when it is next seen."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._pixmap = settings, QPixmap()
        self.design: Design | None = None
        self.setMinimumSize(px(240), px(180))

    def show_design(self, design: Design) -> None:
        """Show another deal."""
        self.design, self._pixmap = design, QPixmap()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.design and self._pixmap.deviceIndependentSize().toSize() != self.size():
            rules, ratio = designed_rules(self.design), self.devicePixelRatioF()
            self._pixmap = deal_picture(rules, rules.deal(1), self._settings, self.size(), ratio)
        outline = QPainterPath()
        outline.addRoundedRect(self.rect(), px(RADIUS), px(RADIUS))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else _FADED)
            painter.setClipPath(outline)
            painter.drawPixmap(0, 0, self._pixmap)


def _set_text(view: QTextBrowser, text: str) -> None:
    """The reader keeps their place, and so can watch a line change."""
    place = view.verticalScrollBar().value()
    view.setPlainText(text)
    view.verticalScrollBar().setValue(place)
