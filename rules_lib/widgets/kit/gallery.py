"""A control for choosing a token: a gallery with a search, or a picture of the reader's own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TypedDict

from rules_lib import pokedex
from rules_lib.engine.parties.photos import (
    PHOTO_BYTES,
    PHOTO_SIDE,
    check_picture,
    is_photo,
    photo_from,
)
from rules_lib.engine.text.checks import LONGEST_NAME, RulesError, quoted
from rules_lib.engine.text.html import Attributes, Html, join, tag
from rules_lib.engine.text.names import folded
from rules_lib.engine.text.words import contained, count, when
from rules_lib.pokedex.creatures import candidates
from rules_lib.store.records import Json

from ..pictures.catalogue import by_word, emblem_of, searches
from .buttons import chip
from .controls import Control
from .sentences import alert
from .tokens import Look, anyones_icons, look_of, token

LARGEST_PHOTO = 50_000_000  # bytes, before it is shrunk
_AT_A_TIME = 36  # each picture on show is fetched
_MINE = "my-own"  # stands for the photo, which is too long to send back


class Browsing(TypedDict):
    """`picture` is the answer, ready to be a member's. The rest is where the reader has got to."""

    picture: str
    photo: str  # it stays on offer while others are tried
    search: str
    shown: int
    trouble: str


def _meant(search: str, labels: Mapping[str, str]) -> Iterator[str]:
    """The icons for a label, a kind of animal, a job, a type or a species. The best come first."""
    text = folded(search)
    for word in (text, text.removesuffix("s") or text):
        for icon, label in labels.items():
            if any(folded(each).startswith(word) for each in (label, *label.split())):
                yield icon
        for kind, icons in searches().items():
            yield from icons if kind.startswith(word) else ()
        for section in ("people", "made-up"):
            yield from (icon for each, icon in by_word(section).items() if each.startswith(word))
    for name in candidates(search):
        if folded(name).startswith(text):
            yield look_of(name).icon
    if text in by_word("types"):
        yield from (emblem_of(s).icon for s in pokedex.all_species() if s.types[0] == text)


def _photo_in(file: Json) -> str:
    """`file` is what front/photo.js made of the reader's. It has no `data` if it could not."""
    match file:
        case {"data": str(data)} if data:
            return photo_from(data)
        case {"size": 0}:
            problem = "is empty."
        case {"size": int(size)} if size > LARGEST_PHOTO:
            problem = f"is over {LARGEST_PHOTO // 10**6} MB, which is too big. Try a smaller one."
        case {"type": str(kind)} if kind.startswith("image/"):
            problem = (
                "is a picture that this browser cannot read. It may be damaged, or of a kind "
                "such as HEIC. Try a screenshot of it."
            )
        case _:
            problem = "is not a picture. Choose a photo or a drawing, such as a JPEG or a PNG."
    raise RulesError("file", problem)


