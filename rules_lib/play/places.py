"""Where a fight takes place."""

from rules_lib.pokedex.creatures import Species, mentioned
from rules_lib.pokedex.habitats import PLACES, home_of
from rules_lib.store.campaign import FightScene

OUTDOORS = "meadow"


def species_in(name: str, sheet: object) -> list[str]:
    """A sheet knows the species behind a nickname."""
    species = getattr(sheet, "species", None) or name
    return [species.name] if isinstance(species, Species) else [s.name for s in mentioned(species)]


def place_of(scene: FightScene) -> str:
    """One of `PLACES`: the one that it was given, or else where most of its foes live."""
    if scene.place in PLACES:
        return scene.place
    stakes, foes = scene.fight.position.stakes, scene.fight.view().sides[1].fighters
    sheets = {id: each.sheet for id, each in stakes.cast.items()} if stakes else {}
    species = [each for foe in foes for each in species_in(foe.name, sheets.get(foe.id))]
    return home_of(species) or ("town" if foes and not species else OUTDOORS)
