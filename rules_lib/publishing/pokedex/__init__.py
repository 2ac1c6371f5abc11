"""Makes the Pokédex's data file from the pinned @pkmn/dex."""

import shutil
from pathlib import Path

from .. import node
from ..project import PublishingError, work_folder

__all__: list[str] = []
_HERE = Path(__file__).parent


def generate() -> str:
    tools = work_folder() / "_build" / "pokedex"
    node.install_packages(_HERE, tools, "Pokémon Showdown's data")
    shutil.copyfile(_HERE / "generate.mjs", tools / "generate.mjs")
    done = node.run("node", "generate.mjs", folder=tools)
    if done.returncode:
        raise PublishingError(f"The Pokédex was not generated: {done.stderr}")
    return done.stdout
