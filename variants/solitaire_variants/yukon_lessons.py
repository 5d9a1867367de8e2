"""A guided first game, and a puzzle for each point of Yukon's strategy.

Most first moves lose a puzzle, each by using up a place that another card needs.
"""

from collections.abc import Callable

from solitaire_core import KING, Kind, Lesson, Move, State, Text


def _hides_fewer(column: str, than: int) -> Callable[[State], bool]:
    return lambda state: sum(not card.face_up for card in state[column]) < than


def _is_won(state: State) -> bool:
    return all(len(state[pile]) == KING for pile in state.of_kind(Kind.FOUNDATION))


_FIRST_GAME = Lesson(
    Text("Your first game"),
    """
    t1: QH 6S 4S
    t2: <KC> 9H
    t3: <QS> KS TH 8S 5S
    t4: QC JH 7H 7S
    t5: KD QD JC TS
    t6: KH JD 8H
    t7: JS 9S 3S 2S AS
    f1: AC 2C 3C 4C 5C 6C 7C 8C 9C TC
    f2: AD 2D 3D 4D 5D 6D 7D 8D 9D TD
    f3: AH 2H 3H 4H 5H 6H
    """,
    Text("Learn the goal and the moves by finishing a short game, one step at a time."),
    _is_won,
    # Translators: Hint and Undo are the window's buttons. Cards show J, Q, K and A everywhere.
    point=Text(
        "You won! A full game starts with 21 cards face down, so aim to turn them up. Hint "
        "suggests a move, and Undo takes one back."
    ),
    steps=[
        (
            Move("t7", "f4"),
            Text(
                "You win by moving every card to the foundations: the four piles set apart, one "
                "for each suit. Each starts with an ace, so drag A♠ to the empty one."
            ),
        ),
        (
            Move("t7", "f4"),
            Text(
                "That is called sending a card home. A suit goes home in order: ace, 2 to 10, "
                "jack, queen, king. So 2♠ is next. Drag it, or just click it."
            ),
        ),
        (
            Move("t4", "t6"),
            Text(
                "Cards also move between the seven columns. There a card goes on the next higher "
                "card of the other colour. Put the black 7♠ on the red 8♥."
            ),
        ),
        (
            Move("t2", "t5"),
            Text(
                "A face-down card turns up as soon as nothing lies on it. Put the red 9♥ on the "
                "black 10♠, and see what it was hiding."
            ),
        ),
        (
            Move("t1", "t2", 3),
            Text(
                "Even a buried card can move, if it is face up. All the cards on it come along, in "
                "order or not. Put the red queen, Q♥, on the black king, K♣."
            ),
        ),
        (
            Move("t3", "t1", 4),
            Text(
                "That left an empty column, called a space. Only a king may go there. Move K♠ to "
                "the space, and turn up the last hidden card."
            ),
        ),
    ],
    deal=1777,
)

