"""What may follow dice, in the spellings of Roll20, Foundry, Avrae and Dice Maiden."""

from dataclasses import replace

from ..text.words import count as counted
from . import phrases
from .cursor import Cursor
from .cuts import Cut, Cuts, ranks_left
from .faces import Faces, Solid, among, spoken
from .labels import at_label

MOST_MODIFIERS = 8
_COMPARISON = r"[<>]=?|=[<>=]?|[≤≥]"
_SIGNS = {"=<": "<=", "≤": "<=", "=>": ">=", "≥": ">=", "==": "="}
# An x with something to multiply by is a times sign, unless that number has a modifier after it.
_EXPLODING_X = r"(?<!\s)x(?:o|(?=\d+(?:[<>=≤≥kr]|cs|d[hl]))|(?!\s*(?:[\d(]|[dw]\s*[\d%(f])))"


class Modifiers:
    """Reads them into `solid` and `cuts`. `most` is how many dice there can be.

    `said` is a cut that was written somewhere else, as advantage is.
    """

    def __init__(
        self, cursor: Cursor, solid: Solid, most: int, said: phrases.SaidCut | None = None
    ) -> None:
        self._cursor, self._most = cursor, most
        self.solid = solid
        self.cuts: Cuts = ()
        self._start = cursor.place
        self._in_maiden = False
        stages: list[int] = []
        while stage := self._read_one():
            stages.append(stage)
            if len(stages) > MOST_MODIFIERS:
                cursor.refuse(f"dice can have at most {MOST_MODIFIERS} modifiers", self._start)
            self._start = cursor.place
        if said:
            if self.cuts and said.number == 1 and self.cuts != (Cut(said.way, 1),):
                cursor.refuse(f"{said.words} already says which dice to keep")
            self._add_said(said)
        if stages != sorted(stages) or {1, 2} <= set(stages):
            cursor.note(
                "Every die, even an extra one, is first rerolled and then explodes. Keeping comes "
                "next, and counting last. Foundry and Avrae go in the order written."
            )

    def _read_one(self) -> int:
        """The stage at which the next modifier acts, or 0 if there is none."""
        if stage := self._in_words():
            return stage
        if at_label(self._cursor):
            return 0
        readers = (4, self._count), (1, self._reroll), (2, self._explode), (3, self._cut)
        return next((stage for stage, read in readers if read()), 0)

    def _say(self, reading: str) -> None:
        self._cursor.note(f"{self._cursor.since(self._start)} {reading}")

    def _faces(self, bare: str, otherwise: int | None = None, *, real: bool = True) -> Faces:
        """A comparison or a number. `bare` is the sign that a number has by itself."""
        cursor, found = self._cursor, self._cursor.take(_COMPARISON)
        if (number := cursor.number()) is None:
            if found or otherwise is None:
                cursor.refuse("a number must come here, as in 5d10>=8")
            return Faces("=", otherwise)
        sign = _SIGNS.get(found[0], found[0]) if found else bare
        if strict := {"<": -1, ">": 1}.get(sign):
            faces = Faces(f"{sign}=", number + strict)
            if not any(map(faces.has, self.solid.faces)) and real:
                cursor.refuse(
                    f"no face of a {self.solid.name} is {spoken((faces,))}. "
                    f"To include the {number}, as Roll20 does, write {sign}={number}",
                    self._start,
                )
            self._say(
                f"leaves out the {number}. Roll20 includes it: for that, write {sign}={number}"
                " instead."
            )
            return faces
        faces = Faces(sign, number)
        if not any(map(faces.has, self.solid.faces)) and real:
            cursor.refuse(
                f"this looks at each die, and no face of a {self.solid.name} is {spoken((faces,))}."
                " For the chance of a total, leave it off and read the odds",
                self._start,
            )
        return faces

    def _no_fate(self) -> None:
        if self.solid.fate:
            self._cursor.refuse("Fate dice do not explode, and are not rerolled", self._start)

    def _reroll(self) -> bool:
        if not (found := self._cursor.take("r[or]?(?!a)|ir")):
            return False
        self._no_fate()
        way = found[0]
        faces = self._faces("<=" if way == "ir" else "=", 1)
        self._add_reroll(faces, once=way == "ro")
        if way == "r":
            self._say(
                f"rerolls each {spoken((faces,))} until it stops, as in Roll20. "
                "To reroll once, as in Foundry and Dice Maiden, write ro."
            )
        return True

    def _add_reroll(self, *faces: Faces, once: bool) -> None:
        solid = self.solid
        if solid.rerolls and solid.once != once:
            self._cursor.refuse("reroll either once (ro) or until it stops (rr)", self._start)
        self.solid = replace(solid, rerolls=(*solid.rerolls, *faces), once=once)

    def _add_explosion(self, *faces: Faces, burst: str) -> None:
        solid = self.solid
        if solid.burst not in ("", burst):
            self._cursor.refuse("dice can explode in only one way", self._start)
        self.solid = replace(solid, burst=burst, explodes=(*solid.explodes, *faces))

    def _explode(self) -> bool:
        cursor, solid = self._cursor, self.solid
        if not (found := cursor.take(rf"!(?!!?p)[!o]?|i?e|{_EXPLODING_X}")):
            if cursor.peek(rf"(?<!\s)x{solid.sides}\b") and not solid.fate:
                cursor.note("The x is read as times. For Foundry's exploding x, write ! instead.")
            return False
        self._no_fate()
        way = found[0]
        burst = {"!!": "!!", "!o": "!o", "xo": "!o"}.get(way, "!")
        faces = self._faces(">=" if way == "ie" else "=", solid.sides)
        if way == "e":
            self._say("explodes again and again, as in Avrae. For Dice Maiden's once, write !o.")
        elif way == "x":
            self._say("explodes, as in Foundry. To multiply, write * instead.")
        elif faces.sign != "=" and way != "ie" and not cursor.peek(f"cs|t|{_COMPARISON}"):
            self._say(f"explodes on {spoken((faces,))}. To count those dice, write !cs{faces}.")
        self._add_explosion(faces, burst=burst)
        return True

    def _count(self) -> bool:
        cursor, solid = self._cursor, self.solid
        real = solid.burst != "!!"  # such a die can pass its top face
        if solid.hits and cursor.take(rf"d?f(?=\s*(?:\d|{_COMPARISON}))"):
            faces = self._faces("<=" if self._in_maiden else "=", real=real)
            self.solid = replace(solid, misses=(*solid.misses, faces))
            return True
        if not (found := cursor.take(rf"cs|t(?=\s*\d)|(?={_COMPARISON})")):
            return False
        if solid.hits:
            cursor.refuse("give dice just one target", self._start)
        self._in_maiden = found[0] == "t"
        faces = self._faces(">=" if self._in_maiden else "=", real=real)
        if found[0] == "cs":
            self._say("counts successes, as in Foundry. In Roll20 it only marks criticals.")
        elif not found[0]:
            self._say(f"counts the dice that show {spoken((faces,))}. It does not test the total.")
        self.solid = replace(solid, hits=(faces,))
        return True

    def _in_words(self) -> int:
        cursor = self._cursor
        if said := phrases.cut_after(cursor, self._most, self.cuts[-1].way if self.cuts else ""):
            self._add_said(said)
            return 3
        if rerolled := phrases.reroll(cursor):
            faces, once = self._named(rerolled[0]), rerolled[1]
            self._add_reroll(*faces, once=once)
            often = "once." if once else "until it stops. To reroll only once, add “once”."
            self._say(f"rerolls each {spoken(faces)} {often}")
            return 1
        if exploded := phrases.explosion(cursor):
            faces, once = self._named(exploded[0] or [self.solid.sides]), exploded[1]
            self._add_explosion(*faces, burst="!o" if once else "!")
            self._say(f"adds a die for each {spoken(faces)}, {'once' if once else 'every time'}.")
            return 2
        return 0

    def _named(self, numbers: list[int]) -> tuple[Faces, ...]:
        self._no_fate()
        if len(faces := dict.fromkeys(numbers)) > MOST_MODIFIERS:
            self._cursor.refuse(f"name at most {MOST_MODIFIERS} faces", self._start)
        for number in faces:
            if number not in self.solid.faces:
                self._cursor.refuse(f"no face of a {self.solid.name} is {number}", self._start)
        return tuple(Faces("=", number) for number in faces)

    def _add_said(self, said: phrases.SaidCut) -> None:
        self._add_cut(said.way, said.number)
        verb = "keeps" if said.way[0] == "k" else "drops"
        end = "highest" if said.way[1] == "h" else "lowest"
        dice = counted(self._most, "die", "dice")
        self._cursor.note(f"{said.words} {verb} the {end} {said.number} of {dice}.")

    def _cut(self) -> bool:
        cursor = self._cursor
        if found := cursor.take(r"-\s*(\d{0,4})([hl])(?![a-z])"):
            self._add_cut(f"d{found[2]}", int(found[1]) if found[1] else cursor.number())
        elif found := cursor.take("k[hl]?|[dp][hl]"):
            way = {"k": "kh"}.get(found[0], found[0].replace("p", "d"))
            self._add_cut(way, cursor.number())
        elif (found := cursor.peek(r"d(\d+)")) and int(found[1]) < self._most:
            cursor.take("d")
            self._add_cut("dl", number := cursor.number())
            self._say(f"drops the lowest {number}. To roll that many dice, write (2d4)d6.")
        return bool(found) and cursor.place > self._start

    def _add_cut(self, way: str, number: int | None) -> None:
        number, left = 1 if number is None else number, len(ranks_left(self.cuts, self._most))
        if number > left:
            verb = "keep" if way[0] == "k" else "drop"
            dice = counted(number, "die", "dice")
            self._cursor.refuse(f"you cannot {verb} {dice} out of {left}", self._start)
        if way[0] == "k" and any(each.way[0] == "k" and each.way != way for each in self.cuts):
            both = "To keep dice from both ends, as Avrae does, is not supported"
            if number == left:
                self._cursor.refuse(f"this keeps all that the last keep left. {both}", self._start)
            self._say(f"keeps from the {left} dice that are left. {both}.")
        self.cuts += (Cut(way, number),)


def fault_in(solid: Solid) -> str:
    """Why these modifiers cannot go together, if they cannot."""
    if solid.is_fair:
        return ""
    if not solid.landed:
        return "every face would be rerolled, so the roll would never end"
    ending, going = solid.parted
    if not ending and solid.burst != "!o":
        return "every face would explode, so the roll would never end"
    if solid.burst and not going:
        return "the faces that explode are all rerolled first"
    if solid.burst == "!" and any(among(face, solid.misses) for face in going):
        return "a face cannot both explode and count as a failure"
    return ""
