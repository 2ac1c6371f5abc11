"""A sheet that a save holds several times is read once, and that never changes what it means."""

import pytest

from rules_lib import Pack, RulesError, pokedex, poketopia
from rules_lib.store.records import Writer, read

WRITTEN = Writer()(poketopia.Pokemon(species="Pikachu"))


def test_equal_sheets_are_read_once_and_unequal_ones_apart():
    first, again = (read(poketopia.Pokemon, dict(WRITTEN), "sheet") for _ in range(2))
    assert first is again
    assert read(poketopia.Pokemon, WRITTEN | {"name": "Zap"}, "sheet").name == "Zap"


def test_a_name_means_what_the_packs_now_in_use_say():
    written = WRITTEN | {"species": "Voltmouse"}
    for speed in (120, 30):
        made_up = pokedex.species("Pikachu").changed(name="Voltmouse", speed=speed)
        with Pack("Sparks", species=[made_up]).in_use():
            assert read(poketopia.Pokemon, written, "sheet").species.base_stats.speed == speed
    with pytest.raises(RulesError, match="Voltmouse"):
        read(poketopia.Pokemon, written, "sheet")
