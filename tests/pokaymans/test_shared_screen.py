"""With two people at one screen, a hand is shown only after its owner asks."""

import re
from copy import copy
from html import unescape
from random import Random

import pytest

from rules_lib.engine.rules.cards import FULL_DECK
from rules_lib.play.workspace import Workspace, current_workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets.pokaymans import BattlePanel, ExplorationPanel, TablePanel, TwinsPanel
from tests.driver import (
    Control,
    choose,
    controls,
    decide,
    fill,
    html,
    offered,
    open_tab,
    press,
    said,
    select,
    shows,
    text,
    tick,
    within,
)
from tests.tables import REAL_DICE, campaign, deeds, do, rest, started
from tests.widgets.test_pokaymans_panels import at_a_real_table, deal, face_up

# What has been played is public, and may have been shuffled and drawn again since.
PUBLIC = r'<div class="rules-between".*?(?=<div class="rules-side rules-side-0)|Played:.*?</p>'
SECOND = re.compile(r"^Who runs the (second side|wild)|game master\?$")
EXAMPLES = r"[Ss]uch as [^<]*"


def look(panel):
    press(panel, "Show my cards")


def test_starting_again_covers_a_hand():
    choose(panel := BattlePanel(), "Who runs the second side?", "A person")
    decide(panel, "start"), look(panel)
    assert face_up(panel)
    press(panel, "Start again"), decide(panel, "start")
    assert face_up(panel) == set()


def test_a_real_draw_covers_a_hand():
    deal(panel := at_a_real_table(second_player="person"), "2c 3c 4c 5c 6c", "7h 8h 9h 10h")
    look(panel)
    press(panel, "Start again"), decide(panel, "start")
    deal(panel, "2c 3c 4c 5c 6c"), deal(panel, "7h 8h 9h 10h")
    assert face_up(panel) == set()


def test_a_hand_stays_on_show_while_its_owner_plays_from_it():
    deal(panel := at_a_real_table(second_player="person"), "Jc 3c 4c 5c 6c", "7h 8h 9h 10h")
    look(panel), press(panel, re.compile("^jack of clubs")), decide(panel, "buff J♣ attack")
    assert (panel.fight.pending.side, "play 3♣" in offered(panel)) == (0, True)


def test_cards_left_in_the_box_go_with_their_question():
    deal(panel := at_a_real_table(second_player="person"), "2c")
    deal(panel, "3c 4c 2c")
    assert "2♣" in said(panel, "error")
    press(panel, "Start again"), decide(panel, "start")
    assert ("3c 4c" in text(panel), said(panel, "error")) == (False, "")


class Screen:
    """Two people press at random. `allowed` is the side whose owner has asked, and still has it."""

    def __init__(self, kind, seed):
        self.kind, self.chance, self.allowed = kind, Random(seed), None
        self.at_the_table, self.shared, self.looks = kind is TablePanel, True, 0
        self.typed, self.ever_typed, self.seen = (None, []), set(), {}
        if self.at_the_table:
            self.panel, self.trip = started(kind), seed % 3 == 0
            self.begin()
        else:
            choose(panel := kind(), SECOND, "A person")
            self.panel = panel
        self.switch_cards(real=seed % 2 == 1)

    @property
    def fight(self):
        return campaign(self.panel).fight if self.at_the_table else self.panel.fight

    @property
    def computer(self):
        if self.at_the_table:
            return campaign(self.panel).scene.computer
        return self.panel.inputs["second_player"] == "computer"

    def latest(self, role, label):
        """As it is drawn now, or else as it last was: a press can arrive late."""
        self.seen[label] = controls(self.panel, role, label) or self.seen.get(label, [])
        return self.seen[label][:1]

    def begin(self):
        if not self.at_the_table:
            return self.any_of(controls(self.panel, "button", "Start again"))
        self.any_of(controls(self.panel, "button", "Carry on"))
        deed = ("Explore", "Begin the trip") if self.trip else ("Battle", "Meet them")
        rest(self.panel)
        do(self.panel, "scene", *deed)
        return do(self.panel, "hand", "Turns", "Take over their side")

    def switch_cards(self, *, real):
        tick(self.panel, REAL_DICE, real)

    def any_of(self, buttons):
        if buttons:
            press(self.panel, self.chance.choice(buttons))

    def choices(self):
        """Options, cards that open, and foes to aim at."""
        found = select(self.panel, "[data-option], button.rules-held, .rules-side button")
        return list(map(Control, found))

    def guess_a_card(self):
        """By a button that has been tampered with. It is a late one if the hand is covered."""
        self.seen["options"] = offered(self.panel) or self.seen.get("options", {})
        for key, button in list(self.seen["options"].items())[:1]:
            node, guess = copy(button.node), f"play {self.chance.choice(FULL_DECK)}"
            node["data-press"] = guess.join(node["data-press"].rsplit(key, 1))
            press(self.panel, Control(node))

    def type_cards(self, among):
        cards = self.chance.sample(among, min(len(among), self.chance.randint(1, 5)))
        for box in self.latest("textbox", "Which card is it?"):
            fill(self.panel, box, ", ".join(cards))
        self.ever_typed |= set(cards)
        at, earlier = self.typed
        self.typed = self.fight.position, cards + (earlier if at == self.fight.position else [])
        if self.chance.random() < 0.8:
            self.any_of(self.latest("button", "Use this card"))

    def interrupt(self):
        what, panel = self.chance.randrange(8), self.panel
        if what == 0:
            self.any_of(controls(panel, "button", re.compile("^Undo( this fight)?$")))
        elif what == 1:
            use_workspace(Workspace(Storage(current_workspace().storage.under("")), waits=False))
            self.panel, self.shared = self.kind(), False
        elif what == 2:
            self.switch_cards(real=not self.fight.position.real_dice)
        elif what == 3:
            self.type_cards(FULL_DECK)
        elif what == 4:
            self.guess_a_card()
        elif self.at_the_table:
            open_tab(
                hand := within(panel, "The game master's hand"),
                self.chance.choice(["Health", "Turns", "Turns"]),
            )
            self.any_of(deeds(hand))
        elif what == 5:
            self.begin()
        else:
            choose(panel, SECOND, "A person" if self.computer else "The computer")

    def step(self):
        before, roll = self.fight, self.chance.random()
        if not (before and (pending := before.pending)):
            self.allowed = None
            return self.begin()
        own_choice = False
        if roll < 0.15:
            self.interrupt()
            own_choice = self.is_an_answer_to(before)
        elif shows(self.panel, "Show my cards"):
            look(self.panel)
            self.allowed, self.looks = pending.side, self.looks + 1
        elif len(pending.among) > 2 and roll < 0.7:
            self.type_cards(pending.among)
        else:
            self.any_of(self.choices())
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
        shown = unescape(re.sub(f"{PUBLIC}|{EXAMPLES}", "", html(self.panel), flags=re.DOTALL))
        typed_at, typed = self.typed  # whoever is typing sees that, until the fight moves
        secret = (held[0] | held[1]) - own - set(typed if typed_at == self.fight.position else ())
        if pending.deal:  # and the cards that they typed, until that hand is full
            secret -= self.ever_typed & set(pending.deal.cards)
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
