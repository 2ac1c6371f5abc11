"""The code after “#share=” in a link, which stands for one JSON object."""

import base64
import json
import re
import zlib

from rules_lib.engine.text.checks import RulesError

from .nesting import DEEPEST, is_too_deep
from .records import Json

VERSION = 3
MARK = "#share="
LONGEST_CODE = 200_000  # characters
LARGEST_UNPACKED = 1_000_000  # bytes
CHAT_MESSAGE = 2000  # the most characters that Discord takes
_ZLIB = b"x"  # its first byte, which no JSON begins with
# What wrapping, quoting and Markdown put inside a link
_ADDED = re.compile(r"^[ >]+|[\s\\\u00ad\u200b-\u200f\u2060\ufeff]", re.MULTILINE)


def _compact(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def write_code(parts: dict[str, Json], *, packed: bool = True) -> str:
    """Empty if it is too big to be opened. Only one that is not `packed` is the same everywhere."""
    data = text = _compact({"v": VERSION, **parts})
    if packed:
        data = zlib.compress(text, 9)
        data += bytes(3 - len(data) % 3)  # so it ends in “A”: chat programs drop a last “_” or “-”
    code = base64.urlsafe_b64encode(data).decode().rstrip("=")
    return code if len(code) <= LONGEST_CODE and len(text) <= LARGEST_UNPACKED else ""


def code_in(message: str) -> str:
    """The code in a link, or in a message with one. Words after it may be stuck to its end.

    >>> code_in("Look: <https://a.example/table.html%23share%3DeNo\\n> r_A>.")
    'eNor_A'
    """
    from urllib.parse import unquote  # slow to load, and few pages are opened by a link

    if len(message) > 2 * LONGEST_CODE:
        raise RulesError("it", f"is longer than {LONGEST_CODE:,} characters")
    text = _ADDED.sub("", unquote(unquote(message)))
    found: list[str] = re.findall(r"(?:#share=|^[<(\"']?(?=e[Ny]))([\w-]*)", text, re.ASCII)
    if not found:
        raise RulesError("it", f"has no “{MARK}” in it, so it is not a whole link from this book")
    return max(found, key=len)


def _unpacked(code: str) -> bytes:
    if len(code) > LONGEST_CODE:
        raise RulesError("it", f"is longer than {LONGEST_CODE:,} characters")
    data = base64.urlsafe_b64decode((code[:-1] if len(code) % 4 == 1 else code) + "==")
    if not data.startswith(_ZLIB):
        return data
    stream = zlib.decompressobj()
    if len(data := stream.decompress(data, LARGEST_UNPACKED + 1)) > LARGEST_UNPACKED:
        raise RulesError("it", f"unpacks to more than {LARGEST_UNPACKED // 10**6} MB")
    return data if stream.eof else b""


def read_code(code: str) -> dict[str, Json]:
    """Whatever follows the object is passed over."""
    try:
        text = _unpacked(code).decode(errors="surrogateescape")
        if is_too_deep(text):
            raise RulesError("it", f"has lists inside lists, more than {DEEPEST} deep")
        parts = json.JSONDecoder().raw_decode(text)[0]
        json.dumps(parts, ensure_ascii=False, allow_nan=False).encode()  # it can all be stored
    except RulesError:
        raise
    except (ValueError, zlib.error):
        raise RulesError("it", "is cut short or damaged") from None
    if not isinstance(parts, dict) or not isinstance(parts.get("v"), int):
        raise RulesError("it", "is damaged")
    if parts["v"] > VERSION:
        raise RulesError("it", "comes from a newer edition of the book")
    return parts
