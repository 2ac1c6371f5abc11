"""Numbers and lists as people type them."""

import re
import unicodedata

_WHOLE = re.compile(r"[+-]?[0-9]{1,40}")
_DASHES = str.maketrans("−–—", "---")


def whole(text: str) -> int | str:
    """The number that someone typed, or their text if it is not one.

    >>> whole(" −3 "), whole("１２"), whole("1.5")
    (-3, 12, '1.5')
    """  # noqa: RUF002
    tidy = unicodedata.normalize("NFKC", text).translate(_DASHES).strip()
    return int(tidy) if _WHOLE.fullmatch(tidy) else text


def typed_face(text: str) -> int | str:
    """Percentile dice show 100 as "00"."""
    return 100 if text.strip() in ("00", "000") else whole(text)


def words(text: str) -> list[str]:
    """Split a typed list.

    >>> words("[3, 4;5 + 6]")
    ['3', '4', '5', '6']
    """
    return re.findall(r"[^\s,;+()\[\]]+", unicodedata.normalize("NFKC", text))
