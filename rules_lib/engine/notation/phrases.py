"""Parts of a roll that are written in words, such as “keep the best three”."""

import re
from typing import NamedTuple

from .cursor import NUMBER_WORD, Cursor, value_of

_NUMBER = rf"(?:\d{{1,4}}|{NUMBER_WORD})(?![a-z\d])"
_FACE = rf"(?:\d{{1,5}}|{NUMBER_WORD})(?:['’]?e?s)?(?![a-z\d])"
_HIGH = r"high(?:est|er)?|best|better|top|(?:larg|bigg|great)e(?:st|r)"
_LOW = r"low(?:est|er)?|worst|worse|bottom|smalle(?:st|r)"
_END = rf"(?:(?P<high>{_HIGH})|(?P<low>{_LOW}))(?![a-z])"
_KEEP = r"keep(?:ing)?|tak(?:e|ing)|us(?:e|ing)|pick(?:ing)?|choos(?:e|ing)"
_DROP = r"drop(?:ping)?|discard(?:ing)?|remov(?:e|ing)|ignor(?:e|ing)|without|minus|less"
_JOIN = r"[,;]?\s*(?:(?:and|but)\s+)?(?:then\s+)?"
_WHICH = (
    rf"(?:the\s+)?(?P<before>{_NUMBER})?\s*(?:{_END}\s*(?P<after>{_NUMBER})?)?"
    r"(?:\s*(?:dic?e|rolls?|results?)\b)?"
)
_CUT = rf"(?:{_JOIN}(?:(?P<keep>{_KEEP})|(?P<drop>{_DROP}))[\s-]*)?{_WHICH}"
_FACES = rf"{_FACE}(?:\s*(?:,|and|or|&)\s*{_FACE})*"
_ADVANTAGE = r"(?:,\s*)?(\()?\b(?:(?:with|at)\s+)?(?:(dis(?:adv(?:antage)?)?)|adv(?:antage)?)\b"


class SaidCut(NamedTuple):
    """`way` is as in a `Cut`. `words` are as they were typed, in quotes."""

    way: str
    number: int
    words: str


def _take(cursor: Cursor, pattern: str) -> re.Match[str] | None:
    return cursor.take(rf"(?P<open>\(\s*)?{pattern}(?(open)\s*\))")


def _said(cursor: Cursor, found: re.Match[str], verb: str) -> SaidCut:
    if found["before"] and found["after"]:
        cursor.refuse("say just once how many dice", found.start())
    end = "h" if found["high"] or (verb == "k" and not found["low"]) else "l"
    number = value_of(found["before"] or found["after"] or "1")
    return SaidCut(verb + end, number, cursor.since(found.start()))


def cut_after(cursor: Cursor, most: int, last: str) -> SaidCut | None:
    """Keeping or dropping, after `most` dice. `last` is the way of the cut before, if any."""
    start = cursor.place
    if last.startswith("d") and (found := cursor.take(rf"and\s+{_WHICH}")):
        if found["high"] or found["low"]:
            return _said(cursor, found, "d")
    else:
        whole = rf"(?:\s*(?:out\s+)?of\s+(?:the\s+)?(?P<of>{_NUMBER}))?"
        found = _take(cursor, _CUT + whole)
        if found and value_of(found["of"] or str(most)) == most:
            verb = found["keep"] or found["drop"] or ""
            has_end = found["high"] or found["low"]
            # By itself, “high” or “top” may begin a label.
            is_plain = verb or found["after"] or re.search(r"(?:st|er)\b", has_end or "")
            if (has_end and is_plain and (verb or not last)) or (
                found["before"] and verb.startswith(("keep", "drop"))
            ):
                return _said(cursor, found, "d" if found["drop"] else "k")
    cursor.move_to(start)
    return None


def cut_before(cursor: Cursor) -> SaidCut | None:
    """As in “best 3 of 4d6”."""
    opening = rf"(?:(?:{_KEEP})\s+)?{_WHICH}\s*(?:out\s+)?of\s+(?=\d+\s*[dw][\d%f])"
    if (found := cursor.peek(opening)) and (found["high"] or found["low"]):
        cursor.move_to(found.end())
        return _said(cursor, found, "k")
    return None


def times_rolled(cursor: Cursor) -> int | None:
    """How often one die is rolled, as in “d20, best of 3” and “d20 twice, keep the lowest”."""
    if found := cursor.peek(rf"(?:,\s*)?(?={_END}\s+of\s+(?P<times>{_NUMBER}))"):
        cursor.move_to(found.end())
        return value_of(found["times"])
    if found := cursor.take(rf"(?:twice|({_NUMBER})\s+times)(?={_JOIN}(?:{_KEEP}|{_DROP})\s)"):
        return value_of(found[1] or "2")
    return None


def _faces_in(text: str | None) -> list[int]:
    return [value_of(each) for each in re.findall(rf"\d+|{NUMBER_WORD}", text or "")]


def reroll(cursor: Cursor) -> tuple[list[int], bool] | None:
    """The faces, and whether it is only once."""
    opening = rf"{_JOIN}re-?roll(?:ing)?\s*(?:(?:on|any|all|each|the|an?)\s+)*"
    found = _take(cursor, rf"{opening}(?P<faces>{_FACES})(?P<once>\s+(?:only\s+)?once\b)?")
    if found and re.fullmatch(rf"\d+|{NUMBER_WORD}", found["faces"]) and cursor.peek(r"dic?e\b"):
        cursor.refuse("say which faces are rerolled, as in 4d6 reroll 1s", found.start())
    return found and (_faces_in(found["faces"]), bool(found["once"]))


def explosion(cursor: Cursor) -> tuple[list[int], bool] | None:
    """The faces, if any are named, and whether it is only once."""
    opening = rf"{_JOIN}explod(?:es?|ing)\b"
    faces = rf"(?:\s+(?:(?:on|an?)\s+)*(?P<faces>{_FACES}))?"
    found = _take(cursor, rf"{opening}{faces}(?P<once>\s+(?:only\s+)?once\b)?")
    return found and (_faces_in(found["faces"]), bool(found["once"]))


def lift_advantage(cursor: Cursor) -> tuple[SaidCut, int] | None:
    """It may stand anywhere before a comment, so it is taken out. It comes with its place."""
    roll = re.sub(r"\[[^\[\]]*\]|#.*", lambda found: " " * len(found[0]), cursor.plain, flags=re.S)
    found = re.compile(rf"{_ADVANTAGE}(?(1)\))").search(roll, cursor.place)
    if not found:
        return None
    start, end = found.span()
    if re.search(r"\b(?:no|not|without)\s*$", roll[:start]):
        return None
    cursor.blank(start, end + roll.startswith(":", end))
    words = f"“{cursor.text[start:end].strip(', ')}”"
    return SaidCut("kl" if found[2] else "kh", 1, words), start
