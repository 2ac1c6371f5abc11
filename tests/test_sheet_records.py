"""Every kind of sheet goes to a form's record and back."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rules_lib import core_roll, opkrpg, pokaymans, poketopia
from rules_lib import mystery_dungeon as dungeon
from rules_lib.core_roll.ready_made import partners
from rules_lib.engine.parties.members import Member
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon.ready_made import explorers, foes
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.pokedex import Species, Stats
from rules_lib.poketopia.ready_made import NIA, PARTNERS
from rules_lib.store.members import MemberWriter
from rules_lib.widgets.saves.catalogue import sheets

PARTS = json.loads((Path(__file__).parent / "store/v1/sheets.json").read_text("utf-8"))
MUDKIT = Species(
    name="Mudkit",
    types=["ground", "water"],
    base_stats=Stats.of(50, 70, 40, 30, 40, 9),
    moves=["Dig", "Bubble"],
)
MOVES = [
    replace(dungeon.Move.converted("Tackle"), ginseng=True),
    dungeon.Move.converted("Ember", damage_dice=3, effects=[]),
    dungeon.Move(name="Mud Pie", type="ground", damage_dice=2, effects=["DM: sticky, and warm"]),
    dungeon.Move(name="Growl", type="dark", category="status", effects="Defense -3"),
]
ITEMS = ["TM Surf", "Oran Berry (heals 5)", "Wand (weapon 2; size 3; price 900)", "Orb (DM)"]
CARRYING = {
    "moves": MOVES,
    "links": ["Tackle + Mud Pie"],
    "bag": dungeon.Bag(items=ITEMS, hands=["Stick"]),
}
SHEETS = {
    "core-roll/trainer": [
        *(trainer for trainer, _ in partners()),
        core_roll.Trainer(name="Odd", stats={"Wits": 0, "Daring": 4}, moves=["Quick Throw"]),
    ],
    "core-roll/pokemon": [
        *(pokemon for _, pokemon in partners()),
        core_roll.Pokemon(species=MUDKIT, name="Pud"),
    ],
    "opkrpg/fighter": [
        *READY_MADE.values(),
        opkrpg.Fighter(name="Odd", du=7, paralysed=True, acrobatics=1),
    ],
    "poketopia/pokemon": [
        *(poketopia.Pokemon(species=s, nature=n) for s, n in PARTNERS.values()),
        poketopia.Pokemon(species=MUDKIT, name="Pud", xp=9, bought=Stats(speed=2)),
    ],
    "poketopia/trainer": [
        *PARTNERS,
        replace(NIA, types=["ghost", "fire"], weapon=2, bought=Stats(hp=1)),
        replace(NIA, social=replace(NIA.social, cunning=6)),
    ],
    "mystery-dungeon/explorer": [
        *explorers().values(),
        replace(
            dungeon.Explorer.quick(MUDKIT),
            skills=["Cooking (Dex + Int) +2", "Search"],
            totals={"hp": 40, "save": 0},
            trained={"will": 1},
            gains={"attack": 2},
            stored=ITEMS,
            stage=2,
            banked=30,
            refused_evolution=True,
            **CARRYING,
        ),
    ],
    "mystery-dungeon/foe": [
        *foes().values(),
        dungeon.Fighter(hp=9, types=["bug", "ice"], throwing=-2, **CARRYING),
    ],
    "pokaymans/pokemon": [
        pokaymans.Pokemon(species="Pikachu", nature="timid").level_up("2d", "3c", "5h"),
        pokaymans.Pokemon(
            species=MUDKIT, name="Pud", clubs="Dig", hearts="Surf", diamonds="Ember", spades="Growl"
        ),
    ],
    "pokaymans/trainer": [*TRAINERS.values(), replace(TRAINERS["Kit"], badges=4)],
}
KINDS = [(game, name) for game in GAMES.values() for name in game.kinds]
each_kind = pytest.mark.parametrize(
    ("game", "name"), KINDS, ids=[f"{game.slug}/{name}" for game, name in KINDS]
)


def test_the_kinds_are_the_stored_ones():
    assert {f"{game.slug}/{name}" for game, name in KINDS} == SHEETS.keys() >= PARTS.keys()


@each_kind
def test_a_sheet_is_made_again_from_its_record(game, name):
    kind = game.kinds[name]
    for sheet in SHEETS[f"{game.slug}/{name}"]:
        assert isinstance(sheet, kind.type)
        assert kind.make(kind.record(sheet), game.rulings()) == sheet


@each_kind
def test_a_record_is_plain_json_just_as_the_controls_read_it(game, name):
    key = f"{game.slug}/{name}"
    for record in map(game.kinds[name].record, SHEETS[key]):
        assert record.keys() >= {part for part in PARTS.get(key, ()) if "/" not in part}
        assert repr(json.loads(json.dumps(record))) == repr(record)  # an enum equals its string
        assert sheets(game.slug)[name].read(record) == record


def test_a_trainer_with_no_social_stats_is_given_none():
    kind, plain = GAMES["poketopia"].kinds["trainer"], replace(NIA, social=None)
    assert kind.make(kind.record(plain), poketopia.Rulings()) == plain


@pytest.mark.parametrize("dice", [1, 2])
def test_a_move_keeps_its_dice_under_another_ruling(dice):
    kind, rulings = GAMES["mystery-dungeon"].kinds["explorer"], dungeon.Rulings(power_gaps="up")
    in_a_gap = dungeon.Move.converted("Razor Leaf", damage_dice=dice)
    explorer = replace(dungeon.Explorer.quick("Oddish", rulings=rulings), moves=[in_a_gap])
    assert kind.make(kind.record(explorer), rulings) == explorer


@each_kind
def test_a_member_is_stored_whole(game, name):
    sheets = [game.kinds[name].blank(), *SHEETS[f"{game.slug}/{name}"]]
    members = [Member(f"m{n}", sheet, wounds=n, marks={"x": n}) for n, sheet in enumerate(sheets)]
    text = json.dumps(MemberWriter(game).write(members))
    assert MemberWriter(game).read(json.loads(text)) == members
