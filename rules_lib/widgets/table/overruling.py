"""The game master's hand, as activities beside a running fight."""

from collections.abc import Callable, Iterator
from typing import Any

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.overruling import CHANGE, Touch
from rules_lib.engine.fights.views import Standing
from rules_lib.engine.rules.rulings import Switches
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs
from rules_lib.play.scenes import fighters, overruled, run_by
from rules_lib.store.campaign import Campaign

from ..kit.controls import Choice, Number, Select
from .host import Activity, Host
from .usual import giving

_SIDES = {0: "Your side", 1: "Theirs"}
_ENDINGS = {
    "Talked down": (None, "The fight is talked down."),
    "Fled": (None, "The fight ends in flight."),
    "We win": (0, "The game master gives the party the win."),
    "They win": (1, "The game master gives the foes the win."),
}


def _touch(
    campaign: Campaign, touch: Touch, target: str = "", **how: Any
) -> Callable[[Roller], Campaign]:
    return lambda _roll: overruled(campaign, lambda fight: fight.overrule(touch, target, **how))


def standings(fight: Fight[Any, Switches]) -> dict[str, Standing]:
    return {each.id: each for side in fight.view().sides for each in side.fighters}


def health(campaign: Campaign, fight: Fight[Any, Switches], harm: str, only: str = "") -> Activity:
    """For any fighter, or `only` for one."""
    fighters = standings(fight)

    def deeds(asked: Inputs) -> Iterator[Deed]:
        id = only or asked["who"]
        yield Deed("Hurt", _touch(campaign, Touch.HURT, id, amount=asked["amount"]))
        yield Deed("Heal", _touch(campaign, Touch.HEAL, id, amount=asked["amount"]))
        for status, word in fight.STATUSES.items():
            has = status in fighters[id].statuses
            change = _touch(campaign, Touch.CURE if has else Touch.STATUS, id, what=status)
            yield Deed(f"Not {word}" if has else word.capitalize(), change, group="Make it")

    who = Select("who", "Who", next(iter(fighters)), {id: f.name for id, f in fighters.items()})
    amount = Number("amount", f"How much {harm}", 1, CHANGE)
    return Activity("Health", deeds, [amount] if only else [who, amount])


def _turns(campaign: Campaign, fight: Fight[Any, Switches]) -> Activity:
    def deeds(_asked: Inputs) -> Iterator[Deed]:
        yield Deed("Skip this turn", _touch(campaign, Touch.SKIP))
        for side, whose in enumerate(("your side", "their side")):
            computer = bool(campaign.scene and side in campaign.scene.computer)
            label = f"Take over {whose}" if computer else f"Let the computer run {whose}"
            yield Deed(label, giving(run_by, campaign, side, computer=not computer))
        for id, each in standings(fight).items():
            if not each.out:
                yield Deed(each.name, _touch(campaign, Touch.NEXT, id), group="Goes next", id=id)

    return Activity("Turns", deeds)


def _comings(campaign: Campaign, host: Host[Any]) -> Activity:
    party, newcomer = campaign.party, host.newcomer

    def deeds(asked: Inputs) -> Iterator[Deed]:
        def stranger(roll: Roller) -> Campaign:
            name, sheet = newcomer.make(asked, party.rulings) if newcomer else ("", None)
            return _touch(campaign, Touch.ADD, name, side=asked["side"], newcomer=sheet)(roll)

        if newcomer:
            yield Deed("Add to the fight", stranger, primary=True)
        busy = fighters(campaign)
        for each in (m for m in party.members if m.id not in busy):
            join = _touch(campaign, Touch.ADD, party.name(each), side=asked["side"], newcomer=each)
            yield Deed(party.name(each), join, group="Or from the party", id=each.id)

    return Activity(
        "Add",
        deeds,
        [Choice("side", "Which side", 1, _SIDES), *(newcomer.asks if newcomer else ())],
    )


def overrulings(
    campaign: Campaign, fight: Fight[Any, Switches], host: Host[Any]
) -> Iterator[Activity]:
    standing = {id: each.name for id, each in standings(fight).items() if not each.out}
    yield health(campaign, fight, host.harm)
    yield _turns(campaign, fight)
    yield _comings(campaign, host)
    goings = [
        Deed(name, _touch(campaign, Touch.REMOVE, id), id=id) for id, name in standing.items()
    ]
    yield Activity("Remove", lambda _: goings, about="They leave as they are, unbeaten.")
    ends = [
        Deed(label, _touch(campaign, Touch.END, side=side, what=words))
        for label, (side, words) in _ENDINGS.items()
    ]
    yield Activity("End it", lambda _: ends, about="Wounds stay. Any reward is then yours to give.")
