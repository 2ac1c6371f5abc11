"""The words round a roll: a bot's command in front, and labels behind."""

import re
from difflib import get_close_matches

from .cursor import NUMBER_WORD, Cursor

_LETTER = r"[^\W\d_]"
_DICE = r"\d*[dw](?:[\d%]|f\b)"
# These letters are notation even after a space, as in "4d6 kh3" and "2 x d6".
_NOTATION = rf"(?:k[hl]?|[dp]?[hl]|r[or]?|i[re]|[et]|c?f|cs|xo|[dw]f?)?(?:x[dw]?f?)?(?!{_LETTER})"
_WORD = rf"(?:(?!{_NOTATION}){_LETTER}|[\u2600-\u27bf\U0001f000-\U0001faff])"
_OPENING = rf"(?:[:,;]\s*|(?<=\s)(?:!\s*)?)(?=[(\"“']?{_WORD})"
_LABEL = rf"{_OPENING}((?:\([^()]*\)|(?![-+*/]\s*(?:[\d(]|{_DICE}))[^()\[#])+)"
_COMMAND = (
    rf"/r(?:oll)?(?=d\s)|[/!](?={_DICE})|(?:roll|output)(?!{_LETTER}):?"
    rf"|[/!.$?~]{{1,2}}({_LETTER}+?)(?={_DICE}|(?!{_LETTER}))"
)
_TARGET = r"\b(?:vs|versus|against|dc|ac|tn|difficulty|level|lvl?|round|turn|player|room)\W*"
# Words that may be meant to change the roll, with what to write instead.
_MEANINGFUL = {
    r"\b(?:dis|(?:dis)?adv\w*|(?:d[eé]s)?avantage|(?:des)?ventaja|vorteil|nachteil|s?vantaggio"
    r"|(?:des)?vantagem)\b": "write 2d20kh1 for advantage, or else 2d20kl1",
    r"\bround(?:ed|ing|s)?[\s-]*(?:up|off|to|near)|\b(?:ceil\w*|nearest|rounded|rounding)\b": (
        "division always rounds down. To round a half up, add 1 first, as in (1d6+1)/2"
    ),
    r"\b(?:drop|keep|kept|discard|remov|ignor|re[\s-]?roll|explod|imp?lod|penetrat|compound)"
    r"|\b(?:high|low|bigg|larg|small|great)(?:est|er)\b|\b(?:high|low|top|bottom)\W*$"
    r"|\b(?:best|better|worst|worse|middle|median|again|aces?|acing|open[\s-]ended|wild die)\b"
    r"|\b(?:choos|pick|either|behalt|höchst|niedrigst|garde[rz]|meilleur|m[aá]s (?:alt|baj))": (
        "write that straight after the dice, as in 4d6 keep highest 3, or 4d6ro1!kh3"
    ),
    r"\b(?:plus|minus|times|divid\w+|multipl\w+|subtract\w*|add(?:s|ed|ing)?|hal(?:f|ved?)|twice"
    r"|thrice|(?:doub|trip|treb|quadrup)l\w+|quarter\w*|squared|crits?|critical|resist(?:ed|ance)"
    r"|vulnerab\w+|each|per|apiece|less|negative|difference|hundred|thousand|dozen)\b|[+*^%]": (
        "write sums with signs, as in (2d6+3)/2"
    ),
    r"\b(?:success(?:es)?|failures?|count(?:s|ing)?|more|above|below|over|under|least|most"
    r"|evens?|odds?|pairs?|match(?:es|ing))\b": "to count dice, write a target, as in 5d10>=8",
    r"\b(?:min|max|minimum|maxim(?:um|i[sz]ed?)|capp?(?:ed)?|average|avg|mean|unique|unless|if"
    r"|until|except|without|once|repeat\w*|bless(?:ed)?|bane|guidance|inspiration|lucky"
    r"|gwf|elven accuracy)\b": "that is not read here",
    rf"\b{_DICE}": "put +, − or × before these dice, or write one roll at a time",
    r"\b(?:dic?e|sided|sides)\b": "write dice with a d, as in 2d6",
    r"\b(?!dc|ac|lv)[a-z]{1,3}\d": "that is not notation that is read here",
    rf"\d|\b{NUMBER_WORD}(?:e?s)?\b": "a number needs +, − or × before it",
}
_OFTEN_MISSPELT = ("highest", "lowest", "advantage", "disadvantage", "reroll", "exploding", "three")


