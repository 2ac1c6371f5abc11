"""A trainer's card, and a Pokémon's."""

from rules_lib import pokedex
from rules_lib.engine.parties.members import Member
from rules_lib.engine.rules.cards import Suit
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import count, listed
from rules_lib.pokaymans import Party, Pokemon, Rulings, Trainer
from rules_lib.pokaymans.fight.team import first_affection
from rules_lib.pokaymans.ready_made import PARTNERS, TRAINERS
from rules_lib.pokaymans.rules.moves import POSES, described, effect_text
from rules_lib.pokaymans.sheets.fighter import STATS
from rules_lib.pokaymans.sheets.trainer import ABILITIES, AREAS
from rules_lib.pokedex import Species

from ..kit.looks import member_look, portrait
from ..kit.picker import badges
from ..kit.sheets import facts
from ..kit.tokens import Look

_SHORT = {"special_attack": "Sp. Atk", "special_defense": "Sp. Def"}


def _figures(values: dict[str, int]) -> Html:
    items = join(tag("li", tag("span", label), tag("b", n)) for label, n in values.items())
    return tag("ul.rules-ranks.rules-figures.rules-fours", items)


def _sheet(name: str, *parts: str) -> Html:
    return tag("div.rules-sheet", stack(tag("p.rules-sheet-name", name), parts, ""))


def spare_points(trainer: Trainer) -> str:
    left = trainer.points_left
    spare = [count(left[area], f"{area} point") for area in AREAS if left[area]]
    spare += [f"{count(left['badges'], 'point')} from badges"] * bool(left["badges"])
    state = f"has {listed(spare)} to spend" if spare else "has spent every point"
    return f"{trainer.name} {state}."


def trainer_sheet(trainer: Trainer, look: Look | None = None) -> Html:
    skills = (_figures({s.title(): trainer.level(s) for s in area}) for area in AREAS.values())
    ability, text = ABILITIES[trainer.class_]
    later = trainer.abilities_due - 1
    lines = {
        "Class": trainer.class_.title(),
        "Badges": trainer.badges,
        ability: text,
        "Also earned": later and f"{count(later, 'ability', 'abilities')}, not yet written",
    }
    return _sheet(portrait(trainer, look) + trainer.name, *skills, facts(lines))


def pokemon_sheet(
    pokemon: Pokemon, rulings: Rulings, affection: int | None = None, look: Look | None = None
) -> Html:
    affection = first_affection(rulings) if affection is None else affection
    fighter, weight = pokemon.fighter(rulings=rulings), pokemon.entry.weight
    stats = {_SHORT.get(s, label): getattr(fighter, s) for s, label in STATS.items()}
    moves = {
        f"{suit.sign}\ufe0e {suit.title()}": f"{move.name}: {described(move)}"
        for suit in Suit
        for move in [fighter.moves[suit]]
    }
    poses = (POSES[pokedex.Type(kind)] for kind in fighter.types)
    lines = {
        "Species": pokemon.name and pokemon.entry.name,
        "Badges": pokemon.badges,
        "HP": fighter.hp(rulings=rulings),
        "Affection": f"{affection} of {rulings.most_affection}",
        "Nature": pokemon.nature,
        "Weight": weight and f"{weight:g} kg",
    }
    joker = {"Joker": listed([f"{name} ({effect_text(does)})" for name, does in poses], "or")}
    name = join(portrait(pokemon, look), fighter.name, " ", badges(fighter.types))
    return _sheet(name, _figures(stats), facts(lines | moves | joker))


def ready_sheets() -> list[Pokemon | Trainer]:
    return [
        each
        for name, (species, nature) in PARTNERS.items()
        for each in (TRAINERS[name], Pokemon(species=species, nature=nature))
    ]


def sheet_for(species: Species, _rulings: Rulings) -> Pokemon:
    return Pokemon(species=species)


def printed(party: Party, member: Member[Pokemon | Trainer]) -> Html:
    look = member_look(member, party.members)
    if isinstance(member.sheet, Trainer):
        return trainer_sheet(member.sheet, look)
    return pokemon_sheet(member.sheet, party.rulings, party.affection(member), look)
