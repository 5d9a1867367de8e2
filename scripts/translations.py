"""Bring the catalogues in step with the source, compile them, and list what is left to mend.

Run: python scripts/translations.py [LANGUAGE...] [--check]

A language that has no catalogues yet gets empty ones. `--check` changes no file.
"""

import argparse
import re
import sys
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po
from build_catalogues import ROOT, SOURCES, compile_catalogues, read

from solitaire_core.values.language import ENGLISH, FIELD, languages, split_forms

_MNEMONIC = re.compile(r"&\w")
_HEADER = "# docs/languages.md explains the fields, and the forms of names."


def messages_in(folders: Sequence[Path]) -> Catalog:
    """All that is marked in the source."""
    found = Catalog()
    for folder in folders:
        for file, line, id, notes, context in extract_from_dir(folder, [("**.py", "solitaire")]):
            place = f"{folder.name}/{Path(file).as_posix()}", line
            found.add(id, None, [place], auto_comments=notes, context=context)
    return found


def catalogue_file(package: Path, language: str) -> Path:
    """Where gettext's tools expect it."""
    return package / "locale" / language / "LC_MESSAGES/messages.po"


def _empty(language: str) -> Catalog:
    made = Catalog(
        language, header_comment=_HEADER, project="Solitaire", version="1.2", fuzzy=False
    )
    # Babel would fill these with a made-up name and addresses.
    made.last_translator = made.language_team = made.msgid_bugs_address = ""
    made.revision_date = made.creation_date
    return made


def update(file: Path, language: str, source: Catalog) -> None:
    """Add the new messages and drop the old. A reworded one keeps its translation, as fuzzy."""
    catalogue = read(file) if file.exists() else _empty(language)
    catalogue.update(source, update_creation_date=False)
    for message in catalogue:
        # Babel takes "% of" for a printf field, and gettext's tools know no forms in a brace one.
        message.flags -= {"python-format", "python-brace-format"}
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as text:
        write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def faults(catalogue: Catalog, source: Catalog, forms: Collection[str]) -> Iterator[str]:
    """What is missing, stale or mismatched. `forms` are those that the language lists."""
    for wanted in source:
        if wanted.id and (fault := _fault(catalogue.get(wanted.id, wanted.context), wanted, forms)):
            yield f"{fault}: {wanted.id!r}"
    for message in [*catalogue, *catalogue.obsolete.values()]:
        if message.id and source.get(message.id, message.context) is None:
            yield f"no longer in the source: {message.id!r}"


def forms_in(catalogue: Catalog) -> Collection[str]:
    """The grammatical forms that the framework's catalogue lists."""
    message = catalogue.get("{name}", "forms of a name")
    return split_forms(str(message.string))[1] if message else ()


def _fault(message: Message | None, wanted: Message, forms: Collection[str]) -> str | None:
    if message is None or not message.string or not all(entries := _each(message.string)):
        return "missing"
    if message.fuzzy or message.id != wanted.id:
        return "translated from other words"
    english = _each(wanted.id)[-1]
    for number, entry in enumerate(entries):
        words, others = split_forms(entry)
        if unknown := others.keys() - forms:
            return f"has the form {unknown.pop()}, which the language does not list"
        # In the singular, "one card" may stand for "{count} card".
        optional = {("count", "")} if message.pluralizable and number == 0 else set()
        for each in (words, *others.values()):
            if fault := _mismatch(each, english, forms, optional):
                return fault
    return None


def _mismatch(
    words: str, english: str, forms: Collection[str], optional: set[tuple[str, str]]
) -> str | None:
    found = {(name, "" if spec in forms else spec) for name, spec in FIELD.findall(words)}
    if odd := (found ^ set(FIELD.findall(english))) - (optional - found):
        return f"the field {min(odd)[0]} does not match"
    if re.search("[{}|]", FIELD.sub("", words)):
        return "has a stray brace or bar"
    if len(_MNEMONIC.findall(words)) != len(_MNEMONIC.findall(english)):
        return "the & before a key's letter does not match"
    return None


def _each(words: str | Sequence[str]) -> Sequence[str]:
    return [words] if isinstance(words, str) else words


def main() -> None:
    parser = argparse.ArgumentParser(description="Update, compile and check the catalogues.")
    parser.add_argument("languages", nargs="*", help="such as de; by default, all that exist")
    parser.add_argument("--check", action="store_true", help="change no file")
    arguments, problems = parser.parse_args(), []
    sources = {package: messages_in(folders) for package, folders in SOURCES.items()}
    for language in arguments.languages or sorted(set(languages()) - {ENGLISH}):
        files = {catalogue_file(package, language): each for package, each in sources.items()}
        for file, source in () if arguments.check else files.items():
            update(file, language, source)
        forms = forms_in(read(next(iter(files))))
        for file, source in files.items():
            problems += [
                f"{file.relative_to(ROOT)}: {f}" for f in faults(read(file), source, forms)
            ]
    if not arguments.check:
        compile_catalogues()
    sys.exit("\n".join(problems) or 0)


if __name__ == "__main__":
    main()
