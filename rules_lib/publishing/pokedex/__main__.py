"""Usage: python -m rules_lib.publishing.pokedex"""

from ..project import PACKAGE
from . import generate

if __name__ == "__main__":
    (PACKAGE / "pokedex" / "pokedex.json").write_bytes(generate().encode())
