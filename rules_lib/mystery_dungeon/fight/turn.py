"""One fighter's turn, from shaking off a daze to the last sting of poison."""

from collections.abc import Sequence
from operator import attrgetter

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Fact

from ..rules.effect_rolls import Healing, Sting, Swimming
from ..rules.items import Item, Power
from ..rules.moves import LINK_SAVES
from ..rules.skills import DIFFICULTIES
from ..rulings import FRESH_FOES, LOSING_FOES
from .board import PARTY
from .combatant import (
    NEED_A_SAVE,
    SLEEPS,
    STINGS,
    Combatant,
    Condition,
    State,
    Strike,
    cured_by,
    in_force,
)
from .matchups import attacks_of
from .menu import Menu
from .striking import Striking

_TURNS = attrgetter("turns")


class Turn(Striking):
    def begin(self) -> bool:
        """What happens before the fighter chooses. False if it loses its action."""
        fighter = self._board.acting
        if not fighter.has_upkeep:
            return True
        name, is_spent, fighter.action_spent = fighter.name, fighter.action_spent, False
        if fighter.condition(State.DAZED):
            self._announce(Fact.SKIP, "dazed", name)
        elif fighter.out_cold(self._rulings):
            self._announce(Fact.SKIP, "out cold", name)
            for state, _, turns in fighter.conditions:
                if state in SLEEPS and not turns:  # it came into the fight that way
                    fighter.gain(state, turns=self._turns(state))
        elif fighter.condition(State.RECHARGING):
            self._announce(Fact.SKIP, "recharging", name)
        elif is_spent:
            self._announce(Fact.SKIP, "spent", name)
        else:
            return all(self._shakes_off(name, state) for state in NEED_A_SAVE)
        return False

    def _shakes_off(self, name: str, state: State) -> bool:
        if not (self._named[name].condition(state) and in_force(state, self._rulings)):
            return True
        self._announce(Fact.CHECK, state.value, name)
        if not (passed := self.test(name, "save", NEED_A_SAVE[state])):
            self._report(Fact.SKIP, state.value, by=name)
        return passed

    def act(self, fighter: Combatant) -> bool:
        """Ask, and do it. False if the answer only changed the target."""
        menu = Menu(self._board, fighter, self._rulings)
        key = self._referee.ask_side(fighter.side, menu.decision, menu.advice, menu.plain)
        verb, _, what = key.partition(" ")
        name, foe = fighter.name, menu.foe.name
        match verb:
            case "move" | "weapon" | "throw" | "shove" | "swing":
                self.use(name, attacks_of(fighter.footing)[key][0], foe)
            case "target":
                fighter.target = what
            case "link":
                self._link(name, menu.attacks[key], foe, len(menu.fighter.sheet.links[int(what)]))
            case "use":
                place, _, ally = what.partition(" ")
                self._use_item(name, menu.things[int(place)], ally)
            case "hold" | "stow":
                thing, bag = menu.things[int(what)], menu.fighter.bag
                self._announce(Fact.ACT, verb, name, what=thing.name)
                self._change(name, bag=bag.hold(thing) if verb == "hold" else bag.stow(thing))
                if thing.power is Power.WAKEFUL and verb == "hold":
                    self._cure(name, "woken", State.ASLEEP)
            case "parley":
                self._parley(name)
            case "close":
                self._announce(Fact.ACT, verb, name, foe)
                self._change(name, away=False)
                self._change(foe, away=False, caught=menu.foe.caught or menu.foe.away)
            case "back":
                self._announce(Fact.ACT, verb, name)
                self._change(name, away=True)
            case "wait":
                self._announce(Fact.ACT, verb, name)
        return verb != "target"

    def _link(self, name: str, strikes: Sequence[Strike], foe: str, size: int) -> None:
        for strike in strikes:
            if not (self._named[name].fate or self._named[foe].fate):
                self.use(name, strike, foe)
        if not (self._named[name].fate or self._board.over):
            self._announce(Fact.CHECK, "link", name)
            if not self.test(name, "save", LINK_SAVES[size]):
                self._give(name, State.DAZED, turns=1)

    def _use_item(self, name: str, thing: Item, ally: str) -> None:
        self._use_up(name, thing)
        self._announce(Fact.ITEM, "own" if ally == name else "ally", name, ally, thing.name)
        self._change(name, helped=True)
        self._cure(ally, "item", *cured_by(thing))
        if thing.heals:
            self._heal(ally, thing.heals, "item", name)
        if thing.power is Power.SWIMS:
            turns = self._referee.follow(Swimming(item=thing.name))
            self._report(Fact.SCENE, "item", ally, name, what=thing.name)
            self._give(ally, State.SWIMMING, turns=turns)
        if thing.power is Power.DM:
            self._report(Fact.SCENE, "dm item", ally, name, what=thing.name)

    def _parley(self, name: str) -> None:
        self._announce(Fact.ACT, "parley", name)
        self._board.parleyed = True
        options = tuple(Option(str(each), f"Difficulty {each}") for each in DIFFICULTIES)
        question = (
            "DM, how willing are they? Wounds can make them angry, or desperate for a way out."
        )
        foes = [each for each in self._board.fighters if each.side != PARTY]
        left = sum(each.hp for each in foes if not each.fate)
        advice = str(LOSING_FOES if 2 * left <= sum(f.sheet.hp for f in foes) else FRESH_FOES)
        difficulty = int(self._referee.ask(lambda: Decision(None, question, options, advice)))
        if self.test(name, "diplomacy", difficulty, stakes=1):
            self._change(name, helped=True)
            self._board.peace = True
            self._board.recount()
        else:
            self._report(Fact.MISS, "parley", by=name)

    def _sting(self, name: str, state: State) -> None:
        damage = self._referee.follow(Sting(cause=STINGS[state]))
        fighter = self._named[name]
        drained = min(damage, fighter.hp)
        self._hurt(name, damage, STINGS[state])
        sower = state is State.SEEDED and fighter.seeded_by and self._named[fighter.seeded_by]
        if sower and not sower.fate and sower.hp < sower.sheet.hp:
            self._heal(sower.name, drained, "drain", sower.name)

    def end(self, fighter: Combatant) -> None:
        name = fighter.name
        for state, _, _ in fighter.conditions:
            sting = STINGS.get(state)
            if sting and fighter.condition(state) and in_force(state, self._rulings):
                self._announce(Fact.CHECK, sting, name)
                self._sting(name, state)
        if fighter.footing.regenerates and not fighter.fate and fighter.hp < fighter.sheet.hp:
            self._announce(Fact.CHECK, "ribbon", name)
            self._heal(name, self._referee.follow(Healing()), "ribbon")
        if any(map(_TURNS, fighter.conditions)):
            older = [Condition(s, n, turns and turns - 1) for s, n, turns in fighter.conditions]
            fighter.change(conditions=tuple(older))
            if over := [each.state for each in older if each.turns == 0]:
                if self._board.cut_short:
                    self._announce(Fact.CHECK, "turn ends", name)  # this beat has no entry yet
                self._cure(name, "worn off", *over)
