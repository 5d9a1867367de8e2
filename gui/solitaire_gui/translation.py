"""The player's language, through Qt's translation files."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from solitaire_core.values.words import set_translator

FOLDER = Path(__file__).with_name("translations")


def install_translations(app: QCoreApplication, folder: Path = FOLDER) -> None:
    """Use `solitaire_LANGUAGE.qm` from the folder, if there is one for the system's language."""
    if not folder.is_dir():
        return
    from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator  # QLocale is slow to load.

    ours, qts = QTranslator(app), QTranslator(app)
    if not ours.load(QLocale(), "solitaire", "_", str(folder)):
        return
    app.installTranslator(ours)
    # lupdate files the strings of a bare tr() under an empty context.
    set_translator(lambda text: QCoreApplication.translate("", text))
    if qts.load(
        QLocale(), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        app.installTranslator(qts)
