"""The starter dungeon, which only the DM should read."""

from rules_lib.engine.text.html import Html, markup, table
from rules_lib.engine.text.words import signed
from rules_lib.mystery_dungeon import Fighter, ready_made
from rules_lib.mystery_dungeon.rules.moves import damage_text

from ..kit.buttons import fold
from ..kit.sheets import facts

# Each room's place on the map, and what is in it
_ROOMS = {
    "1. Doorway": (
        160,
        265,
        "Sticky footprints lead inside. Tracking 12 shows that they go left, and that their "
        "owner is light and quick.",
    ),
    "2. Cap Garden": (
        55,
        185,
        "Two Paras tend glowing mushrooms. They let polite visitors by (Diplomacy 15), and "
        "give each an Oran Berry. They fight anyone who tramples the beds.",
    ),
    "3. Cold Stream": (
        265,
        185,
        "Crossing takes Swimming 12. Anyone who fails takes 1D6 damage, and is washed to room "
        "4. Search 15 finds a crack behind the waterfall.",
    ),
    "4. Snoring Hall": (
        160,
        110,
        "A Geodude sleeps in the far doorway, under three Zubat. Loud noise wakes them all. "
        "Psychology 12 shows that it only wants its nap, and would move for a snack.",
    ),
    "5. Hidden Nook": (
        265,
        35,
        "A chest holds a Resurrect Seed and 300 money. A crawlway leads on, so the party can "
        "take the thief by surprise.",
    ),
    "6. The Hoard": (
        105,
        35,
        "Sableye sits on a heap of shiny things, polishing the bell, with two Zubat. It took "
        "the bell because it was lonely, and nobody ever visits. Parley starts at 25, and "
        "falls to 15 once someone works that out.",
    ),
}
_PASSAGES = ((0, 1), (0, 2), (1, 3), (2, 3), (3, 5))
_SECRET_PASSAGES = ((2, 4), (4, 5))


def _map() -> str:
    spots = [(x, y) for x, y, _ in _ROOMS.values()]

    def lines(passages: tuple[tuple[int, int], ...]) -> str:
        return "".join("M{} {}L{} {}".format(*spots[a], *spots[b]) for a, b in passages)

    rooms = "".join(
        f'<rect x="{x - 52}" y="{y - 22}" width="104" height="44" rx="14"/>'
        f'<text x="{x}" y="{y + 5}">{name}</text>'
        for name, (x, y, _) in _ROOMS.items()
    )
    described = "1 leads to 2 and 3, both lead to 4, and 4 to 6. A secret way runs 3, 5, 6."
    return (
        f'<svg class="rules-map" viewBox="0 0 320 300" role="img" aria-label="Map. {described}">'
        f'<path d="{lines(_PASSAGES)}"/>'
        f'<path d="{lines(_SECRET_PASSAGES)}" stroke-dasharray="5 6"/>'
        f"{rooms}</svg><p>Dashed passages are secret.</p>"
    )


def _foe(foe: Fighter) -> tuple[object, ...]:
    scores = {"strength": foe.strength, "intelligence": foe.intelligence}
    attack = signed(max(foe.attack, foe.special_attack))
    moves = "; ".join(f"{move.name} ({damage_text(move, scores).lower()})" for move in foe.moves)
    return foe.name, (
        f"HP {foe.hp}, Initiative {foe.initiative}, Defense {signed(foe.defense)}, Special Defense "
        f"{signed(foe.special_defense)}, Save {signed(foe.save)}. Attacks at {attack}: "
        f"{moves.replace('d6', 'D6')}. Worth {foe.xp} XP."
    )


def secrets() -> Html:
    rooms = "\n".join(
        f"<p><strong>{name}.</strong> {markup(text)}</p>" for name, (_, _, text) in _ROOMS.items()
    )
    foes = table("The foes", ["Foe", "Its sheet"], map(_foe, ready_made.foes().values()))
    ending = {
        "Reward": "600 money each, and 8 story points. Add 2 for whoever was kind to Sableye.",
        "Next time": "The bell's clapper is missing. Sableye swears that it traded it to a "
        "masked stranger.",
    }
    inside = f'<div class="rules-sheet">{_map()}\n{rooms}\n{foes}\n{facts(ending)}</div>'
    return Html(fold("For the DM only: the map, the rooms and the foes", inside, key="dungeon"))
