"""What each table has done to one thing, so that two copies can be combined without any clock.

Each stored campaign has a `writer` id, and a revision that is never used twice, even after an undo.
A stamp holds each writer's own record of its `Work`. Of two records by one writer, the later is the
true one. So a change counts once, however often and by whatever road it comes.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from rules_lib.engine.parties.members import check_id
from rules_lib.engine.text.checks import Limits

from .parts import Moved, Path

_MOST_PARTS = 30  # past which a record names whole scenes, and not their parts
_REVISION = Limits(0, 10**12)
_UNTOUCHED = (0, 0, 0)


def name_of(path: Path) -> str:
    return "/".join(each.replace("/", "|") for each in path)


def _is_within(name: str, outer: str) -> bool:
    return not outer or f"{name}/".startswith(f"{outer}/")


@dataclass(frozen=True)
class Work:
    """One writer's changes, up to its revision `at`.

    `parts` gives the revision that last changed each, and all that a tally has gained and lost.
    """

    at: int = 0
    parts: Mapping[str, tuple[int, int, int]] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        _REVISION.check("stamp", self.at)

    @property
    def rank(self) -> tuple[int, int]:
        """A guest's settling of a fight is noted under a revision that is later than `at`."""
        return self.at, max((revision for revision, _, _ in self.parts.values()), default=0)

    def having(self, changes: Iterable[tuple[Path, int]], revision: int) -> Self:
        parts = dict(self.parts)
        for path, by in changes:
            _, gained, lost = parts.get(name := name_of(path), _UNTOUCHED)
            parts[name] = revision, gained + max(by, 0), lost + max(-by, 0)
        if len(parts) > _MOST_PARTS:
            for name, part in sorted(parts.items(), key=lambda each: each[1]):
                if part[1:] == (0, 0) and (outer := "/".join(name.split("/")[:2])) != name:
                    parts[outer] = max(parts.pop(name), parts.get(outer, _UNTOUCHED))
        return replace(self, parts=parts)

    def since(self, earlier: "Work") -> dict[str, Moved]:
        """Each part that has changed, or whose change has been undone."""
        return {
            name: Moved(now[1] - then[1], now[2] - then[2])
            for name in {**earlier.parts, **self.parts}
            if (now := self.parts.get(name, _UNTOUCHED))
            != (then := earlier.parts.get(name, _UNTOUCHED))
        }


@dataclass(frozen=True)
class Stamp:
    """`work` is by writer. `changes` is version 2's: the revision of each writer's last change.

    An adventure that is `abridged` came from a player's link, and one that is `so_far` has only
    what the party had reached. A fight's `home` is the writer that began it.
    """

    changes: Mapping[str, int] = field(default_factory=dict, hash=False)
    abridged: bool = False
    work: Mapping[str, Work] = field(default_factory=dict, hash=False)
    so_far: bool = False
    home: str = ""

    def __post_init__(self) -> None:
        for writer in {*self.changes, *self.work, self.home} - {""}:
            check_id("stamp", writer), _REVISION.check("stamp", self.changes.get(writer, 0))

    @property
    def begun_by(self) -> str:
        return self.home or next(iter(self.changes), "")

    def by(self, writer: str) -> Work:
        return self.work.get(writer, Work())

    def with_work(self, writer: str, work: Work) -> Self:
        return replace(self, work={**self.work, writer: work})

    def changed(self, writer: str, revision: int, changes: Iterable[tuple[Path, int]] = ()) -> Self:
        """With that writer's record brought up to that revision."""
        work = self.by(writer).having(changes, revision)
        return self.with_work(writer, replace(work, at=max(revision, work.at)))

    def joined(self, other: Self) -> Self:
        """For a copy that has seen all that either has."""
        both = {**self.changes, **other.changes}
        return replace(
            self,
            changes={each: max(n, self.changes.get(each, 0)) for each, n in both.items()},
            work={
                each: max(self.by(each), other.by(each), key=lambda work: work.rank)
                for each in {**self.work, **other.work}
            },
        )

    def beside(self, other: Self, base: Self) -> Self | None:
        """For two tabs of one table that began from `base`. None if both took in a copy."""
        twice = [w for w in self.work if base.by(w) not in (self.by(w), other.by(w))]
        if twice[1:]:
            return None
        stamp = self.joined(other)
        for writer in twice:
            mine, theirs = self.by(writer), other.by(writer)
            parts, at = dict(theirs.parts), max(mine.at, theirs.at) + 1
            for name, moved in mine.since(base.by(writer)).items():
                _, gained, lost = parts.get(name, _UNTOUCHED)
                parts[name] = at, gained + moved.gained, lost + moved.lost
            stamp = stamp.with_work(writer, Work(at, parts))
        return stamp

    def news_for(self, other: Self) -> list[tuple[str, Moved]]:
        """What this copy has had done to it that the other has not. "" stands for any part."""
        unseen = any(n > other.changes.get(each, 0) for each, n in self.changes.items())
        return [("", Moved())] * unseen + [
            change
            for writer, work in self.work.items()
            if work.rank > other.by(writer).rank
            for change in work.since(other.by(writer)).items()
        ]


class Apart(NamedTuple):
    """The past of two copies, as their stamps tell it: my news, and then theirs.

    The `fuller` copy, 0 or 1, has its way wherever the other has no news.
    """

    news: tuple[list[tuple[str, Moved]], list[tuple[str, Moved]]]
    fuller: int | None = None

    @classmethod
    def between(cls, mine: Stamp, theirs: Stamp, writer: str, fuller: int | None = None) -> Self:
        """`writer` keeps `mine`, so a change of its own that only they have was undone."""
        if (undone := theirs.changes.get(writer, 0)) > mine.changes.get(writer, 0):
            mine = replace(mine, changes={**mine.changes, writer: undone + 1})
        return cls((mine.news_for(theirs), theirs.news_for(mine)), fuller)

    def changed(self, path: Path, mine: object = None, theirs: object = None) -> tuple[bool, bool]:
        name = name_of(path)
        whole = [any(_is_within(name, each) for each, _ in news) for news in self.news]
        ours, others = (
            whole[side]
            or any(_is_within(each, name) for each, _ in news)
            or (side == self.fuller and not whole[1 - side])
            for side, news in enumerate(self.news)
        )
        return ours, others

    def moved(self, path: Path, mine: int, theirs: int) -> tuple[Moved, Moved]:
        name = name_of(path)
        found = ([moved for each, moved in news if each == name] for news in self.news)
        ours, others = (Moved(*map(sum, zip(*each, strict=True))) for each in found)
        return ours, others
