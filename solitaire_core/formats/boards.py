"""Reading and writing a board."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from solitaire_core.formats import board_lines as labels
from solitaire_core.formats.board_checks import check_pack, check_pile, missing_cards
from solitaire_core.formats.board_lines import (
    BoardLine,
    Naming,
    entries,
    naming_of,
    note_once,
    option_setting,
)
from solitaire_core.formats.cards import parse_cards, parse_places, parse_run
from solitaire_core.formats.columns import CardLine, read_columns
from solitaire_core.formats.deals import starters
from solitaire_core.formats.discards import with_discards
from solitaire_core.formats.files import is_json
from solitaire_core.formats.ranges import check_count, check_height
from solitaire_core.formats.rows import read_rows
from solitaire_core.formats.text import at_line, blank_lines, quote
from solitaire_core.plugins.classes import option_text
from solitaire_core.rules.rules import Rules
from solitaire_core.values import (
    BASE_RANK,
    RANKS,
    Card,
    InputError,
    Kind,
    Pile,
    State,
    all_cards,
    variables_of,
)
from solitaire_core.values.language import tr
from solitaire_core.values.words import pile_name


def read_board(text: str, rules: Rules) -> State:
    """The settled position that a board describes. `str(state)` always reads back as `state`."""
    reader = _read(text, rules)
    for name, count in variables_of(reader.state):
        with at_line(reader.labels[name].number):
            check_count(name, count, rules)
    for pile, number in reader.lines.items():
        with at_line(number):
            check_height(reader.state, pile, rules)
    return _settled(reader.state, rules)


def read_stored_board(text: str, rules: Rules) -> State:
    """The same for a board of a game that exists, which an earlier release may have let through."""
    return _settled(_read(text, rules).state, rules)


def write_board(rules: Rules, state: State) -> str:
    """A board that names all its rules, and so keeps them wherever it is opened."""
    key = rules.key
    options = " ".join(option_setting(name, option_text(value)) for name, value in key.options)
    lines = [
        f"{labels.VARIANT}: {key.variant}",
        *([f"{labels.OPTIONS}: {options}"] if options else []),
        " ".join([f"{labels.MODIFIERS}:", *key.modifiers]),
    ]
    return "\n".join([*lines, str(state), ""])


def _read(text: str, rules: Rules) -> "_BoardReader":
    if is_json(text):
        raise InputError(tr("This is JSON, not a board. An exported game opens in the window"))
    found = entries(text, rules.variables)
    _check_naming(naming_of(found), rules)
    _check_labels(found)
    reader = _BoardReader(rules)
    # `Foundations:` depends on the base rank, wherever that is given.
    for entry in sorted(found, key=lambda entry: entry.label not in rules.variables):
        if not entry.names_rules:
            reader.read(entry)
    if reader.unlabelled:
        reader.place_unlabelled(*_blanks_among_columns(text, found))
    reader.check_cards()
    for pile, number in reader.lines.items():
        with at_line(number):
            check_pile(reader.state, pile, rules)
    return reader


class _BoardReader:
    """A position being laid out. `lines` has the line of each pile, and `given` of each card."""

    def __init__(self, rules: Rules) -> None:
        self.state = rules.empty
        self.lines: dict[Pile, int] = {}
        self.given: list[tuple[int, Card]] = []
        self.unlabelled: list[CardLine] = []
        self._rules = rules
        self.labels: dict[str, BoardLine] = {}
        self._runs: list[Pile] = []
        self._are_rows = self._omits_discards = False

    def read(self, entry: BoardLine) -> None:
        if entry.label != labels.COLUMN:
            note_once(entry, self.labels)
        with at_line(entry.number):
            if entry.label in self._rules.variables:
                self._set_variable(entry.label, entry.text)
            elif entry.label not in labels.NAMING_LABELS:
                self._read_cards(entry)

    def place_unlabelled(self, blanks: Collection[int], has_heading: bool) -> None:
        lines, rules = self.unlabelled, self._rules
        has_foundation = any(pile.kind is Kind.FOUNDATION for pile in self.lines)
        if placed := read_rows(lines, rules, self.lines):
            self._are_rows = True
            self._omits_discards |= not has_foundation and any(line.has_gaps for line in lines)
            for card, pile, number in placed:
                self.lines.setdefault(pile, number)
                self.state = self.state.add(pile, [card])
        else:
            columns = read_columns(lines, blanks, rules, has_heading=has_heading)
            for pile, column in zip(self.state.of_kind(Kind.TABLEAU), columns, strict=False):
                self.lines[pile] = column.number
                self.state = self.state.put(pile, column.cards)
        if not has_foundation and missing_cards(self.state, rules):
            self._add_starters()

    def check_cards(self) -> None:
        """Refuse anything but the whole pack, once the discards that go unsaid are in place."""
        rules, advice = self._rules, ""
        self._check_runs()
        foundations, missing = self.state.of_kind(Kind.FOUNDATION), missing_cards(self.state, rules)
        if len(foundations) == 1 and missing:
            pile = foundations[0]
            # Unless the discards are pairs, it matters which is on top.
            if self._omits_discards and (self.state[pile] or rules.model.takes_pairs(pile)):
                self.state = with_discards(self.state, pile, missing, rules) or self.state
                advice = tr("Play could not have put just those cards in {pile}")
            elif self._are_rows and pile not in starters(rules):
                # Translators: "they" are the missing cards. The label Foundations: stays as it is.
                advice = tr("If they are in {pile}, write its top card after Foundations:")
            advice = advice.format(pile=pile_name(pile))
        check_pack(self.state, rules, self.given, advice)

    def _add_starters(self) -> None:
        """The cards with which every deal starts its foundations need not be written."""
        for pile, cards in starters(self._rules).items():
            if len(self.state[pile]) < len(cards):
                missing = missing_cards(self.state, self._rules)
                unwritten = [card for card in cards if card in missing]
                self.state = self.state.put(pile, [*unwritten, *self.state[pile]])

    def _check_runs(self) -> None:
        """Explain a card that is there twice, though it was written once."""
        found = Counter(card.up() for card in all_cards(self.state)) - Counter(self._rules.pack)
        for pile in self._runs:
            *beneath, top = self.state[pile]
            if card := next((card for card in beneath if found[card]), None):
                # Translators: {top}, {first} and {card} are cards such as 5H. {pile} is an id such
                # as f1.
                reason = tr(
                    "{top} stands for its suit from {first} up, but {card} is elsewhere too. "
                    "If it does not, list the foundation's cards after a label such as {pile}:"
                )
                with at_line(self.lines[pile]):
                    raise InputError(
                        reason.format(top=top, first=beneath[0], card=card, pile=pile.id)
                    )

    def _set_variable(self, name: str, text: str) -> None:
        if not re.fullmatch("[-+]?[0-9]{1,4000}", text):
            reason = tr("{name} must be a whole number, not {text}")
            raise InputError(reason.format(name=name, text=quote(text)))
        if name == BASE_RANK and int(text) not in RANKS:
            raise InputError(tr("{name} must be from 1 to 13").format(name=name))
        self.state = self.state.with_variable(name, int(text))

    def _read_cards(self, entry: BoardLine) -> None:
        number, label, text, typed = entry
        if label == labels.COLUMN:
            is_column = typed is not None or text in ("", "-")
            line = CardLine(number, _pile_cards(text) if is_column else parse_places(text))
            self.unlabelled.append(line._replace(has_colon=is_column or not line.places))
            self.given += [(number, card) for card in line.cards]
        elif label == labels.TALON:
            if cards := [card.down() for card in reversed(_pile_cards(text))]:
                self._put(self._next(Kind.STOCK), cards, number)
        elif label == labels.CELLS:
            for word in _cell_words(entry):
                self._put(self._next(Kind.CELL), _pile_cards(word), number)
        elif label == labels.FOUNDATIONS:
            for word in text.split():
                if cards := parse_run(word, self.state.base_rank):
                    self._put_foundation(cards, number)
        else:
            self._put(self._named(label), _pile_cards(text), number)

    def _put_foundation(self, run: Sequence[Card], number: int) -> None:
        """A game's only foundation takes every suit, so there the top card stands for no run."""
        pile = self._foundation_for(run[0])
        self._omits_discards = len(self.state.of_kind(Kind.FOUNDATION)) == 1
        self._put(pile, run[-1:] if self._omits_discards else run, number)
        self._runs.append(pile)

    def _put(self, pile: Pile, cards: Sequence[Card], number: int) -> None:
        if pile in self.lines:
            reason = tr("{label} was already given on line {line}")
            raise InputError(reason.format(label=pile.id, line=self.lines[pile]))
        self.lines[pile] = number
        self.given += [(number, card) for card in cards]
        self.state = self.state.put(pile, cards)

    def _named(self, label: str) -> Pile:
        ids = [pile.id for pile in self.state.piles]
        if label in ids:
            return self.state.pile(label)
        reason = tr("{game} has no pile or variable {label}. It has {known}")
        known = ", ".join([*ids, *sorted(self._rules.variables)])
        game = self._rules.variant.name
        raise InputError(reason.format(game=game, label=quote(label), known=known))

    def _free(self, kind: Kind) -> list[Pile]:
        piles = self.state.of_kind(kind)
        if free := [pile for pile in piles if pile not in self.lines]:
            return free
        reason = {
            Kind.FOUNDATION: tr("There are too many foundations: {game} has {most}"),
            Kind.CELL: tr("There are too many free cells: {game} has {most}"),
            Kind.STOCK: tr("This is a stock too many: {game} has {most}"),
        }[kind]
        if not piles:
            reason = {
                Kind.FOUNDATION: tr("{game} has no foundations"),
                Kind.CELL: tr("{game} has no free cells"),
                Kind.STOCK: tr("{game} has no stock"),
            }[kind]
        raise InputError(reason.format(game=self._rules.variant.name, most=len(piles)))

    def _next(self, kind: Kind) -> Pile:
        return self._free(kind)[0]

    def _foundation_for(self, card: Card) -> Pile:
        """The first that would take the card, since a game may give each foundation a suit."""
        free, fits = self._free(Kind.FOUNDATION), self._rules.card_rules(self.state.base_rank).fits
        source = self.state.piles[0].id
        return next((pile for pile in free if fits(source, card, pile.id, None)), free[0])


