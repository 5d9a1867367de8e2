"""Which language the window speaks."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from solitaire_core.values.language import ENGLISH, PSEUDO, languages, set_language, speaking, tr


def install_language(app: QCoreApplication, wanted: str) -> None:
    """Speak the wanted language, in Qt's own buttons and in dates too, or else the system's."""
    set_language(code := language_for(wanted))
    QLocale.setDefault(_locale_for(code))
    translator = QTranslator(app)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH and translator.load(f"qtbase_{code}", folder):
        app.installTranslator(translator)


def language_for(wanted: str) -> str:
    """The language that a setting comes to."""
    known = languages()
    return wanted if wanted in (*known, PSEUDO) else _system_language(known)


def _locale_for(code: str) -> QLocale:
    """Dates in that language's words, and as far as Qt knows them by the system's customs."""
    system, spoken = QLocale.system(), QLocale(code).language()
    if system.language() == spoken:
        return system
    regional = QLocale(spoken, system.territory())
    # For a country that it has no English for, Qt takes America's, with weeks from Sunday.
    is_foreign = code == ENGLISH and regional.firstDayOfWeek() != system.firstDayOfWeek()
    return QLocale("en_GB") if is_foreign else regional


def _system_language(known: list[str]) -> str:
    """The first of the system's languages that has a catalogue. Austria's German counts as "de"."""
    wanted = QLocale.system().uiLanguages(QLocale.TagSeparator.Underscore)
    codes = (code for tag in wanted for code in (tag, tag.partition("_")[0]))
    return next((code for code in codes if code in known), ENGLISH)


def language_name(code: str) -> str:
    """What a language calls itself."""
    with speaking(code):
        # Translators: the name of your language in that language, and not the word for English.
        return tr("English", context="this language")
