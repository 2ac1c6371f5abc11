"""A Pokémon's or a trainer's card."""

from rules_lib.engine.parties.members import Member
from rules_lib.engine.rules.drawing import shape_svg
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import listed, signed
from rules_lib.pokedex import Species, Stat, Type, effectiveness, nature
from rules_lib.poketopia import Party, Pokemon, Rulings, Trainer
from rules_lib.poketopia.ready_made import NIA, partners
from rules_lib.poketopia.rules.attack import defence_modifier
from rules_lib.poketopia.rules.ranks import die_name, sides
from rules_lib.poketopia.rulings import BOOK
from rules_lib.poketopia.sheets.experience import Character
from rules_lib.poketopia.sheets.fighter import KINDS

from ..kit.buttons import fold
from ..kit.looks import member_look, portrait
from ..kit.picker import badges
from ..kit.sheets import facts, grouped, warnings
from ..kit.tokens import Look


def _rank(stat: Stat, rank: int) -> Html:
    """HP is a count, so a die's number of sides there would be taken for it."""
    figure, hint = tag("span.rules-no-die", "–"), die_name(rank)
    if stat is Stat.HP:
        figure, hint = tag("span.rules-no-die", rank), "to lose"
    elif rank:
        figure = shape_svg(sides(rank))
    words = tag("strong", f"Rank {rank}") + tag("span.rules-hint", hint)
    return tag("li", tag("span", stat.short), figure, words)


def _about(character: Character) -> dict[str, object]:
    if isinstance(character, Pokemon):
        kind = nature(character.nature)
        change = (
            f": +1 {kind.raises.label}, −1 {kind.lowers.label}"
            if kind.raises and kind.lowers
            else ""
        )
        return {"Species": character.name and character.entry.name, "Nature": kind.name + change}
    if isinstance(character, Trainer):
        social = vars(character.social) if character.social else {}
        return {
            "Weapon": character.weapon and f"+{character.weapon} Attack, counted above",
            "Social": ", ".join(
                f"{stat.title()}\N{NO-BREAK SPACE}{rank}" for stat, rank in social.items()
            ),
        }
    return {}


def ready_made(rulings: Rulings = BOOK) -> Html:
    return stack(
        fold(pair, card(who, rulings) + card(pokemon, rulings), key=who.name, is_open=who is NIA)
        for pair, (who, pokemon) in partners().items()
    )


def card(character: Character, rulings: Rulings = BOOK, look: Look | None = None) -> Html:
    fighter = character.fighter
    ranks = stack(_rank(stat, fighter.rank(stat)) for stat in Stat)
    modifiers = {t: defence_modifier(effectiveness(t, fighter.types), rulings) for t in Type}
    sizes = sorted({each for each in modifiers.values() if each})
    labels: dict[int | None, str] = {each: f"Defends at {signed(each)}" for each in sizes}
    attacks = {
        f"{kind.title()} attacks": badges(
            m.type for m in fighter.attacks if m.category is kind and m.type
        )
        for kind in KINDS
    }
    causes = listed(list(fighter.status_moves))
    lines = _about(character) | attacks | {"Can cause": causes.capitalize()}
    parts = stack(
        tag(
            "p.rules-sheet-name",
            portrait(character, look),
            fighter.name,
            " ",
            badges(fighter.types),
        ),
        tag("ul.rules-ranks", stack("", ranks, "")),
        warnings(character.warnings),
        facts(lines | grouped(modifiers, labels | {None: "Immune to"})),
    )
    return tag("div.rules-sheet", parts, "\n")


def ready_sheets() -> list[Character]:
    return [each for pair in partners().values() for each in pair]


def sheet_for(species: Species, _rulings: Rulings) -> Pokemon:
    return Pokemon(species=species)


def printed(party: Party, member: Member[Character]) -> Html:
    return card(member.sheet, party.rulings, member_look(member, party.members))
