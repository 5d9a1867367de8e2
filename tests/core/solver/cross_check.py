"""Each cut and each easier game alone, dead ends and the hints' fairness, against brute force.

The tests run a few seeds of this, and `benchmarks/proofs.py` any number.
"""

import random
from collections import Counter
from contextlib import suppress
from itertools import accumulate
from zlib import crc32

from solitaire_core import Click, InputError, Kind, Move, new_game
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.hints import Memory, finish_moves, is_dead_end
from solitaire_core.hints.dead_ends import turns_from, way_on
from solitaire_core.hints.visibility import goes_home
from solitaire_core.play.line import Line
from solitaire_core.rules.cuts import EVERY_CUT, Cut
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.compiled.columns import driver as columns
from solitaire_core.solver.compiled.piles import driver as piles
from solitaire_core.solver.compiled.piles.scoring import Weights
from solitaire_core.solver.general.search import GeneralSearch
from solitaire_core.solver.results import Budget, Meter, Verdict
from solitaire_core.solver.solver import prepare
from tests.core.hints.games import rearranged
from tests.core.solver.by_lot import board_by_lot, drawn_by_lot
from tests.core.solver.small import forbidding, searched, wins

MOST_POSITIONS = 300
# A wrong cut may lose one win in a thousand. So many more of both are sifted, and those on which
# the searches disagree go to brute force.
DEALS, BOARDS, SIFTED = 2, 4, 70
ROOM = 3000

ATTEMPT = piles.Round(piles.Method.FRESH, ROOM, Weights(away=10))
BEST_FIRST = columns.Round(columns.Played.REAL, ROOM, columns.WEIGHT_SET[0])
# Each cut of the pile search, with those that it rests on, and where it has any effect.
PILE_CUTS = {
    "no cut": ((), lambda proofs, state: True),
    "like piles": (
        [Cut.LIKE_PILES],
        lambda proofs, state: len(proofs.like_piles.groups) < len(state.piles),
    ),
    "like cards": ([Cut.LIKE_CARDS], lambda proofs, state: proofs.has_like_cards),
    "buried cards": (
        [Cut.BURIED_CARDS],
        lambda proofs, state: any(map(proofs.hides_buried_cards, state.piles)),
    ),
    "more redeals": ([Cut.MORE_REDEALS], lambda proofs, state: proofs.rules.counted),
    "safe cards": ([Cut.SAFE_CARDS], lambda proofs, state: proofs.has_safe_cards(state)),
    "talon": ([Cut.TALON], lambda proofs, state: proofs.talon(state)),
    "mirrored pairs": (
        [Cut.MIRRORED_PAIRS, Cut.TALON],
        lambda proofs, state: mirrors_pairs(proofs, state),
    ),
    "spare stock": ([Cut.SPARE_STOCK], lambda proofs, state: proofs.spare_stock(state)),
    "chains home": (
        [Cut.CHAINS_HOME, Cut.SPARE_STOCK],
        lambda proofs, state: proofs.only_goes_home(state),
    ),
    "plain runs": ([Cut.PLAIN_RUNS], lambda proofs, state: proofs.has_plain_runs(state)),
    "waiting cards": (
        [Cut.WAITING_CARDS, Cut.PLAIN_RUNS, Cut.TALON, Cut.SAFE_CARDS],
        lambda proofs, state: (draw := proofs.talon(state)) and proofs.can_wait(draw, state),
    ),
    "every cut": (EVERY_CUT, lambda proofs, state: True),
}
# The rounds of the pile search that can prove only a loss.
PILE_LOSSES = {
    "reachability": (
        piles.Round(piles.Method.REACHABILITY),
        lambda proofs, state: proofs.allows(Cut.REACHABILITY),
    ),
    "exits": (piles.Round(piles.Method.EXITS), lambda proofs, state: proofs.cards_only_leave),
    "free talon": (
        ATTEMPT._replace(method=piles.Method.FREE_TALON),
        lambda proofs, state: (draw := proofs.talon(state)) and not draw.is_free,
    ),
    "sorted talon": (
        ATTEMPT._replace(method=piles.Method.FREE_TALON),
        lambda proofs, state: proofs.talon(state) and proofs.has_like_cards,
    ),
}
COLUMN_CUTS = {
    "columns, no cut": (),
    "columns, safe cards": [Cut.SAFE_CARDS],
    "columns, reachability": [Cut.COLUMN_REACHABILITY],
}
EASIER_GAMES = {"relaxed game": columns.Played.RELAXED, "lenient game": columns.Played.LENIENT}
OTHERS = ["without forbid", "general search", "automatic play", "is_stuck", "fair hints"]
CHECKS = [*PILE_CUTS, *PILE_LOSSES, *COLUMN_CUTS, *EASIER_GAMES, *OTHERS]


