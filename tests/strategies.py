"""Each always-open action as a whole strategy, played against the computer."""

from random import Random

from rules_lib.engine.fights.rehearsal import Rehearsal


class _Stubborn(Rehearsal):
    """The first side takes the first option that fits one of `wants`, or else the advice."""

    def __init__(self, position, chance, wants):
        super().__init__(position, chance)
        self._wants = wants

    def ask(self, decision, advice=None):
        if not self._wants or (asked := decision()).side != 0:
            return super().ask(decision, advice)
        for want in self._wants:
            for option in asked.options:
                if option.key.startswith(want) and not option.chosen:
                    return option.key
        return asked.advice


def results(make, wants, runs):
    """The share of fights that the first side wins, and that nobody does. No `wants` is advice."""
    fight, chance, winners = make(1), Random(0), []
    for _ in range(runs):
        referee = _Stubborn(fight.position, chance, wants)
        while not (ending := fight._ending(referee.board)):
            fight._beat(referee)
        winners.append(ending.winner)
    return winners.count(0) / runs, winners.count(None) / runs
