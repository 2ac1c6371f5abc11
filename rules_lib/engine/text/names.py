"""Matching a typed name, whatever its case, spacing, accents and punctuation."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property
from heapq import nlargest

from .checks import RulesError, quoted
from .words import listed

LONGEST_QUERY = 100
MOST_OFFERED = 6
_WORTH_COMPARING = 25


def folded(text: str) -> str:
    """
    >>> folded("Flabébé"), folded(" Mr. MIME"), folded("Nidoran♀")
    ('flabebe', 'mrmime', 'nidoranfemale')
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).replace("♀", "female").replace("♂", "male")
    # Some keyboards type an apostrophe that Unicode counts as a letter.
    return re.sub(r"[\W_\u02b9-\u02bf]+", "", text.casefold())


def _pairs(key: str) -> set[str]:
    return {key[place : place + 2] for place in range(len(key) - 1)}


class Names:
    """The names of one kind of thing. `spellings` gives the other ways to write each."""

    def __init__(
        self,
        kind: str,
        names: Iterable[str],
        spellings: Callable[[str], Iterable[str]] = lambda _: (),
    ) -> None:
        self._kind = kind
        self._own = {folded(name): name for name in names}
        others = {folded(other): name for name in self._own.values() for other in spellings(name)}
        self._known = self._own | others

    def known(self, text: str) -> str | None:
        return self._known.get(folded(text))

    def refusal(self, field: str, text: object, near: Sequence[str] = ()) -> RulesError:
        offer = f" Did you mean {listed(near, 'or')}?" if near else ""
        return RulesError(field, f"must be the name of {self._kind}, not {quoted(text)}.{offer}")

    def find(self, field: str, text: object) -> str:
        """The one name that `text` spells."""
        if not isinstance(text, str) or len(text) > LONGEST_QUERY:
            raise self.refusal(field, text)
        if name := self.known(text):
            return name
        raise self.refusal(field, text, self.candidates(text))

    @cached_property
    def _joined(self) -> str:
        return " ".join(self._own)

    def holds(self, text: str) -> bool:
        """Whether `text` is part of some name."""
        return folded(text) in self._joined

    def holding(self, text: str) -> list[str]:
        """Names that begin with `text`, then those that hold it."""
        if not (key := folded(text[:LONGEST_QUERY])):
            return []
        holding = [each for each in self._own if key in each]
        holding = holding or [each for each in self._known if each.startswith(key)]
        holding.sort(key=lambda each: (each != key, not each.startswith(key)))
        return list(dict.fromkeys(self._known[each] for each in holding))

    def candidates(self, text: str) -> list[str]:
        """The first few names that hold `text`, or else the nearest spellings."""
        names = self.holding(text) or (
            self._known[each] for each in self._misspelt(folded(text[:LONGEST_QUERY]))
        )
        return list(dict.fromkeys(names))[:MOST_OFFERED]

    def misspelt_as(self, text: str) -> list[str]:
        """The names that are only a slip or two away."""
        near = get_close_matches(folded(text[:LONGEST_QUERY]), self._own, cutoff=0.8)
        return [self._own[each] for each in near]

    @cached_property
    def _by_pair(self) -> dict[str, list[str]]:
        keys = defaultdict(list)
        for key in self._known:
            for pair in _pairs(key):
                keys[pair].append(key)
        return keys

    def _misspelt(self, key: str) -> list[str]:
        # difflib is too slow to try on every name at each keystroke.
        shared: defaultdict[str, int] = defaultdict(int)
        for pair in sorted(_pairs(key)):
            for each in self._by_pair.get(pair, ()):
                shared[each] += 1
        likely = nlargest(_WORTH_COMPARING, shared, lambda k: shared[k] / (len(k) + len(key)))
        return get_close_matches(key, likely, n=3, cutoff=0.65)
