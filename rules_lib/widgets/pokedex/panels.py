"""Looking up a species, and a type matchup."""

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.html import BR, Html, join, table, tag
from rules_lib.engine.text.words import listed
from rules_lib.games import Topic
from rules_lib.pokedex import Evolution, Species, Stat, Type, effectiveness
from rules_lib.pokedex.records import picked
from rules_lib.pokedex.types import MATCHUPS

from ..kit.buttons import fold
from ..kit.controls import Select
from ..kit.panel import Panel
from ..kit.part import Part
from ..kit.picker import TYPES, SpeciesPicker, badges, species_chip
from ..kit.sentences import sentence
from ..kit.sheets import facts, grouped
from ..kit.tokens import look_of, token

GAME = Topic("reference", "Pokédex")
_TIMES = {float(times): name for times, name in MATCHUPS.items()}
_HOW = {
    4: "hits {} four times as hard",
    2: "hits {} twice as hard",
    1: "hits {} as hard as usual",
    0.5: "hits {} half as hard",
    0.25: "hits {} a quarter as hard",
    0: "cannot touch {}",
}


def _a(word: str) -> str:
    return f"{'an' if word[0] in 'AEIOU' else 'a'} {word}"


def _how(evolution: Evolution) -> str:
    if evolution.item:
        return f"{evolution.into} ({evolution.item})"
    return f"{evolution.into} (level {evolution.level})" if evolution.level else evolution.into


def _weaknesses(species: Species) -> Html:
    hits = {each: float(effectiveness(each, species.types)) for each in Type}
    labels = {times: f"Takes {name}" for times, name in _TIMES.items() if times != 1}
    return facts(grouped(hits, labels))


class _PokedexPanel(Panel):
    _game, _shared = GAME, True

    def _make_parts(self) -> list[Part]:
        parts = super()._make_parts()
        if link := self._work.link:
            link.announced = False  # a look-up has no work or rulings of the reader's to go back to
        return parts

    def _work_out(self, inputs: Parts) -> None:
        self._species = picked(inputs["species"])

    def _beside_token(self, words: str) -> Html:
        picture = token(look_of(self._species), "large")
        return tag("div.rules-portrait", picture, tag("div", words))


class SpeciesPanel(_PokedexPanel):
    """One species' entry."""

    _slug, _title = "species", "Look up a Pokémon"
    _layout = (SpeciesPicker("species", "Pokémon", "Pikachu"),)

    def _lead(self) -> Html:
        species = self._species
        kind = _a(listed([each.title() for each in species.types]))
        which = f"number {species.number}" if species.number else "your own species"
        return self._beside_token(sentence(f"{species.name} is {which}, {kind} type."))

    def _body(self) -> Html:
        species, usual = self._species, self._species.form_of
        parent = None if usual else species.evolves_from
        others = [each for each in (usual or species).forms if each is not species]

        def bar(base: int) -> Html:
            style = f"--left:{min(100, round(base / 2))};--pips:1"
            meter = tag("span.rules-meter", style=style)
            return tag("span.rules-base", base, " ", meter)

        into = join(
            species_chip("species", each.into, _how(each)) for each in species.all_evolutions
        )
        entry = {stat.label: bar(species.base_stats[stat]) for stat in Stat} | {
            "Weight": f"{species.weight:g} kg" if species.weight else "",
            "Abilities": ", ".join(species.abilities),
            "Evolves from": species_chip("species", parent.name) if parent else Html(),
            "Evolves into": into,
            "A form of": species_chip("species", usual.name) if usual else Html(),
            "Other forms": join(species_chip("species", each.name) for each in others),
        }
        return facts(entry)

    def _small_print(self) -> Html:
        species = self._species
        rows = (
            (
                level or "Evolving",
                join(move.name, BR, badges([move.type or ""])),
                move.category.title(),
                move.power or "–",
            )
            for level, move in zip(species.move_levels, species.moves, strict=True)
        )
        moves = table("Moves that it learns", ["Level", "Move", "Kind", "Power"], rows)
        return fold("Moves", moves, key="moves") + fold(
            "Weaknesses", _weaknesses(species), key="types"
        )


class MatchupPanel(_PokedexPanel):
    """One attacking type against one species, and then all the others."""

    _slug, _title = "matchup", "Check a matchup"
    _layout = (
        Select("attack", "The attack's type", "water", TYPES),
        SpeciesPicker("species", "The defender", "Geodude"),
    )

    def _lead(self) -> Html:
        species, attack = self._species, self._inputs["attack"]
        how = _HOW[float(effectiveness(attack, species.types))].format(species.name)
        each = (f"{_TIMES[float(effectiveness(attack, t))]} on {t.title()}" for t in species.types)
        return self._beside_token(
            sentence(f"A{_a(attack.title())[1:]} attack {how}.")
            + sentence(f"It is {listed(list(each))}.", "rules-detail")
        )

    def _body(self) -> Html:
        return _weaknesses(self._species)