def _pile_cards(text: str) -> list[Card]:
    return [] if text == "-" else parse_cards(text)


def _cell_words(entry: BoardLine) -> list[str]:
    """A card or "-" for each cell. Freecell Solver gives each four characters, blank if empty."""
    typed = (entry.typed or "").partition("#")[0].rstrip().lower()
    if re.fullmatch(r"(?: {4}|  \w\w| 10\w)*", typed):
        return [typed[at : at + 4].strip() or "-" for at in range(0, len(typed), 4)]
    return entry.text.rstrip("- ").split()


def _check_naming(naming: Naming, rules: Rules) -> None:
    """Refuse to play a board under other rules than those that it names."""
    key = rules.key
    if naming.variant not in (None, key.variant, rules.variant.name.lower()):
        reason = tr("The board is for the variant {named}, not for {variant}")
        raise InputError(reason.format(named=quote(str(naming.variant)), variant=key.variant))
    in_force = {name: option_text(value).lower() for name, value in key.options}
    wanted = [
        *(f"-o {n}={v}" for n, v in (naming.options or {}).items() if in_force.get(n) != v.lower()),
        *(f"--with {id}" for id in naming.modifiers or () if id not in key.modifiers),
    ]
    if wanted:
        # Translators: {flag} is an argument of the command, such as --with no-undo.
        reason = tr("The board names other rules: it needs {flag}")
        raise InputError(reason.format(flag=quote(wanted[0])))


