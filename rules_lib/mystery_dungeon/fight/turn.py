"""One fighter's turn, from shaking off a daze to the last sting of poison."""

from dataclasses import replace

from rules_lib.engine.fights.decisions import Decision, Option

from ..rules.attack import D3
from ..rules.items import Item, Power
from ..rules.moves import LINK_SAVES
from ..rules.skills import DIFFICULTIES
from .combatant import HARMS, State, Strike
from .menu import Menu
from .striking import Striking

_HUNGER_SAVE = 15
_SWIMMINT_TURNS = 9  # and a D6


class Turn(Striking):
    def begin(self) -> bool:
        """What happens before the fighter chooses. False if it loses its action."""
        fighter = self._room.acting
        self._change(fighter.name, action_spent=False)
        if fighter.condition(State.DAZED):
            self._announce(fighter.name, "is dazed, and loses the action")
        elif fighter.out_cold(self._rulings):
            self._announce(fighter.name, "cannot stir")
        elif fighter.action_spent:
            self._announce(fighter.name, "has spent this action on a counterattack")
        elif fighter.condition(State.STARVING):
            self._announce(fighter.name, "is starving, and needs a Save to act")
            return self.test(fighter.name, "save", _HUNGER_SAVE)
        else:
            return True
        return False

    def act(self) -> bool:
        """Ask, and do it. False if the answer only changed the target."""
        menu = Menu(self._room, self._rulings)
        key = self._referee.ask(menu.decision)
        (verb, _, what), name, foe = key.partition(" "), menu.fighter.name, menu.foe.name
        match verb:
            case "target":
                self._change(name, target=what)
            case "link":
                self._link(name, menu.attacks[key], foe, len(menu.fighter.sheet.links[int(what)]))
            case "use":
                place, _, ally = what.partition(" ")
                self._use_item(name, menu.things[int(place)], ally)
            case "hold" | "stow":
                thing, bag = menu.things[int(what)], menu.fighter.bag
                self._announce(
                    name, f"{'takes hold of' if verb == 'hold' else 'puts away'} {thing.name}"
                )
                self._change(name, bag=bag.hold(thing) if verb == "hold" else bag.stow(thing))
                if thing.power is Power.WAKEFUL and verb == "hold":
                    self._wake(self._room[name])
            case "parley":
                self._parley(name)
            case "close":
                self._announce(name, f"closes in on {foe}")
                self._change(name, away=False)
                self._change(foe, away=False)
            case "back":
                self._announce(name, "backs off")
                self._change(name, away=True)
            case "wait":
                self._announce(name, "waits")
            case _:
                self.use(name, menu.attacks[key][0], foe)
        return verb != "target"

    def _link(self, name: str, strikes: list[Strike], foe: str, size: int) -> None:
        for strike in strikes:
            if not (self._room[name].fate or self._room[foe].fate):
                self.use(name, strike, foe)
        if not (self._room[name].fate or self._room.over):
            self._announce(name, "strains to keep up the link")
            if not self.test(name, "save", LINK_SAVES[size]):
                self._give(name, State.DAZED, turns=1)

    def _use_item(self, name: str, thing: Item, ally: str) -> None:
        self._announce(name, f"uses {thing.name}{f' on {ally}' * (ally != name)}")
        self._use_up(name, thing)
        self._change(name, helped=True)
        cured = [State.STARVING] * thing.food
        cured += (
            HARMS
            if thing.power is Power.CURES_ALL
            else [State.PARALYSED] * (thing.power is Power.CURES_PARALYSIS)
        )
        if (left := self._room[ally].lacking(*cured)) != self._room[ally].conditions:
            self._change(ally, conditions=left)
            self._tell(f"{ally} is cured.")
        if thing.heals:
            self._heal(ally, thing.heals)
        if thing.power is Power.SWIMS:
            turns = _SWIMMINT_TURNS + self._referee.die(thing.name, 6)
            self._tell(thing.text)
            self._give(ally, State.SWIMMING, turns=turns)
        if thing.power is Power.DM:
            self._tell(f"For the DM to settle. {thing.text}".strip())

    def _parley(self, name: str) -> None:
        self._announce(name, "tries to talk")
        options = tuple(Option(str(each), f"Difficulty {each}") for each in DIFFICULTIES)
        question = (
            "DM, how willing are they? Wounds can make them angry, or desperate for a way out."
        )
        difficulty = int(self._referee.ask(lambda: Decision(None, question, options, "20")))
        if self.test(name, "diplomacy", difficulty):
            self._change(name, helped=True)
            self._referee.board = replace(self._room, peace=True)

    def end(self) -> None:
        name = self._room.acting.name
        if self._room[name].condition(State.POISONED):
            self._announce(name, "is poisoned")
            self._hurt(name, self._referee.follow(D3("poison")))
        fighter = self._room[name]
        if fighter.holds(Power.REGENERATES) and not fighter.fate and fighter.hp < fighter.sheet.hp:
            self._announce(name, "is soothed by a Heal Ribbon")
            self._heal(name, self._referee.follow(D3("healing")))
        older = [each._replace(turns=each.turns and each.turns - 1) for each in fighter.conditions]
        self._change(name, conditions=tuple(each for each in older if each.turns != 0))
