"""Each kind of sheet, to and from the plain record that a form holds."""

from contextlib import suppress
from dataclasses import replace

from rules_lib import pokedex
from rules_lib.engine.parties.sheets import Parts, SheetKind
from rules_lib.engine.text.checks import RulesError
from rules_lib.pokedex import Category
from rules_lib.pokedex.records import picked, species_record, types_in, types_record

from ..rules.effects import effect
from ..rules.items import BAG_SIZE, Bag
from ..rules.moves import Move
from ..rules.points import ATTRIBUTES
from ..rulings import BOOK, Rulings
from .explorer import TOTALS, Explorer
from .fighter import FIGURES, Fighter

FIRST_MONEY = 500
_NONE = "none"  # no effects at all, because a blank asks for our suggestions
_AS_THEY_ARE = (
    *("level", "name", "player", "sex", "job", "attitude", "money", "xp", "story_points"),
    *("skills_bought", "banked", "stage", "refused_evolution"),
)
_POINTS = ("attributes", "species_bonus", "level_points", "trained", "gains")
_LISTS = ("qualities", "defects", "skills", "stored")
_FOE_FIGURES = ("name", "hp", *FIGURES, "xp")


def effect_or_none(written: str) -> object:
    return _NONE if written.strip().casefold() == _NONE else effect(written)


def move_from(row: Parts, rulings: Rulings) -> Move:
    """A move from the Pokédex with any edits, or a new one once it has a type and a kind."""
    edits = {name: row[name] for name in ("type", "category") if row[name]}
    try:
        source = replace(pokedex.move(row["name"]), **edits)
    except RulesError as error:
        if len(edits) < 2:
            hint = " To make one up, give it a type and a kind."
            raise RulesError("move", error.problem + hint) from None
        source = pokedex.Move(name=row["name"], **edits)
    if source.category is Category.STATUS:
        source = replace(source, power=None)
    effects = [each for each in row["effects"] if each != _NONE] if row["effects"] else None
    move = Move.converted(source, damage_dice=row["damage_dice"], effects=effects, rulings=rulings)
    return replace(move, ginseng=row["ginseng"])


def _move_record(move: Move, rulings: Rulings) -> dict[str, object]:
    """Edits are left blank if the name alone gives this move, by the book and at this table."""
    row: dict[str, object] = {"name": move.name, "ginseng": move.ginseng}
    with suppress(RulesError):
        plain = replace(move, ginseng=False)
        if all(Move.converted(move.name, rulings=each) == plain for each in (BOOK, rulings)):
            return row | {"damage_dice": None, "type": None, "category": None, "effects": []}
    return row | {
        "damage_dice": move.damage_dice,
        "type": move.type and str(move.type),
        "category": str(move.category),
        "effects": [str(each) for each in move.effects] or [_NONE],
    }


def _carried(sheet: Explorer | Fighter, rulings: Rulings) -> dict[str, object]:
    return {
        "moves": [_move_record(move, rulings) for move in sheet.moves],
        "links": [" + ".join(link) for link in sheet.links],
        "items": [str(each) for each in sheet.bag.items],
        "hands": [str(each) for each in sheet.bag.hands],
    }


def explorer_from(parts: Parts, rulings: Rulings) -> Explorer:
    return Explorer(
        species=picked(parts["species"]),
        totals={name: total for name, total in parts["totals"].items() if total is not None},
        bag=Bag(size=parts["bag_size"], items=parts["items"], hands=parts["hands"]),
        moves=[move_from(row, rulings) for row in parts["moves"]],
        rulings=rulings,
        offered=parts.get("offered", ()),
        **{name: parts[name] for name in (*_AS_THEY_ARE, *_POINTS, *_LISTS, "links")},
    )


def explorer_record(explorer: Explorer) -> dict[str, object]:
    return {
        "species": species_record(explorer.entry),
        "totals": {name: explorer.totals.get(name) for name in TOTALS},
        "bag_size": explorer.bag.size,
        "offered": list(explorer.offered),
        **_carried(explorer, explorer.rulings),
        **{name: getattr(explorer, name) for name in _AS_THEY_ARE},
        **{name: dict(getattr(explorer, name)) for name in _POINTS},
        **{name: [str(each) for each in getattr(explorer, name)] for name in _LISTS},
    }


def foe_from(parts: Parts, rulings: Rulings) -> Fighter:
    """Its form has no bag size, so it has the usual bag if all that it carries fits."""
    bag = Bag(size=BAG_SIZE.high, items=parts["items"], hands=parts["hands"])
    if sum(each.size for each in bag.everything) <= Bag().size:
        bag = Bag(items=bag.items, hands=bag.hands)
    return Fighter(
        types=types_in(parts),
        bag=bag,
        moves=[move_from(row, rulings) for row in parts["moves"]],
        **{name: parts[name] for name in (*_FOE_FIGURES, "links")},
    )


def foe_record(foe: Fighter) -> dict[str, object]:
    figures = {name: getattr(foe, name) for name in _FOE_FIGURES}
    return figures | types_record(foe.types) | _carried(foe, BOOK)


def blank_explorer(species: pokedex.Species | str) -> Explorer:
    attributes = {name: score for score, name in enumerate(ATTRIBUTES)}
    return Explorer(species=species, attributes=attributes, money=FIRST_MONEY)


KINDS = {
    "explorer": SheetKind(
        Explorer, explorer_from, explorer_record, lambda: blank_explorer("Eevee")
    ),
    "foe": SheetKind(
        Fighter,
        foe_from,
        foe_record,
        lambda: Fighter(name="Foe", hp=12, types=["normal"]),
        benched=True,
    ),
}