def _check_labels(found: Sequence[BoardLine]) -> None:
    """Among labelled columns, a line without a label is more likely a wrapped one than a column."""
    columns = [entry for entry in found if entry.label == labels.COLUMN]
    if columns and any(re.fullmatch("t[0-9]+", entry.label) for entry in found):
        with at_line(columns[0].number):
            raise InputError(tr("These cards have no label such as t1:, though other lines do"))


def _blanks_among_columns(text: str, found: Sequence[BoardLine]) -> tuple[set[int], bool]:
    """The blank lines that could be columns, and whether a layout's heading is above them."""
    numbers = [entry.number for entry in found if entry.label == labels.COLUMN]
    blanks, top, bottom = blank_lines(text), numbers[0], numbers[-1]
    while top - 1 in blanks:
        top -= 1
    while bottom + 1 in blanks:
        bottom += 1
    headings = [entry.number for entry in found if entry.label in labels.LAYOUT_LABELS]
    has_heading = top - 1 in headings
    # Under a title, a blank line is only spacing.
    first = top if has_heading or top == 1 else numbers[0]
    return {number for number in blanks if first <= number <= bottom}, has_heading


def _settled(state: State, rules: Rules) -> State:
    """Settle only a position that play could not have left as it is.

    A hook that looks at `action` or `step` may act once after the deal, and must not do so
    again. One that sees only the position has nothing to do in any that play can reach.
    """
    return rules.settle(state, None)[-1] if rules.manager.is_unsettled(state) else state