def at_label(cursor: Cursor) -> bool:
    return bool(cursor.peek(_OPENING))


def _meant(cursor: Cursor, start: int, end: int) -> tuple[str, int] | None:
    """If those words may be meant to change the roll: what to write instead, and where."""
    aside = rf"{_TARGET}(?:\d+|{NUMBER_WORD})\b"
    words = re.sub(aside, lambda found: " " * len(found[0]), cursor.plain[start:end])
    for pattern, cause in _MEANINGFUL.items():
        if found := re.search(pattern, words):
            return cause, start + found.start()
    for found in re.finditer("[a-z]{4,}", words):
        if near := get_close_matches(found[0], _OFTEN_MISSPELT, 1, 0.82):
            return f"that may be a slip for “{near[0]}”", start + found.start()
    return None


def _pass_over(cursor: Cursor, found: re.Match[str]) -> None:
    """Words that may be meant to change the roll are never taken for a label."""
    start, end = found.span(1)
    if meant := _meant(cursor, start, end):
        cause, place = meant
        cursor.refuse(f"{cause}. If it is only a label, put it last, after a #", place)
    cursor.note(f"“{cursor.text[start:end].strip()}” is taken as a label, and changes nothing.")


def unwrap(cursor: Cursor) -> None:
    """The double brackets of a roll inside a message."""
    if inline := cursor.peek(r"\[\[(.*?)\]\](?!\])(.*)"):
        cursor.plain = f"{cursor.plain[: cursor.place]}  {inline[1]}  {inline[2]}"
        cursor.move_to(cursor.place)


def skip_opening(cursor: Cursor) -> None:
    """A command, and a name with a colon."""
    command = cursor.take(_COMMAND)
    repeats = command and re.fullmatch("rrr?|(?:multi|iter)roll|repeat", command[1] or "")
    if repeats and (several := cursor.peek(r"(\d{1,4})\s")):
        cursor.refuse(
            f"that asks for {several[1]} rolls. Write the dice alone, and roll them again"
        )
    if command and command[1] and not re.fullmatch(r"(?:g|gm|b|p|s|r)?r|.*roll|dice", command[1]):
        _pass_over(cursor, command)
    cursor.take("dice:")  # Dice Maiden's
    if name := cursor.take(rf"({_LETTER}[^\d:#\[]*):"):
        _pass_over(cursor, name)
    if several := cursor.peek(r"(\d{1,4})\s+\d+[dw]\d"):
        cursor.refuse(
            f"that may ask for {several[1]} rolls. Write one roll at a time, "
            "or put +, − or × between two parts"
        )
    if several := cursor.peek(rf"(\d{{1,4}})\s*#\s*{_DICE}"):
        cursor.refuse(
            f"that asks for {several[1]} rolls. Write the dice alone, and roll them again"
        )


def skip_labels(cursor: Cursor) -> None:
    while True:
        cursor.take(r"(?:,\s*)?(\()?round(?:ed|ing)?[\s-]*down\b(?(1)\))")  # as it always is
        if found := cursor.take(_LABEL):
            _pass_over(cursor, found)
            if re.search(r"\d", found[1]) and cursor.peek("[-+*/]"):
                cursor.refuse("this could belong to the label or the roll. Put the label in [ ]")
        elif found := cursor.take(r"\[[^\[\]]*\]|#.*"):
            if _meant(cursor, *found.span()):
                cursor.note(f"{cursor.since(found.start())} is only a label, and changes nothing.")
        else:
            return
