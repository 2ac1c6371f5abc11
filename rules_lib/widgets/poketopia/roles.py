"""What a saved Pokémon or trainer brings to each panel that takes ranks."""

from collections.abc import Sequence

from rules_lib.play.form import Inputs
from rules_lib.pokedex import Move, Stat
from rules_lib.poketopia import Rulings
from rules_lib.poketopia.fight.combatant import attack_stat
from rules_lib.poketopia.rules.social import SOCIAL_STATS
from rules_lib.poketopia.sheets.experience import Character
from rules_lib.poketopia.sheets.fighter import kind_of
from rules_lib.poketopia.sheets.records import pokemon_record
from rules_lib.poketopia.solve.figures import guard, wild_ranks

from ..kit.roles import Picked, Role

ANYONE = ("pokemon", "trainer")


def _using(label: str) -> str:
    return "Using" if label == "You" else "They use"


def _moves(who: Character, _rulings: Rulings) -> dict[str, Move]:
    return {f"{move.name} ({kind_of(move)})": move for move in who.fighter.attacks}


def _rank(picked: Picked, stat: Stat) -> int:
    rank: int = picked.who.fighter.rank(stat)
    return rank


def _attacker(label: str, attack: str, defense: str = "", against: str = "") -> Role:
    def fill(picked: Picked) -> Inputs:
        other = picked.others.get(against)
        return {
            attack: _rank(picked, attack_stat(picked.use)),
            defense: guard(picked.who, other.use if other else None),
        }

    return Role(label, ANYONE, fill, uses=_moves, using=_using(label))


def _target(picked: Picked) -> Inputs:
    you = picked.others.get("you")
    inputs: Inputs = {"defense": guard(picked.who, you.use if you else None)}
    if you:
        inputs["effectiveness"] = float(picked.who.fighter.matchup(you.use))
    return inputs


def _with_a_stat(label: str, name: str, stats: Sequence[Stat]) -> Role:
    uses = {stat.label: stat for stat in stats}
    return Role(
        label,
        ANYONE,
        lambda picked: {name: _rank(picked, picked.use)},
        uses=lambda *_: uses,
        using=_using(label),
    )


def _speaker(label: str, name: str, **also: str) -> Role:
    return Role(
        label,
        ["trainer"],
        lambda picked: {name: getattr(picked.who.social, picked.use), **also},
        uses=lambda *_: {stat.title(): stat for stat in SOCIAL_STATS},
        using=_using(label),
    )


def _wild(picked: Picked) -> Inputs:
    return wild_ranks(picked.who) | {"species": pokemon_record(picked.who)["species"]}


def _sheet_in(label: str, **names: str) -> Role:
    def fill(picked: Picked) -> Inputs:
        record = pokemon_record(picked.who)
        return {name: record[part] for part, name in names.items()}

    return Role(label, ["pokemon"], fill)


ATTACK = {"you": _attacker("You", "attack"), "foe": Role("The foe", ANYONE, _target)}
COUNTER = {
    "you": _attacker("You", "attack", "defense", "foe"),
    "foe": _attacker("The attacker", "foe_attack", "foe_defense", "you"),
}
CONTEST = {
    "you": _with_a_stat("You", "rank", [Stat.ATTACK, Stat.SPECIAL_ATTACK]),
    "foe": _with_a_stat("The foe", "against", list(Stat)[1:]),
}
SOCIAL = {"you": _speaker("You", "rank"), "foe": _speaker("A person", "against", versus="person")}
INITIATIVE = {
    "you": Role("You", ANYONE, lambda picked: {"speed": _rank(picked, Stat.SPEED)}),
    "foe": Role("The foe", ANYONE, lambda picked: {"foe_speed": _rank(picked, Stat.SPEED)}),
}
CAPTURE = {"wild": Role("Throw at", ["pokemon"], _wild)}
OPTIONS = {
    "you": _sheet_in("You", nature="nature", species="species", bought="bought"),
    "foe": _sheet_in("The foe", nature="foe_nature", species="foe", bought="foe_bought"),
}
