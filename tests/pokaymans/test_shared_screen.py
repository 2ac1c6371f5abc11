"""With two people at one screen, a hand is shown only after its owner asks."""

import re
from html import unescape
from random import Random

import pytest

from rules_lib.engine.rules.cards import FULL_DECK
from rules_lib.play.table import Table, current_table, sit_at
from rules_lib.store.storage import Storage
from rules_lib.widgets.pokaymans import BattlePanel, ExplorationPanel, TablePanel, TwinsPanel
from tests.tables import campaign, do, presses, started
from tests.widgets.driving import choose, enter, offered, press, said
from tests.widgets.test_pokaymans_panels import at_a_real_table, deal, face_up

# What has been played is public, and may have been shuffled and drawn again since.
PUBLIC = r'<div class="rules-between".*?(?=<div class="rules-side rules-side-0)|Played:.*?</p>'
EXAMPLES = r"[Ss]uch as [^<]*"


def look(panel):
    press(panel, next(each for each in presses(panel) if each.startswith("look ")))


def test_starting_again_covers_a_hand():
    enter(panel := BattlePanel(), "second_player", "person")
    choose(panel, "start"), look(panel)
    assert face_up(panel)
    press(panel, "again"), choose(panel, "start")
    assert face_up(panel) == set()


def test_a_real_draw_covers_a_hand():
    deal(panel := at_a_real_table(second_player="person"), "2c 3c 4c 5c 6c 7h 8h 9h 10h")
    look(panel)
    press(panel, "again"), choose(panel, "start")
    deal(panel, "2c 3c 4c 5c 6c"), deal(panel, "7h 8h 9h 10h")
    assert face_up(panel) == set()


def test_a_hand_stays_on_show_while_its_owner_plays_from_it():
    deal(panel := at_a_real_table(second_player="person"), "Jc 3c 4c 5c 6c 7h 8h 9h 10h")
    look(panel), press(panel, f"pick {panel._question_id()} J♣"), choose(panel, "buff J♣ attack")
    assert (panel.fight.pending.side, "play 3♣" in offered(panel)) == (0, True)


def test_cards_left_in_the_box_go_with_their_question():
    deal(panel := at_a_real_table(second_player="person"), "2c")
    deal(panel, "3c 4c 2c")
    assert "2♣" in said(panel, "error")
    press(panel, "again"), choose(panel, "start")
    assert ("3c 4c" in panel._html, said(panel, "error")) == (False, "")


class Screen:
    """Two people press at random. `allowed` is the side whose owner has asked, and still has it."""

    def __init__(self, kind, seed):
        self.kind, self.chance, self.allowed = kind, Random(seed), None
        self.at_the_table, self.shared, self.looks = kind is TablePanel, True, 0
        self.typed = None, []
        if self.at_the_table:
            self.panel, self.trip = started(kind), seed % 3 == 0
            self.begin()
        else:
            enter(panel := kind(), "second_player", "person")
            self.panel = panel
        self.switch_cards(real=seed % 2 == 1)

    @property
    def fight(self):
        return campaign(self.panel).fight if self.at_the_table else self.panel.fight

    @property
    def computer(self):
        return campaign(self.panel).scene.computer if self.at_the_table else self.panel._computer()

    @property
    def asked(self):
        panel = self.panel
        return panel._members.campaigns.revision if self.at_the_table else panel._question_id()

    def begin(self):
        if not self.at_the_table:
            return press(self.panel, "again")
        press(self.panel, "scene-done")
        deed = ("Explore", "Begin the trip") if self.trip else ("Battle", "Meet them")
        do(self.panel, "scene", "City", "Rest")
        do(self.panel, "scene", *deed)
        return do(self.panel, "hand", "Turns", "Take over their side")

    def switch_cards(self, *, real):
        enter(self.panel, "real-dice" if self.at_the_table else "real_cards", real)

    def any_of(self, *starts):
        found = [each for each in presses(self.panel) if each.startswith(starts)]
        press(self.panel, self.chance.choice(found or ["nothing"]))

    def type_cards(self, among):
        cards = self.chance.sample(among, min(len(among), self.chance.randint(1, 5)))
        enter(self.panel, "face", ", ".join(cards))
        at, earlier = self.typed
        self.typed = self.fight.position, cards + (earlier if at == self.fight.position else [])
        if self.chance.random() < 0.8:
            press(self.panel, f"face {self.asked}")

    def interrupt(self):
        what, panel = self.chance.randrange(8), self.panel
        if what == 0:
            self.any_of("undo")
        elif what == 1:
            sit_at(Table(Storage(current_table().storage.under("")), waits=False))
            self.panel, self.shared = self.kind(), False
        elif what == 2:
            self.switch_cards(real=not self.fight.position.real_dice)
        elif what == 3:
            self.type_cards(FULL_DECK)
        elif what == 4:
            press(panel, f"choose {self.asked} play {self.chance.choice(FULL_DECK)}")
        elif self.at_the_table:
            press(panel, f"hand open {self.chance.choice(['Health', 'Turns', 'Turns'])}")
            self.any_of("hand do")
        elif what == 5:
            self.begin()
        else:
            enter(panel, "second_player", "person" if self.computer else "computer")

    def step(self):
        before, roll = self.fight, self.chance.random()
        if not (before and (pending := before.pending)):
            self.allowed = None
            return self.begin()
        own_choice = False
        if roll < 0.15:
            self.interrupt()
            own_choice = self.is_an_answer_to(before)
        elif f"look {self.asked}" in presses(self.panel):
            look(self.panel)
            self.allowed, self.looks = pending.side, self.looks + 1
        elif len(pending.among) > 2 and roll < 0.7:
            self.type_cards(pending.among)
        else:
            self.any_of("choose ", "pick ", "aim ")
            own_choice = True
        after = self.fight and self.fight.pending
        moved = not after or self.fight.position != before.position
        if moved and not (own_choice and after and after.side == pending.side):
            self.allowed = None
        return None

    def is_an_answer_to(self, before):
        """A card that is named at random may really be played."""
        pending, now = before.pending, self.fight and self.fight.position
        return any(before.choose(each).position == now for each in pending.options if pending.hand)

    def check(self):
        if not (self.fight and self.fight.pending):
            return
        # Once the computer has a side, it is shared only until the one who is left has asked.
        waiting = self.shared and self.allowed is None and bool(self.fight.log)
        self.shared = waiting or not self.computer
        if not self.shared:
            return
        piles = (self.fight.view(side).sides[side].piles for side in (0, 1))
        held = [{card for pile in side for card in pile.cards} for side in piles]
        pending = self.fight.pending
        if pending.side is not None:
            held[pending.side] |= {card for each in pending.options for card in each.cards if card}
        own = set() if self.allowed is None else held[self.allowed]
        shown = unescape(re.sub(f"{PUBLIC}|{EXAMPLES}", "", self.panel._html, flags=re.DOTALL))
        typed_at, typed = self.typed  # whoever is typing sees that, until the fight moves
        secret = (held[0] | held[1]) - own - set(typed if typed_at == self.fight.position else ())
        names = [name for card in secret if card.suit for name in (card, f'"{card.spoken}')]
        assert [shown[: shown.index(name) + 20][-160:] for name in names if name in shown] == []


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", [BattlePanel, TwinsPanel, ExplorationPanel, TablePanel])
def test_no_run_of_presses_shows_a_hand_unasked(kind, seed):
    screen = Screen(kind, seed)
    for _ in range(200):
        screen.step()
        screen.check()
    assert screen.looks > 2
