"""Which language the window speaks."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from solitaire_core.values.language import ENGLISH, PSEUDO, languages, set_language, speaking, tr


def install_language(app: QCoreApplication, wanted: str) -> None:
    """Speak the wanted language, in Qt's own buttons and in dates too, or else the system's."""
    code = wanted if wanted in (*languages(), PSEUDO) else system_language()
    set_language(code)
    # The system's own region knows best on which day a week starts.
    if not QLocale.system().name().startswith(code):
        QLocale.setDefault(QLocale(code))
    translator = QTranslator(app)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH and translator.load(f"qtbase_{code}", folder):
        app.installTranslator(translator)


def system_language() -> str:
    """The first of the system's languages that has a catalogue. Austria's German counts as "de"."""
    known = languages()
    wanted = QLocale.system().uiLanguages(QLocale.TagSeparator.Underscore)
    codes = (code for tag in wanted for code in (tag, tag.partition("_")[0]))
    return next((code for code in codes if code in known), ENGLISH)


def language_name(code: str) -> str:
    """What a language calls itself."""
    with speaking(code):
        # Translators: the name of your language in that language, and not the word for English.
        return tr("English", context="this language")
