"""A plan's name, and why it beats another, from the facts on their buttons."""

import re
from collections.abc import Iterator, Sequence

from ...text.details import DAMAGE, EFFECT, MATCHUP, Detail, Phrase
from ...text.words import listed, when
from ..decisions import Option
from ..views import Standing
from .coaching import Reason
from .plans import Plan

# The reasons that hold in any game. A matchup has other words when no type is the cause.
_WORDS = {
    "immune": "{worse} does nothing to {types} types",
    "strong": "{types} types fear it",
    "weak": "{types} types resist {worse}",
    "finish": "{foe} is the nearest to going down, and a foe who is out cannot hit back",
    "target": "going for {foe} worked out better when the coach played it through",
    "effect": "of its effect ({effect})",
    "surer": "it is more likely to land than {worse}",
    "harder": "it hits harder than {worse}",
    "hardest": "no other plain attack of {who}'s does more damage on average",
    "tried": "{who}'s side came out in the best shape when the coach played it through",
}
_WITHOUT_TYPES = {
    "immune": "{worse} can do nothing to that foe",
    "strong": "it is strong against that foe",
    "weak": "{worse} is weak against that foe",
}
_CLEARLY = 1.1  # times as much


def _is_a_target(option: Option) -> bool:
    return option.chosen is not None and option.key.startswith("target ")


def _foe(plan: Plan) -> Standing | None:
    """The one that it is aimed at, if there was a choice."""
    aims = {each.at or when(_is_a_target(each), each.label) for each in plan.options} - {""}
    everyone = (each for side in plan.poised.view().sides for each in side.fighters)
    return next((each for each in everyone if aims & {each.id, each.name}), None)


def _action(plan: Plan) -> str:
    return plan.steps[-1].called or plan.steps[-1].label


def name_of(plan: Plan, rival: Plan | None = None) -> str:
    """It gives only the settings that it changes, or that tell it from a `rival`."""
    action, name, foe = plan.steps[-1], _action(plan), _foe(plan)
    if len(action.cards) == 1 and (card := action.cards[0]) and card not in name:
        name += f" with the {card}"
    if foe and (action.at or _is_aimed(plan, rival)):
        name += f" at {foe.name}"
    own = (each for each in _own(plan, rival)[1:] if not _is_a_target(each))
    own = (each for each in own if each.key in plan.keys or _fact(plan, DAMAGE))
    settings = [each.label.lower() for each in own if each.label not in name]
    return name + when(settings, f" ({', '.join(settings)})")


def _is_aimed(plan: Plan, rival: Plan | None) -> bool:
    """A target is in force even for an action that has no use for one, such as healing."""
    attacks = bool(_fact(plan, MATCHUP) or _chance(plan)) or any(map(_is_a_target, plan.steps))
    return attacks and any(map(_is_a_target, _own(plan, rival)))


def _own(plan: Plan, rival: Plan | None) -> list[Option]:
    """Its action, and then the settings that are its own."""
    *settings, action = plan.options
    own = (s for s in settings if (s.key not in rival.gist if rival else s.key in plan.keys))
    return [action, *own]


def _phrases(plan: Plan | None) -> Sequence[Phrase]:
    detail = plan.steps[-1].detail if plan else ""
    return detail.phrases if isinstance(detail, Detail) else ()


def _fact(plan: Plan | None, fact: str) -> Phrase | None:
    return next((each for each in _phrases(plan) if each.fact == fact), None)


def _chance(plan: Plan | None) -> Phrase | None:
    return next((each for each in _phrases(plan) if each.is_chance), None)


def _fits(pattern: str, option: Option) -> bool:
    return any(re.fullmatch(pattern, each) for each in (option.key, option.label))


def _ratio(one: Phrase | None, other: Phrase | None) -> float:
    return one.amount / max(other.amount, 0.01) if one and other and one.fact == other.fact else 0


class _Comparison:
    def __init__(self, better: Plan, worse: Plan | None) -> None:
        self._better, self._worse, fight = better, worse, better.poised
        self._side, fighter = (a.side or 0, a.fighter) if (a := fight.pending) else (0, "")
        ours = fight.view().sides[self._side]
        self._who = next((each.name for each in ours.fighters if each.id == fighter), ours.name)

    def _shared(self, name: str, matchup: Phrase | None = None, **blanks: str) -> Reason:
        words = _WITHOUT_TYPES[name] if matchup and not matchup.types else _WORDS[name]
        better, worse = self._better, self._worse
        called = worse and (
            name_of(worse, better) if _action(worse) == _action(better) else _action(worse)
        )
        types = listed(matchup.types) if matchup and matchup.types else ""
        return Reason(name, words.format(who=self._who, worse=called, types=types, **blanks))

    def _listed(
        self, reasons: Sequence[Reason], plan: Plan, rival: Plan | None
    ) -> Iterator[Reason]:
        """Those that fit the plan, but not its rival too."""
        for name, words, keys in reasons:
            if not (rival and any(_fits(keys, each) for each in rival.options)):
                for option in (o for o in _own(plan, rival) if _fits(keys, o)):
                    yield Reason(name, words.format(who=self._who, it=option.label))

    def _by_types(self) -> Iterator[Reason]:
        good, bad = _fact(self._better, MATCHUP), _fact(self._worse, MATCHUP)
        if bad and not bad.amount:
            yield self._shared("immune", bad)
        if good and (bad or not self._worse) and good.amount > max(1, bad.amount if bad else 0):
            yield self._shared("strong", good)
        if good and bad and bad.amount < min(1, good.amount):
            yield self._shared("weak", bad)

    def _by_figures(self) -> Iterator[Reason]:
        better, worse = self._better, self._worse
        foes = [f for f in better.poised.view().sides[1 - self._side].fighters if not f.out]
        foe = _foe(better) if worse and _foe(worse) not in (_foe(better), None) else None
        if foe:
            others = (each for each in foes if each.id != foe.id and not each.benched)
            if all(foe.left < each.left for each in others):
                yield self._shared("finish", foe=foe.name)
        surer = _ratio(_chance(better), _chance(worse))
        harder = _ratio(_fact(better, DAMAGE), _fact(worse, DAMAGE))
        if max(surer, harder) > _CLEARLY:
            yield self._shared("surer" if surer > harder else "harder")
        if foe:
            yield self._shared("target", foe=foe.name)
        if (effect := _fact(better, EFFECT)) and effect != _fact(worse, EFFECT):
            yield self._shared("effect", effect=effect.words)

    def reasons(self) -> Iterator[Reason]:
        """The most telling first."""
        better, worse = self._better, self._worse
        coaching, asked = better.poised.COACHING, better.poised.pending
        yield from self._by_types()
        yield from self._listed(coaching.tricks, better, worse)
        if worse:
            yield from self._listed(coaching.traps, worse, better)
        if (good := _fact(better, MATCHUP)) and good.amount > 1 and not _fact(worse, MATCHUP):
            yield self._shared("strong", good)
        yield from self._by_figures()
        if asked and asked.plain == better.keys[-1] and _fact(better, DAMAGE):
            yield self._shared("hardest")
        yield self._shared("tried")


def reason_for(better: Plan, worse: Plan | None = None) -> Reason:
    """With no `worse`, it gives the plan's own merit."""
    return next(_Comparison(better, worse).reasons())
