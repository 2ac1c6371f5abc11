"""Best play by brute force: every option and outcome of the playable battle, valued by repetition.

It shares nothing with the planner but each single roll's odds.
"""

from dataclasses import replace

from rules_lib.engine.fights.referee import Referee
from tests.fights import play


class _UnansweredError(Exception):
    pass


class _Scripted(Referee):
    """Side 1 attacks plainly and never counters. Any other step that is not scripted stops it."""

    def __init__(self, position, script):
        super().__init__(position, lambda _event, _board: "")
        self._script = list(script)

    def _next(self, ways):
        if not self._script:
            raise _UnansweredError(ways())
        return self._script.pop(0)

    def ask(self, decision, advice=None):
        def ways():
            asked = decision()
            keys = [option.key for option in asked.options if not option.chosen]
            if asked.side == 1:
                plain = "defend" if "counter" in keys else "attack" if "attack" in keys else "wait"
                return {plain: 1}
            return keys

        return self._next(ways)

    def follow(self, rule):
        return self._next(lambda: {outcome: float(p) for outcome, p in rule.odds().items()})


def _tidied(board):
    """Without the round's number, and without the move last picked once it has been used."""
    fighters = tuple(
        replace(
            each,
            countered_in=int(each.countered_in == board.round),
            move=each.move if board.begun else None,
        )
        for each in board.fighters
    )
    return replace(board, fighters=fighters, round=1, last_hurt=1)


class EveryPlan:
    """A node is a board and the steps of its beat so far."""

    def __init__(self, battle):
        self._battle, self._numbers, self._nodes, self._ways = battle, {}, [], []
        position = battle.position
        self._catching = bool(position.board.teams[0].balls)
        self._number(position.board, position.answers)
        for node in self._nodes:  # it grows as it goes
            self._ways.append(self._explore(*node))
        self._values = values = [0.0] * len(self._nodes)
        moved = 1
        while moved > 1e-13:
            moved = 0
            for n, ways in reversed(list(enumerate(self._ways))):
                if isinstance(ways, dict):
                    value = max(values[then] for then in ways.values())
                else:
                    value = sum(p if then is None else values[then] * p for then, p in ways)
                moved, values[n] = max(moved, value - values[n]), value

    def _number(self, board, script):
        key = tuple(vars(board).values()), tuple(board.teams[0].balls.items()), script
        if key not in self._numbers:
            self._numbers[key] = len(self._nodes)
            self._nodes.append((board, script))
        return self._numbers[key]

    def _explore(self, board, script):
        """The node after each option, or else each node that may follow, with None for a win."""
        one, foe = board.fighters
        if foe.caught or (one.standing and not foe.standing):
            return [(None, float(foe.caught or not self._catching or bool(board.teams[0].balls)))]
        if board.ending or not one.standing or (self._catching and not board.teams[0].balls):
            return []
        referee = _Scripted(replace(self._battle.position, board=board), script)
        try:
            self._battle._beat(referee)
        except _UnansweredError as stop:
            (ways,) = stop.args
            onward = {step: self._number(board, (*script, step)) for step in ways}
            if isinstance(ways, list):
                return onward
            return [(onward[step], chance) for step, chance in ways.items()]
        return [(self._number(_tidied(referee.board), ()), 1)]

    def chance(self, *keys):
        """The best chance after those options. One that is already in force changes nothing."""
        node = 0
        for key in keys:
            while not isinstance(self._ways[node], dict):
                ((node, _),) = self._ways[node]
            if not key.startswith(("use", "stance")) or key in self._ways[node]:
                node = self._ways[node][key]
        return self._values[node]


def posed(battle, mine, theirs, *, foe_plays=()):
    """The battle with its two fighters changed, on the first one's turn or in the foe's."""
    board = battle._now
    one, foe = (each.name for each in board.fighters)
    board = replace(board, order=(one, foe), round=1, place=bool(foe_plays), begun=True)
    board = board.changed(one, **mine).changed(foe, **theirs)
    return play(battle._next(board=board, answers=()), *foe_plays)
