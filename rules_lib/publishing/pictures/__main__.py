"""Usage: python -m rules_lib.publishing.pictures"""

from rules_lib.widgets.pictures.outlines import OUTLINES

from ..project import PACKAGE
from . import generate

if __name__ == "__main__":
    (PACKAGE / "widgets" / "pictures" / OUTLINES).write_bytes(generate().encode())
