"""Blank character sheets to print."""

from collections.abc import Iterable, Mapping

from rules_lib.engine.text.html import Html, markup
from rules_lib.games import GAMES
from rules_lib.pokedex import Stat

from ..kit.controls import fold
from ..kit.sheets import print_button


def _blanks(game: str) -> tuple[Mapping[str, Iterable[str]], Iterable[str]]:
    """The boxes for numbers, by group, and the lines to write on."""
    match game:
        case "core-roll":
            boxes: dict[str, Iterable[str]] = {
                "Stats: name each, and give it 0 to 4 dice": [" "] * 6
            }
            return boxes, ("Your Pokémon", "Its types", "Its moves", "Its traits", "Its Ability")
        case "opkrpg":
            from rules_lib.opkrpg.sheets.fighter import ATTRIBUTES

            boxes = {
                "Attributes": [*ATTRIBUTES.values(), "Empathy", "Intelligence", "Level"],
                "In a fight": ["Facedown", "Initiative", "Hit", "Dodge", "DU", "Total damage"],
            }
            return boxes, ("Skills", "Things that you carry")
        case "poketopia":
            from rules_lib.poketopia.rules.social import SOCIAL_STATS

            boxes = {"Ranks": [s.short for s in Stat], "Social stats": map(str.title, SOCIAL_STATS)}
            return boxes, ("Types and weapon", "Your Pokémon", "Balls", "Experience")
        case "mystery-dungeon":
            from rules_lib.mystery_dungeon.rules.points import ATTRIBUTES as SCORES
            from rules_lib.mystery_dungeon.rules.points import COMBAT_STATS, label

            boxes = {
                "Attributes": map(label, SCORES),
                "Combat": map(label, (*COMBAT_STATS, "initiative")),
                "So far": ["Level", "Experience", "Story points", "Money"],
            }
            return boxes, ("Species and types", "Moves", "Skills", "Qualities and defects", "Bag")
    from rules_lib.pokaymans.sheets.trainer import AREAS

    boxes = {f"{area} skills": map(str.title, skills) for area, skills in AREAS.items()}
    return boxes, ("Class and ability", "Badges", "Your Pokémon, the leader first")


def _blank_sheet(game: str) -> str:
    boxes, lines = _blanks(game)
    groups = "\n".join(
        f'<p class="rules-label">{title}</p><ul class="rules-boxes">'
        f"{''.join(f'<li>{markup(name)}</li>' for name in names)}</ul>"
        for title, names in boxes.items()
    )
    ruled = "\n".join(f'<p class="rules-ruled">{markup(line)}</p>' for line in (*lines, "Notes"))
    sheet = (
        f'<div class="rules-sheet game-{game}"><p class="rules-sheet-name">{GAMES[game].name}</p>'
        f'<p class="rules-ruled">Name</p>\n{groups}\n{ruled}</div>'
    )
    return fold(GAMES[game].name, f"<div>{sheet}{print_button()}</div>", key=game)


def blank_sheets() -> Html:
    return Html("\n".join(map(_blank_sheet, GAMES)))
