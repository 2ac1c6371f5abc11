"""Matching a typed name, whatever its case, spacing, accents and punctuation."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cached_property
from heapq import nlargest

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import listed

LONGEST_QUERY = 100
_OFFERED = 6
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

    def find(self, field: str, text: object) -> str:
        """The one name that `text` spells."""
        if not isinstance(text, str) or len(text) > LONGEST_QUERY:
            raise RulesError(field, f"must be the name of {self._kind}, not {quoted(text)}.")
        if name := self._known.get(folded(text)):
            return name
        near = self.candidates(text)
        offer = f" Did you mean {listed(near, 'or')}?" if near else ""
        raise RulesError(field, f"must be the name of {self._kind}, not {quoted(text)}.{offer}")

    def candidates(self, text: str) -> list[str]:
        """Names that begin with `text`, then those that hold it, or else the nearest spellings."""
        if not (key := folded(text[:LONGEST_QUERY])):
            return []
        holding = [each for each in self._own if key in each]
        holding = holding or [each for each in self._known if each.startswith(key)]
        holding.sort(key=lambda each: (each != key, not each.startswith(key)))
        names = (self._known[each] for each in holding or self._misspelt(key))
        return list(dict.fromkeys(names))[:_OFFERED]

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
