"""A reader's own picture: a small JPEG with nothing in it but pixels, as a `data:` address."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256

from ..text.checks import RulesError

PHOTO_SIDE = 128  # pixels
PHOTO_BYTES = 5000
_PREFIX = "data:image/jpeg;base64,"
_LONGEST = len(_PREFIX) + 4 * (PHOTO_BYTES // 3 + 1)
_WANTED = f"a JPEG of at most {PHOTO_SIDE} pixels a side and {PHOTO_BYTES // 1000} kB"

# The markers that begin a JPEG's segments. Notes hold EXIF, a location, a thumbnail and such.
_START, _END, _SCAN = b"\xff\xd8", b"\xff\xd9", 0xDA
_FRAMES, _TABLES, _NOTES = {0xC0, 0xC1, 0xC2}, {0xC4, 0xDB, 0xDD}, {*range(0xE0, 0xF0), 0xFE}
_NEXT_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")


def _segments(jpeg: bytes) -> Iterator[bytes]:
    """Those between its start and its end. Raises ValueError."""
    if not jpeg.startswith(_START):
        raise ValueError
    at = len(_START)
    while not jpeg.startswith(_END, at):
        lead, marker, high, low = jpeg[at : at + 4]
        end = at + 2 + 256 * high + low
        if lead != 0xFF or end < at + 4:
            raise ValueError
        if marker == _SCAN and (after := _NEXT_MARKER.search(jpeg, end)):
            end = after.start()
        yield jpeg[at:end]
        at = end


def _only_pixels(jpeg: bytes) -> bytes:
    kept = [each for each in _segments(jpeg) if each[1] not in _NOTES]
    (frame,) = (each for each in kept if each[1] in _FRAMES)
    sides = int.from_bytes(frame[5:7]), int.from_bytes(frame[7:9])
    others = {each[1] for each in kept} - _FRAMES - _TABLES
    if others != {_SCAN} or not all(0 < side <= PHOTO_SIDE for side in sides):
        raise ValueError
    return b"".join([_START, *kept, _END])


def photo_from(encoded: str) -> str:
    """From a small JPEG in base64. Its notes are left out."""
    with suppress(ValueError):
        if len(encoded) <= _LONGEST and len(jpeg := b64decode(encoded)) <= PHOTO_BYTES:
            return _PREFIX + b64encode(_only_pixels(jpeg)).decode()
    raise RulesError("picture", f"must be {_WANTED}.")


def is_photo(picture: str) -> bool:
    return picture.startswith(_PREFIX)


@lru_cache(maxsize=256)  # a forecast copies its members thousands of times
def _is_sound(picture: str) -> bool:
    with suppress(RulesError):
        if is_photo(picture):
            return photo_from(picture.removeprefix(_PREFIX)) == picture
    return bool(re.fullmatch("[a-z0-9-]{0,60}", picture))


def check_picture(picture: object) -> str:
    """An icon's name, which may be one from a newer edition, or a photo."""
    if not (isinstance(picture, str) and len(picture) <= _LONGEST and _is_sound(picture)):
        raise RulesError("picture", f"must be an icon's name, or {_WANTED} that holds only pixels.")
    return picture


def stand_in(picture: str) -> str:
    """A short name for a photo, for where it will not fit. Any other picture is its own."""
    return f"photo-{sha256(picture.encode()).hexdigest()[:8]}" if is_photo(picture) else picture