def mirrors_pairs(proofs, state):
    draw = proofs.talon(state)
    return draw and proofs.rules.tables.takes_cards(state.pile(draw.waste))


class CrossCheck:
    """The checks of one seed's game.

    `agreed` counts each check's answers that brute force confirms, by whether they were a yes:
    winnable, safe, not stuck or a hint. `faults` has those that it refutes.
    """

    def __init__(self, seed, variant=None):
        self.seed, self.agreed, self.faults = seed, Counter(), []
        self.variant, self.lot = variant or drawn_by_lot(seed), random.Random(seed)
        self.rules = Registry().rules(self.variant)

    def run(self):
        deals = [self.rules.deal(self.lot.randint(1, 10**6)) for _ in range(DEALS + SIFTED)]
        boards = [board_by_lot(self.rules, self.lot) for _ in range(BOARDS + SIFTED)]
        starts = [*deals[:DEALS], *self.pasted(boards[:BOARDS])]
        for start in starts:
            self.check_verdicts(start, MOST_POSITIONS)
        for start in self.pasted(filter(self.is_disputed, deals[DEALS:] + boards[BOARDS:])):
            self.check_verdicts(start, 100 * MOST_POSITIONS)
        for start in starts[: DEALS + 1]:
            self.check_play(start)
        self.check_without_forbid(starts[0])
        return self

    def pasted(self, boards):
        for board in boards:
            with suppress(InputError):
                yield new_game(self.variant, board=str(board)).state

    def is_disputed(self, state):
        """Whether a cut loses what the pile search wins with none. This is far quicker to ask."""

        def verdict(search):
            return search.run(Meter(Budget(positions=ROOM)), with_line=False).verdict

        rules = self.rules
        if rules.model.why_general(state) or rules.is_won(state):
            return False
        searches = [piles.PileSearch(rules, state, [ATTEMPT])]
        searches += [search for _, search in self.easier_searches(state)]
        if rules.model.shape(state):
            searches.append(columns.ColumnSearch(rules, state, [BEST_FIRST]))
        return (
            Verdict.UNWINNABLE in map(verdict, searches)
            and verdict(piles.PileSearch(rules, state, [ATTEMPT], frozenset())) is Verdict.WINNABLE
        )

    def note(self, check, state, answer, is_right):
        if is_right:
            self.agreed[check, answer] += 1
        else:
            lots = self.variant.lots
            self.faults.append((check, f"seed {self.seed}: it says {answer} in\n{state}\n{lots}"))

    def check_verdicts(self, start, most_positions):
        verdict, line = searched(self.rules, start, most_positions)
        if verdict is Verdict.UNKNOWN or self.rules.is_won(start):
            return
        # A win is at its narrowest early on, and every position of it is winnable.
        early = list(accumulate(line[: len(line) // 2], self.rules.after, initial=start))
        for state in dict.fromkeys([start, self.lot.choice(early)]):
            for check, search in self.real_searches(state):
                self.check_search(check, search, state, verdict)
        for state in early[:8]:
            for check, search in self.easier_searches(state):
                self.check_easier_search(check, search, state, verdict)
            if verdict is Verdict.WINNABLE:
                self.check_safe_moves(state)

    def real_searches(self, state):
        rules, model = self.rules, self.rules.model
        if model.why_general(state):
            yield "general search", GeneralSearch(rules, state)
            return
        for check, (cuts, has_effect) in PILE_CUTS.items():
            if has_effect(model.proofs(state, frozenset(cuts)), state):
                yield check, piles.PileSearch(rules, state, [ATTEMPT], frozenset(cuts))
        for check, cuts in COLUMN_CUTS.items() if model.shape(state) else ():
            yield check, columns.ColumnSearch(rules, state, [BEST_FIRST], frozenset(cuts))

    def easier_searches(self, state):
        rules, model = self.rules, self.rules.model
        if model.why_general(state):
            return
        proofs = model.proofs(state)
        for check, (only_round, has_effect) in PILE_LOSSES.items():
            if has_effect(proofs, state):
                yield check, piles.PileSearch(rules, state, [only_round])
        if model.shape(state) and proofs.allows(Cut.RELAXED_GAMES) and not proofs.will_deal(state):
            for check, played in EASIER_GAMES.items():
                yield check, columns.ColumnSearch(rules, state, [columns.Round(played, ROOM)])

    def check_without_forbid(self, state):
        """The game with one action in six refused, by lot in each position."""

        def is_refused(state, action):
            return crc32(f"{action} {[*map(len, state.stacks)]}".encode()) % 6 == 0

        rules = Registry().rules(self.variant, {}, [forbidding(is_refused)])
        if rules.model.without_forbid(state) and not rules.is_won(state):
            expected = searched(rules, state, MOST_POSITIONS)[0]
            if expected is not Verdict.UNKNOWN:
                self.check_search("without forbid", prepare(rules, state), state, expected, rules)

    def check_search(self, check, search, state, expected, rules=None):
        verdict, moves, _ = search.run(Meter(Budget(positions=ROOM)))
        if verdict is Verdict.UNWINNABLE:
            self.note(check, state, False, expected is verdict)
        elif verdict is Verdict.WINNABLE:
            self.note(
                check, state, True, expected is verdict and wins(rules or self.rules, state, moves)
            )

    def check_easier_search(self, check, search, state, expected):
        """It may miss a loss, but must never claim one that is none."""
        is_lost = search.run(Meter(Budget(positions=ROOM))).verdict is Verdict.UNWINNABLE
        if is_lost or expected is Verdict.WINNABLE:
            self.note(check, state, not is_lost, is_lost == (expected is Verdict.UNWINNABLE))

    def check_safe_moves(self, winnable):
        rules = self.rules
        for move in rules.legal_moves(winnable):
            if isinstance(move, Move) and goes_home(winnable, move):
                is_safe = rules.model.is_safe(winnable, move)
                after = rules.after(winnable, move)
                is_spoilt = is_safe and searched(rules, after, 100)[0] is Verdict.UNWINNABLE
                self.note("automatic play", winnable, is_safe, not is_spoilt)

    def check_play(self, start):
        """Play at random, beside a game whose unseen cards lie otherwise, until that shows."""
        line = Line(self.rules, start)
        twin = Line(self.rules, self.with_unseen_cards_moved(start))
        for number in range(12):
            if twin and in_sight(twin.state) != in_sight(line.state):
                twin = None
            if number % 3 == 2:
                self.check_stuck(line.state, line.memory)
            if twin and twin.state != line.state:
                self.check_fairness(line, twin, is_thorough=number % 4 == 0)
            if not (actions := self.rules.legal_moves(line.state)) or line.is_won:
                return self.check_stuck(line.state, line.memory)
            clicks = [action for action in actions if isinstance(action, Click)]
            action = self.lot.choice([*actions, *clicks * 3])
            line.play(action)
            if twin:
                twin.play(action)
        return None

    def with_unseen_cards_moved(self, state):
        """Most often those of the stock stay, so that both games can go through it."""
        stocks = state.of_kind(Kind.STOCK) if self.lot.random() < 0.7 else ()
        kept = frozenset((pile.id, at) for pile in stocks for at in range(len(state[pile])))
        return rearranged(state, self.lot.random(), Memory(kept))

    def check_fairness(self, line, twin, is_thorough):
        def advice(game):
            about = (self.rules, game.state, game.memory)
            # Finish is played on the real stock, so only its being offered must be the same.
            return Analyst(self.rules).hint(game), finish_moves(*about) is None, is_dead_end(*about)

        if line.memory != twin.memory:
            self.note("fair hints", line.state, "what it cannot have seen", is_right=False)
        elif is_thorough:
            given = advice(line)
            self.note("fair hints", line.state, given[0] is not None, given == advice(twin))

    def check_stuck(self, state, memory):
        leads_on, seen, pending = way_on(self.rules, state, memory), {state}, [state]
        has_way_on = self.rules.is_won(state)
        while pending and not has_way_on:
            if len(seen) > MOST_POSITIONS:
                return
            turns = list(turns_from(self.rules, pending.pop()))
            has_way_on = any(map(leads_on, turns))
            new = [after for after in dict.fromkeys(t.after for t in turns) if after not in seen]
            seen.update(new)
            pending += new
        is_stuck = is_dead_end(self.rules, state, memory)
        self.note("is_stuck", state, not is_stuck, is_stuck != has_way_on)


def in_sight(state):
    return [[card if card.face_up else None for card in cards] for cards in state.stacks]