LESSONS = (
    _FIRST_GAME,
    Lesson(
        Text("Dig deep"),
        """
        t1: 5H KS 7C
        t2: <JS> 9D
        t3: <KC> 6D
        t4: <9H> JH QH 8C
        t5: <JC> <QD> 7S 8D TH KH 6H
        t6: <7D> <8S> 5D 8H QS TD
        t7: <9S> <7H> <9C> <TS> <TC> JD KD QC
        f1: AC 2C 3C 4C 5C 6C
        f2: AD 2D 3D 4D
        f3: AH 2H 3H 4H
        f4: AS 2S 3S 4S 5S 6S
        """,
        Text(
            "It is easy to turn up a card in column 3 or 4, but that has a price. Turn one up in "
            "column 7, the deepest."
        ),
        _hides_fewer("t7", than=5),
        point=Text(
            "The deepest columns hide the most cards. Dig there first, before easier moves "
            "use up the places that you need."
        ),
    ),
    Lesson(
        Text("Look under the top card"),
        """
        t1: TD KD
        t2: <JC> 5S 9H 9C
        t3: <QC> JS JH 8C 6C KC
        t4: <TS> <QH> 6D KS
        t5: <QD> <TC> 9S 8S 7D TH
        t6: <8H> <7S> <JD> 6S
        t7: <QS> <7C> <8D> 9D KH 5D 7H
        f1: AC 2C 3C 4C 5C
        f2: AD 2D 3D 4D
        f3: AH 2H 3H 4H 5H 6H
        f4: AS 2S 3S 4S
        """,
        Text("The top cards are not the only ones that fit. Turn up a card in column 5."),
        _hides_fewer("t5", than=2),
        point=Text(
            "When a place opens, look for a buried card that fits it. Moving that one may open "
            "the next place that you need."
        ),
    ),
    Lesson(
        Text("Empty the first column"),
        """
        t1: JS QH
        t2: <QD> 5C 7C
        t3: <TH> 8D 9S 9D 9C TS
        t4: <9H> <KD> 8C KS JC 6S
        t5: <KH> <6H> QC 5D 8S JD QS
        t6: <JH> <TD> <8H> KC 5H TC
        t7: <6C> <6D> <7D> 7H 7S
        f1: AC 2C 3C 4C
        f2: AD 2D 3D 4D
        f3: AH 2H 3H 4H
        f4: AS 2S 3S 4S 5S
        """,
        Text(
            "K♣ lies on hidden cards, and a king can only go to a space. Make one, and turn up a "
            "card in column 6."
        ),
        _hides_fewer("t6", than=3),
        point=Text(
            "Column 1 hides nothing, so it is the easiest to empty. Do it early, since a king "
            "on hidden cards has nowhere else to go."
        ),
    ),
    Lesson(
        Text("Spend a space well"),
        """
        t2: <5S> TS 7C 9C 8D
        t3: <6C> JH 7H JS
        t4: <KS> <QC> 9S KD
        t5: <8H> <QS> JD TC 6H KC 7D
        t6: <8S> <TD> <6S> 6D QD KH
        t7: <TH> <JC> <8C> 9D 9H 7S 5H QH
        f1: AC 2C 3C 4C 5C
        f2: AD 2D 3D 4D 5D
        f3: AH 2H 3H 4H
        f4: AS 2S 3S 4S
        """,
        Text("Three kings want the one space. Choose well, and turn up a card in column 7."),
        _hides_fewer("t7", than=3),
        point=Text(
            "Spaces are scarce. Before you spend one, look at what each king would uncover."
        ),
    ),
    Lesson(
        Text("Keep a low card in play"),
        """
        t1: KS 7H 9C
        t2: <8S> TH 5C KC QD
        t3: <TD> 9H JC QH
        t4: <TS> <8D> JH
        t5: <KH> <9S> QS 9D
        t6: <7C> <TC> <8H> KD JD 6D
        t7: <JS> <8C> <QC> 6H 7D 6C 7S
        f1: AC 2C 3C 4C
        f2: AD 2D 3D 4D 5D
        f3: AH 2H 3H 4H 5H
        f4: AS 2S 3S 4S 5S 6S
        """,
        Text(
            "Two cards can go home now, but others may need them first. Turn up a card in column 7."
        ),
        _hides_fewer("t7", than=3),
        point=Text(
            "A card at home is no longer a place to build on. Keep it in play while a buried "
            "card could still use it."
        ),
    ),
    Lesson(
        # Translators: a line is a series of moves.
        Text("Try a line"),
        """
        t1: KH TC JH
        t2: <QS> 8H TH TS
        t3: <7S> JS
        t4: <9D> <9S> 8S 8D
        t5: <QH> <7C> QC 5D JC TD 6S
        t6: <9H> <7H> <JD> 8C KS
        t7: <9C> <KD> <6D> QD 7D KC
        f1: AC 2C 3C 4C 5C 6C
        f2: AD 2D 3D 4D
        f3: AH 2H 3H 4H 5H 6H
        f4: AS 2S 3S 4S 5S
        """,
        Text(
            "Both red tens fit on J♠, and the way is five moves long. Try one: Undo is free. Turn "
            "up a card in column 5."
        ),
        _hides_fewer("t5", than=2),
        point=Text(
            "When two moves look alike, follow one for a while. If it leads nowhere, go back "
            "and try the other."
        ),
    ),
)
