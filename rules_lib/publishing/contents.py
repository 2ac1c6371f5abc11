"""The table of contents, as the menu and the booklets need it.

A part may open with a home page whose `subtrees` have captions. Those are its groups.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from sphinx_external_toc.api import SiteMap, TocTree


@dataclass(frozen=True)
class Group:
    """`pages` are in the menu. `within` has those, and the pages that hang from them."""

    caption: str
    pages: tuple[str, ...]
    within: tuple[str, ...]


@dataclass(frozen=True)
class Part(Group):
    groups: tuple[Group, ...]

    @property
    def folder(self) -> str:
        """It gives the part its colour."""
        return PurePosixPath(self.pages[0]).parent.name


def _within(site_map: SiteMap, tree: TocTree) -> Iterator[str]:
    for page in tree.files():
        yield str(page)
        for below in site_map[page].subtrees:
            yield from _within(site_map, below)


def _group(site_map: SiteMap, tree: TocTree) -> Group:
    pages = tuple(map(str, tree.files()))
    return Group(tree.caption or "", pages, tuple(_within(site_map, tree)))


def parts(site_map: SiteMap) -> Iterator[Part]:
    for tree in site_map.root.subtrees:
        part = _group(site_map, tree)
        below = (each for each in site_map[part.pages[0]].subtrees if each.caption)
        groups, front = tuple(_group(site_map, each) for each in below), site_map.root.docname
        if PurePosixPath(front).parent == PurePosixPath(part.pages[0]).parent:  # an author's own
            part = Group(part.caption, (front, *part.pages), (front, *part.within))
        yield Part(**vars(part), groups=groups)
