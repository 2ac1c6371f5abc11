"""The search's answers for each species, move and type. Each opens its panel on that entry."""

from collections.abc import Iterator

from rules_lib.engine.text.words import listed
from rules_lib.play.addresses import opening
from rules_lib.pokedex import Move, Species, Type, all_species, effectiveness

from .answers import Answer
from .books import Book

_POKEDEX, _TYPES = "book/reference/pokedex", "book/reference/types"
_ASKED_OF_A_TYPE = ("what beats", "good against", "strong against", "weak to", "weakness of")


def _opening(page: str, panel: str, **inputs: str) -> str:
    return f"{page}.html{opening(f'reference.{panel}', inputs)}"


def _species(one: Species) -> Answer:
    said = [f"{listed([each.title() for each in one.types])} type."]
    if one.evolves_from:
        said.append(f"It evolves from {one.evolves_from.name}.")
    match one.evolutions:
        case [only] if only.level:
            said.append(f"It evolves into {only.into} at level {only.level}.")
        case [_, *_]:
            said.append(f"It evolves into {listed([each.into for each in one.evolutions], 'or')}.")
    address = _opening(_POKEDEX, "species", species=one.name)
    return Answer("species", "", one.name, " ".join(said), address)


def _move(move: Move, learner: Species) -> Answer:
    power = f", power {move.power}" if move.power else ""
    said = f"{(move.type or '').title()} type, {move.category}{power}. {learner.name} learns it."
    address = _opening(_POKEDEX, "species", species=learner.name)
    return Answer("move", "", move.name, said, address)


def _type(kind: Type) -> Answer:
    weak = [each.title() for each in Type if effectiveness(each, kind) > 1]
    strong = [each.title() for each in Type if effectiveness(kind, each) > 1]
    said = f"It is weak to {listed(weak)}. It is strong against {listed(strong) or 'nothing'}."
    address = _opening(_TYPES, "matchup", attack=kind.value)
    asked = ", ".join(f"{each} {kind}" for each in _ASKED_OF_A_TYPE)
    return Answer("type", "", f"{kind.title()} type", said, address, asked)


def pokedex_answers(book: Book) -> Iterator[Answer]:
    pages = book.pages()
    if book.source / f"{_POKEDEX}.ipynb" in pages:
        yield from map(_species, all_species())
        learners = {move: one for one in reversed(all_species()) for move in one.moves}
        yield from (_move(move, one) for move, one in learners.items())
    if book.source / f"{_TYPES}.ipynb" in pages:
        yield from map(_type, Type)
