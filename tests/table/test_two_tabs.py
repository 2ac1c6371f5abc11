"""Campaigns played from two tabs, with reloads, undo, files, and storage that fills or is cleared.

Nothing is lost or doubled. The model is plain counts.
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
from rules_lib.play.workspace import use_workspace
from rules_lib.store.undo import WHOLE_FIGHT
from rules_lib.widgets.saves import export, restore
from tests.events import events_of
from tests.storages import Browser, Notebooks

TAB, PLACE = st.integers(0, 1), st.integers(0, 50)
GAME = GAMES["poketopia"]
BALLS = {"poke": "Poké Ball", "master": "Master Ball"}


class TwoTabs(RuleBasedStateMachine):
    kind = Notebooks

    def __init__(self):
        super().__init__()
        self.folder, self.devices = TemporaryDirectory(), 0
        self.at_once = False
        self.move_house()
        self.tabs[0].campaigns(GAME).start("Ours")
        self.device.settle(self.tabs[0])
        self.xp, self.bag = {}, Counter({"Poké Ball": 5, "Antidote": 1})
        self.notes, self.fighting, self.past, self.joined = 0, False, [], 0

    def teardown(self):
        self.folder.cleanup()

    def move_house(self, file=None):
        self.devices += 1
        self.device = self.kind(Path(self.folder.name, str(self.devices)))
        if file:
            self.at_a_new_tab(restore, file)
        self.tabs = [self.device.tab(), self.device.tab()]

    def at_a_new_tab(self, work, *arguments):
        use_workspace(tab := self.device.tab())
        result = work(*arguments)
        self.device.settle(tab)
        return result

    def new_tab(self):
        return self.device.tab().campaigns(GAME)

    def at(self, tab):
        """A browser tells each tab of the others' writes."""
        if self.kind is Browser and not self.at_once:
            self.device.look(self.tabs[tab])
        return self.tabs[tab].campaigns(GAME)

    def tried(self, tab, deed):
        """Whether it was done. Only a fight in play may stand in the way."""
        before = deepcopy((self.xp, self.bag, self.notes, self.fighting))
        try:
            self.at(tab).change(deed)
        except RulesError as error:
            assert self.fighting or "fit to fight" in str(error), error
            return False
        self.device.settle(self.tabs[tab])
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
            if (fight := self.at(tab).current.scene.fight).ending:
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
        whole_fight, before = self.new_tab().undoable() == WHOLE_FIGHT, self.counted()
        self.at(tab).undo()
        self.device.settle(self.tabs[tab])
        self.xp, self.bag, self.notes, self.fighting = self.past.pop()
        if whole_fight:  # what was done in the middle of it stays, which the model does not follow
            self.at(tab).redo_fight()
            self.device.settle(self.tabs[tab])
            self.xp, self.bag, self.notes, self.fighting = before
            self.past.clear()

    def play_a_little(self, tab, place):
        self.write(tab, 1)
        self.find_a_ball(tab, "Poké Ball")
        if self.xp and not self.fighting:
            self.award(tab, place, 2)

    @rule(tab=TAB, place=PLACE)
    def storage_is_full_for_one_tab_and_then_the_other_plays(self, tab, place):
        with self.device.full():
            self.play_a_little(tab, place)
        assert self.tabs[tab].storage.unsaved
        self.play_a_little(1 - tab, place)
        self.write(tab, 1)
        assert not self.tabs[tab].storage.unsaved
        self.past.clear()

    @rule(tab=TAB, place=PLACE)
    def both_tabs_play_in_the_same_instant(self, tab, place):
        self.at(0), self.at(1)
        self.at_once = True
        self.play_a_little(tab, place), self.play_a_little(1 - tab, place)
        self.at_once = False
        self.past.clear()

    @rule(tab=TAB, place=PLACE)
    def storage_is_cleared(self, tab, place):
        for each in self.tabs:
            self.device.look(each)
            each.campaigns(GAME).keep_in_hand()
        self.device.clear()
        for each in self.tabs:
            self.device.look(each)
        self.play_a_little(tab, place), self.play_a_little(1 - tab, place)

    @rule(tab=TAB)
    def reload(self, tab):
        self.tabs[tab] = self.device.tab()

    @rule()
    def import_what_is_here_already(self):
        assert self.at_a_new_tab(restore, self.at_a_new_tab(export)) == 0

    @rule()
    def move_to_another_device(self):
        self.move_house(self.at_a_new_tab(export))
        self.past.clear()

    def counted(self):
        now = self.new_tab().current
        xp = {each.id: each.sheet.xp for each in now.party.members}
        notes = sum(line.kind == "note" for line in now.party.journal)
        return xp, Counter(now.party.bag), notes, bool(now.fight)

    @invariant()
    def a_new_tab_sees_everything_once(self):
        xp, *rest = self.counted()
        assert list(xp.items()) == list(self.xp.items())
        assert rest == [+self.bag, self.notes, self.fighting]
        assert len(self.new_tab().headings()) == 1


class InABrowser(TwoTabs):
    kind = Browser


TestNothingIsLostOrDoubled, TestNorInABrowser = TwoTabs.TestCase, InABrowser.TestCase
for each in (TestNothingIsLostOrDoubled, TestNorInABrowser):
    each.settings = settings(max_examples=20, stateful_step_count=30)
del each
