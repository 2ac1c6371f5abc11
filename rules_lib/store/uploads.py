"""A file that a reader has chosen, as JSON values."""

import json

from rules_lib.engine.text.checks import RulesError

from .codes import MARK, code_in, read_code
from .codes import VERSION as LINK_VERSION
from .nesting import DEEPEST, is_too_deep
from .parcels import FORMAT as HANDED_OVER
from .records import Json, read

FORMAT = "tall-grass"
LARGEST_FILE = 20_000_000  # bytes, for a page. It exports a bigger store as several files


def check_size(size: int, largest: int = LARGEST_FILE) -> None:
    if size > largest:
        raise RulesError("file", f"is {size / 1e6:.1f} MB, and the limit is {largest / 1e6:g} MB.")


def _number(text: str) -> float:
    """Some programs write 3 as 3.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _text(data: bytes | str) -> str:
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RulesError("file", "is cut off, or is not text in UTF-8 or UTF-16.") from None
    return text.removeprefix("\ufeff")


def _json(text: str) -> Json:
    if is_too_deep(text):
        raise RulesError("file", f"holds a list that is far too big: more than {DEEPEST} deep.")
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise RulesError(
                "file", ("is not a saved file from this book: it is not JSON.")
            ) from None
        cut = error.pos >= len(error.doc.rstrip()) or not error.doc.rstrip().endswith("}")
        cause = "is cut off" if cut else f"is damaged ({error.msg.lower()})"
        raise RulesError("file", f"{cause} at line {error.lineno}.") from None
    except ValueError:
        raise RulesError("file", "holds a number that is far too big.") from None


def handed_over(
    data: bytes | str, wanted: str = "one that a table has handed over"
) -> dict[str, Json]:
    """What a hand-over file holds. A chat program may have made the file from a long link."""
    check_size(len(data))
    if MARK in (text := _text(data)) and not text.lstrip().startswith("{"):
        return read_code(code_in(text))
    if not text.lstrip().startswith("{"):
        raise RulesError("file", f"is not {wanted}.")
    file: dict[str, Json] = _json(text)
    if file.get("format") == FORMAT:
        raise RulesError(
            "file", "holds whole saved games. Import it on the page “Your saved games”."
        )
    if file.get("format") != HANDED_OVER:
        raise RulesError("file", f"is not {wanted}.")
    if read(int, file.get("version"), "version") > LINK_VERSION:
        raise RulesError("file", "comes from a newer edition of the book.")
    return file


def json_in(data: bytes | str) -> Json:
    return _json(_text(data))
