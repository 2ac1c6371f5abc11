"""Campaigns played from two tabs, with reloads, undo and files. Nothing is lost or doubled.

The tabs share a file, and neither is told of the other's writes. The model is plain counts.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from rules_lib import RulesError, poketopia
from rules_lib.engine.fights.events import Fact
from rules_lib.engine.parties.members import Member
from rules_lib.games import GAMES
from rules_lib.play import scenes
from rules_lib.play.table import Table
from rules_lib.store.storage import FileStorage
from rules_lib.widgets.saves import export, restore
from tests.events import events_of

TAB, PLACE = st.integers(0, 1), st.integers(0, 50)
BALLS = {"poke": "Poké Ball", "master": "Master Ball"}


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.devices = TemporaryDirectory(), 0
        self.move_house()
        self.tabs[0].start("Ours")
        self.xp, self.bag = {}, Counter({"Poké Ball": 5, "Antidote": 1})
        self.notes, self.fighting, self.past, self.joined = 0, False, [], 0

    def teardown(self):
        self.folder.cleanup()

    def move_house(self, file=None):
        self.devices += 1
        self.path = Path(self.folder.name, f"{self.devices}.json")
        if file:
            restore(file, storage=self.path)
        self.tabs = [self.new_tab(), self.new_tab()]

    def new_tab(self):
        return Table(FileStorage(self.path)).campaigns(GAMES["poketopia"])

    def tried(self, tab, deed):
        """Whether it was done. Only a fight in play may stand in the way."""
        before = deepcopy((self.xp, self.bag, self.notes, self.fighting))
        try:
            self.tabs[tab].change(deed)
        except RulesError as error:
            assert self.fighting or "fit to fight" in str(error), error
            return False
        self.past.append(before)
        return True

    def party_deed(self, tab, deed):
        return self.tried(tab, lambda now: replace(now, party=deed(now.party)))

    def someone(self, place):
        return list(self.xp)[place % len(self.xp)]

    @rule(tab=TAB)
    def join(self, tab):
        self.joined += 1
        member = Member(f"m{self.joined}", poketopia.Pokemon(species="Zubat"))
        assert self.party_deed(tab, lambda party: party.joined(member))
        self.xp[member.id] = 0

    @precondition(lambda self: self.xp)
    @rule(tab=TAB, place=PLACE, xp=st.integers(1, 9))
    def award(self, tab, place, xp):
        id = self.someone(place)
        if self.party_deed(tab, lambda party: party.awarded(xp, id)):
            self.xp[id] += xp

    @precondition(lambda self: self.xp)
    @rule(tab=TAB, place=PLACE)
    def leave(self, tab, place):
        id = self.someone(place)
        if self.party_deed(tab, lambda party: party.without(id)):
            del self.xp[id]

    @rule(tab=TAB, ball=st.sampled_from(list(BALLS.values())))
    def find_a_ball(self, tab, ball):
        assert self.party_deed(tab, lambda party: party.bought(ball))
        self.bag[ball] += 1

    @rule(tab=TAB, notes=st.sampled_from([1, 60]))
    def write(self, tab, notes):
        assert self.party_deed(tab, lambda party: reduce(type(party).noted, ["Hm."] * notes, party))
        self.notes += notes

    @precondition(lambda self: self.xp and not self.fighting)
    @rule(tab=TAB, seed=PLACE)
    def start_a_fight(self, tab, seed):
        foes = [poketopia.Pokemon(species="Caterpie")]
        self.fighting = self.tried(
            tab, lambda now: scenes.begun(now, now.party.fight(foes, seed=seed))
        )

    @precondition(lambda self: self.fighting)
    @rule(tab=TAB, moves=st.sampled_from([1, 200]))
    def fight_on(self, tab, moves):
        for _ in range(moves):
            assert self.tried(tab, lambda now: scenes.answered(now, [now.fight.pending.advice]))
            if (fight := self.tabs[tab].current.scene.fight).ending:
                self.fighting = False
                for event in events_of(fight):
                    if event.kind is Fact.THROW:
                        self.bag[BALLS[event.what]] -= 1
                    elif event.kind is Fact.ITEM:
                        self.bag["Antidote"] -= 1
                    elif event.kind is Fact.CATCH:
                        self.xp[fight.position.stakes.cast[event.target].id] = 0
                return
            tab = 1 - tab

    @precondition(lambda self: self.past)
    @rule(tab=TAB)
    def undo(self, tab):
        if self.new_tab().undoable():
            self.tabs[tab].undo()
            self.xp, self.bag, self.notes, self.fighting = self.past.pop()
        else:
            self.past.clear()  # the way back has a limit

    @rule(tab=TAB)
    def reload(self, tab):
        self.tabs[tab] = self.new_tab()

    @rule()
    def import_what_is_here_already(self):
        assert restore(export(storage=self.path), storage=self.path) == 0

    @rule()
    def move_to_another_device(self):
        self.move_house(export(storage=self.path))
        self.past.clear()

    @invariant()
    def a_new_tab_sees_everything_once(self):
        now = self.new_tab().current
        assert [(each.id, each.sheet.xp) for each in now.party.members] == list(self.xp.items())
        assert now.party.bag == +self.bag
        assert sum(line.kind == "note" for line in now.party.journal) == self.notes
        assert bool(now.fight) == self.fighting


TwoTabs.TestCase.settings = settings(max_examples=25, stateful_step_count=30)
TestNothingIsLostOrDoubled = TwoTabs.TestCase
