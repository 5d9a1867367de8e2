"""A position for each point of Yukon's strategy. Each has a good move and a tempting one."""

from collections.abc import Callable

from solitaire_core import Lesson, State


def _leaves_hidden(most: int, *columns: str) -> Callable[[State], bool]:
    return lambda state: sum(not c.face_up for pile in columns for c in state[pile]) <= most


LESSONS = (
    Lesson(
        "Dig deep",
        """
        t1: 7C TH
        t2: <KD> 9S
        t3: <TD> <9H> KC TS
        t4: <6C> <6D> <JS> 5S QD
        t5: <6S> <QS> <JC> 6H 7S
        t6: <TC> <JD> <7D> <7H> KS 8S KH
        t7: <8C> <8H> <QC> <JH> <9D> <8D> 9C QH
        f1: AC 2C 3C 4C 5C
        f2: AD 2D 3D 4D 5D
        f3: AH 2H 3H 4H 5H
        f4: AS 2S 3S 4S
        """,
        "Both black nines fit on 10♥, but only one can have it. Turn up three cards in the "
        "deepest column.",
        _leaves_hidden(3, "t7"),
    ),
    Lesson(
        "Look under the top card",
        """
        t1: JH KS
        t2: <JS> 8D JD
        t3: <9C> 8C 7S TC
        t4: <TD> <7H> 7D KH
        t5: <8H> <9H> TS 9S TH JC
        t6: <QD> <9D> 6S KC
        t7: <QH> <QC> <QS> 8S KD
        f1: AC 2C 3C 4C 5C 6C 7C
        f2: AD 2D 3D 4D 5D 6D
        f3: AH 2H 3H 4H 5H 6H
        f4: AS 2S 3S 4S 5S
        """,
        "J♦ has room for one black ten, and a buried card moves as freely as a top one. Turn up "
        "a card.",
        _leaves_hidden(10, "t2", "t3", "t4", "t5", "t6", "t7"),
    ),
    Lesson(
        "Empty the first column",
        """
        t1: 8D
        t2: <8C> 7D 9S
        t3: <JC> <6H> TH 8H
        t4: <KD> <8S> <6S> TC 9H
        t5: <JS> <7S> <QC> JH QS
        t6: <7H> <QD> <7C> <9C> KC TS 9D
        t7: <JD> <6D> <TD> <6C> <KS> 5S KH QH
        f1: AC 2C 3C 4C 5C
        f2: AD 2D 3D 4D 5D
        f3: AH 2H 3H 4H 5H
        f4: AS 2S 3S 4S
        """,
        "K♣ covers hidden cards, and a king can only go to a space. Turn up the card under it.",
        _leaves_hidden(3, "t6"),
    ),
    Lesson(
        "Spend a space well",
        """
        t2: <KD> 8H KH QC
        t3: <TH> QD QS
        t4: <JH> 9S JS
        t5: <9H> <KC> 8C JC
        t6: <9D> <TD> 9C TS
        t7: <8D> <7H> <JD> KS QH TC
        f1: AC 2C 3C 4C 5C 6C 7C
        f2: AD 2D 3D 4D 5D 6D 7D
        f3: AH 2H 3H 4H 5H 6H
        f4: AS 2S 3S 4S 5S 6S 7S 8S
        """,
        "Two kings want the one space, and one of them frees nothing. Turn up a card.",
        _leaves_hidden(9, "t2", "t3", "t4", "t5", "t6", "t7"),
    ),
    Lesson(
        "Keep a low card in play",
        """
        t1: 6S QC
        t2: <JC> 5D 8H 4S
        t3: <QH> 8C 6H TS
        t4: <7S> <9S> 9C JS TH
        t5: <7D> <8S> <9D> KD QS KC
        t6: <7H> <KH> <6D> <9H> 3D 5S KS
        t7: <JD> <4D> <QD> <JH> TD 8D TC
        f1: AC 2C 3C 4C 5C 6C 7C
        f2: AD 2D
        f3: AH 2H 3H 4H 5H
        f4: AS 2S 3S
        """,
        "4♠ can go home, but another card may need it first. Turn up a card in column 6.",
        _leaves_hidden(3, "t6"),
    ),
    Lesson(
        "Try a line",
        """
        t1: KH QS
        t2: <KD> 7H JS
        t3: <8C> QC 9S
        t4: <TS> <8H> JH TC
        t5: <9H> <TD> JD JC
        t6: <8D> <TH> KC 9C
        t7: <QH> <9D> <8S> QD KS
        f1: AC 2C 3C 4C 5C 6C 7C
        f2: AD 2D 3D 4D 5D 6D 7D
        f3: AH 2H 3H 4H 5H 6H
        f4: AS 2S 3S 4S 5S 6S 7S
        """,
        "Nothing shows which red jack is better on Q♠, so try one: Undo is free. Turn up three "
        "cards.",
        _leaves_hidden(8, "t2", "t3", "t4", "t5", "t6", "t7"),
    ),
)