@dataclass(frozen=True)
class Gallery(Control):
    """Its `default` is a member's picture, and the answer is the "picture" of its value.

    `options` are icons with their labels, and more than a boxful get a search. They are drawn in
    the colours of `look`. If that is its `own`, it is on offer too, as the picture "".
    """

    options: Mapping[str, str] = field(default_factory=anyones_icons)
    _: KW_ONLY
    look: Look = field(default_factory=lambda: Look("character", ["water"]))
    own: bool = False
    photos: bool = True

    _style = "rules-wide rules-gallery"

    def read(self, entry: Json) -> Browsing:
        given = entry if isinstance(entry, Mapping) else {"picture": entry}
        try:
            picture, photo = (check_picture(given.get(k, "")) for k in ("picture", "photo"))
        except RulesError as error:
            raise RulesError(self.name, error.problem) from None
        if not (picture in self.options or picture in ("", self.default) or is_photo(picture)):
            raise RulesError(self.name, f"must be one of the pictures, not {quoted(picture)}.")
        shown = given.get("shown")
        return Browsing(
            picture=picture,
            photo=next(filter(is_photo, (picture, photo)), ""),
            search=contained(str(given.get("search", ""))[:LONGEST_NAME]),
            shown=shown if isinstance(shown, int) and shown > 0 else _AT_A_TIME,
            trouble=str(given.get("trouble", "")),
        )

    def edit(self, draft: Json, path: Sequence[str], entry: object) -> Json:
        now = draft | {"trouble": ""}
        match path:
            case ["search", *_]:
                return now | {"search": str(entry), "shown": _AT_A_TIME}
            case ["more"]:
                return now | {"shown": now["shown"] + _AT_A_TIME}
            case ["file"]:
                # A file that will not do costs nothing that was chosen before it.
                try:
                    return now | {"picture": _photo_in(entry)}
                except RulesError as error:
                    return now | {"trouble": f"That {error}"}
        return now | {"picture": now["photo"] if entry == _MINE else str(entry)}

    def _found(self, search: str) -> list[str]:
        meant = _meant(search, self.options) if folded(search) else self.options
        return [each for each in dict.fromkeys(meant) if each in self.options]

    def _tiles(self, now: Browsing, icons: Sequence[str], attributes: Attributes) -> Html:
        """One that is chosen and not among the `icons` comes last, so that none moves."""
        labels = {"": "Its own"} if self.own and not now["search"] else {}
        labels |= {now["photo"]: "My picture"} if now["photo"] else {}
        labels |= {each: self.options[each] for each in icons}
        if icons and (picture := now["picture"]) in self.options:
            labels.setdefault(picture, self.options[picture])

        def tile(picture: str, label: str) -> Html:
            value = _MINE if is_photo(picture) else picture
            own = {"name": f"one-of.{self.name}", "checked": picture == now["picture"]}
            radio = tag("input", type="radio", **attributes, **own, value=value)
            drawn = token(self.look.chosen(picture))
            return tag("label.rules-tile", radio, drawn, tag("span", label), data_key=value)

        return join(tile(*each) for each in labels.items())

    def _search_box(self, search: str, found: int) -> Html:
        plain = {"spellcheck": "false", "autocapitalize": "off", "maxlength": LONGEST_NAME}
        named = {"data_name": f"{self.name}/search", "aria_label": "Search the pictures"}
        hint = "Search: bird, ninja, Eevee…"
        box = tag(
            "input",
            type="search",
            **named,
            **plain,
            value=search,
            placeholder=hint,
            data_filters=True,
        )
        none = "No picture goes by that word. Try an animal, a job or a Pokémon."
        return box + tag("p.rules-hint", count(found, "picture") if found else none, role="status")

    def _file_box(self, trouble: str) -> Html:
        limits = {"data_most": LARGEST_PHOTO, "data_side": PHOTO_SIDE, "data_bytes": PHOTO_BYTES}
        box = tag("input", type="file", accept="image/*", data_name=f"{self.name}/file", **limits)
        about = (
            "A photo of a drawing works well. "
            f"It is shrunk on this device, to {PHOTO_BYTES // 1000} kB at most."
        )
        return join(
            alert(trouble),
            tag("label.rules-chip", box, tag("span", "Add my own picture")),
            tag("p.rules-hint", about),
        )

    def _inner(self, shown: Browsing, attributes: Attributes) -> Html:
        search, found = shown["search"], self._found(shown["search"])
        more = when(found[shown["shown"] :], chip(f"{self.name}/more", "yes", "More pictures"))
        tiles = self._tiles(shown, found[: shown["shown"]], attributes)
        searched = len(self.options) > _AT_A_TIME
        # A new key gives a new box, which is scrolled to its top.
        key = search + shown["photo"][-40:]
        return tag(
            "fieldset",
            self._label("legend"),
            self._search_box(search, len(found)) if searched else Html(),
            tag(f"div.rules-tiles{when(searched, ' rules-tiles-many')}", tiles, more, data_key=key),
            self._file_box(shown["trouble"]) if self.photos else Html(),
            data_show=searched,
        )
