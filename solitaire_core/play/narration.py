"""A change in words, for a player who cannot see it."""

from collections import Counter

from solitaire_core.hints import describe
from solitaire_core.play.line import Line
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Card, Move, State, Turn, all_cards, cards_at_home
from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import card_name, sentence


def narrate(line: Line, change: Change) -> str:
    """What has happened on the table. It is empty where a message of its own says that."""
    match change.kind:
        case ChangeKind.DEAL | ChangeKind.MOVE | ChangeKind.REDO:
            return ". ".join(_turn_in_words(line.rules, turn) for turn in change.turns)
        case ChangeKind.JUMP if line.cursor:
            last = _turn_in_words(line.rules, line.turns[line.cursor - 1])
            # Translators: for a screen reader. {move} is such as "Queen of clubs to column 3".
            return tr("After move {number}: {move}").format(number=line.cursor, move=last)
        case ChangeKind.JUMP:
            # Translators: for a screen reader: the table now shows the game before its first move.
            return tr("At the start")
        case ChangeKind.FINISH:
            return tr("All the cards go home")
    # Translators: for a screen reader: a move has been taken back.
    return tr("Undone") if change.kind is ChangeKind.UNDO else ""


def _turn_in_words(rules: Rules, turn: Turn) -> str:
    """What moved, what turned up, and what left for the foundations by itself."""
    parts = [sentence(describe(rules, turn.before, turn.action, spoken=True))]
    if shown := _face_up(turn.after) - _face_up(turn.before):
        names = ", ".join(map(card_name, shown.elements()))
        # Translators: for a screen reader. {cards} lists names such as "queen of clubs".
        words = trn("Turned up: {cards}", "Turned up: {cards}", shown.total())
        parts.append(words.format(cards=names))
    played = turn.steps[0] if isinstance(turn.action, Move) else turn.before
    if cleared := (cards_at_home(turn.after) - cards_at_home(played)).total():
        # Translators: for a screen reader: how many cards left the table by themselves.
        words = trn("Cards cleared: {count}", "Cards cleared: {count}", cleared)
        parts.append(words.format(count=cleared))
    return ". ".join(parts)


def _face_up(state: State) -> Counter[Card]:
    return Counter(card for card in all_cards(state) if card.face_up)
