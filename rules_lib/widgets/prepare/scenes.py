"""Writing one scene of an adventure. Each entry is kept as it is made."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules_lib.engine.adventures.adventure import (
    LONGEST_LINE,
    LONGEST_TEXT,
    MOST_WAYS,
    THE_END,
    Adventure,
    Challenge,
    Scene,
    Sign,
    Trial,
    Way,
)
from rules_lib.engine.adventures.telling import conditions_in
from rules_lib.engine.journeys.stories import chapter_number
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import capitalised, when
from rules_lib.play.drafts import Draft
from rules_lib.play.form import Inputs
from rules_lib.play.story_files import GameNames, to_mend
from rules_lib.pokedex.habitats import PLACES

from ..kit.buttons import fold
from ..kit.composites import Rows
from ..kit.controls import (
    Group,
    Layout,
    Name,
    Nickname,
    Paragraphs,
    Select,
    Several,
    Text,
    Toggle,
    controls_in,
    laid_out,
)
from ..kit.sentences import sentence
from ..kit.sheets import warnings
from ..table.questions import Questions
from ..table.story import loot_text
from .bench import Workbench
from .boxes import answered, loot_asks, loot_from, rare_loot_asks, species_box
from .foes import Change, FoesEditor
from .glances import AFTER, fight_text, trial_text
from .trials import HARDNESS, asked_from, rolled_from, trial_asks

_AFTER = {"": "Always"} | {key: capitalised(words) for key, words in AFTER.items()}
_PLACES = {"": "Where the foes live"} | {key: name.capitalize() for key, name in PLACES.items()}
_SIGNS = {None: "None"} | {each.value: each.capitalize() for each in Sign}
_LOOT, _SIZED = "loot-", "sized-"
TO_MEND = "something to mend"
_SET_ASIDE = "What you wrote for the test is kept. Say what is tested, and it comes back."
_ABOUT_WORDS = "Begin a line with [if kind], and only a party that is remembered as kind hears it."
_ABOUT_SIZING = "Name species, with commas between. The book sizes them for the party."
_ABOUT_WAYS = (
    "With no choice open, the next scene follows. A choice that leads back to a failed test rolls "
    "it again."
)
_ABOUT_THE_MAP = (
    "Players see a scene's sign and hint before they go there. Once any scene has a sign, they "
    "can rest and shop only where a scene lets them."
)
Rewrite = Callable[[Callable[[Adventure], Adventure], str, str], None]


def scene_draft(bench: Workbench, adventure: str, scene: str, part: str = "writing") -> Draft:
    return bench.scope.draft(f"adventure/{adventure}/{scene}/{part}")


def _ways(adventure: Adventure, scene: Scene) -> Rows:
    places = {s.id: f"{n}. {s.title}" for n, s in enumerate(adventure.scenes, 1)}
    following = adventure.ways_from(replace(scene, ways=()), "")[0].to
    memory = (
        Nickname("remember", "Remember it by this word", "", hint="Such as kind."),
        Several(
            "only_if",
            "Open only if they are remembered as",
            [],
            hint="Such as kind, or not kind.",
            tidy=lambda each: conditions_in(each)[0],
        ),
    )
    row = (
        Text("label", "What the players choose", "", longest=LONGEST_LINE),
        Select("to", "It leads to", following, places | {THE_END: "The end"}),
        Select("after", "It is open", "", _AFTER),
        Group("Remembering", memory, folded=True),
    )
    ways = [vars(each) for each in scene.ways]
    return Rows("ways", "choice", ways, row, limits=Limits(0, MOST_WAYS))


def _sized_asks(scene: Scene, bench: Workbench) -> Layout:
    """A scene has these or fixed foes, and never both."""
    if scene.foes or not (matchmaker := bench.game.guide.matchmaker):
        return ()
    sized = scene.challenge
    names = sized.species if sized else ()
    kinds = species_box(f"{_SIZED}species", "Foes to suit the party", names, _ABOUT_SIZING)
    if not sized:
        return [kinds]
    styles = {"": "The usual"} | dict(matchmaker.styles)
    style = Select(f"{_SIZED}style", "The kind of fight", sized.style, styles)
    return [
        kinds,
        Select(f"{_SIZED}hardness", "How hard", sized.hardness, HARDNESS),
        Nickname(
            f"{_SIZED}trainer", "Their trainer", sized.trainer, hint="With none, they are wild."
        ),
        *[style] * bool(matchmaker.styles and sized.style in styles),
    ]


def _fight_asks(scene: Scene) -> Layout:
    lines = (
        Paragraphs("won", "Read aloud if they win", scene.won, LONGEST_TEXT),
        Paragraphs("lost", "Read aloud if they lose", scene.lost, LONGEST_TEXT),
    )
    has_use = scene.has_a_fight or scene.won or scene.lost
    return [Group("Words for after the fight", lines, folded=True)] if has_use else []


def _map_asks(adventure: Adventure, scene: Scene, bench: Workbench) -> Layout:
    def tip(id: str) -> str:
        return id if id in scene.teaches else GameNames(bench.game).tip(id.strip())

    tips = Several("teaches", "The journey's tips that it teaches", list(scene.teaches), tidy=tip)
    places = _PLACES | {scene.place: _PLACES.get(scene.place, scene.place)}
    return [
        Select("sign", "Its sign", scene.sign, _SIGNS),
        Select("place", "Its backdrop", scene.place, places),
        Text("hint", "Its hint", scene.hint, longest=LONGEST_LINE),
        *[tips] * bool(chapter_number(adventure.id)),
    ]


def _sized_from(old: Challenge | None, answers: Inputs) -> Challenge | None:
    if (species := answers.get(f"{_SIZED}species")) is None:
        return old
    return answered(old or Challenge(species=species), answers, _SIZED) if species else None


def _set_aside(scene: Scene) -> dict[str, Trial | Challenge | None]:
    """The parts that go when their first box is emptied, by the draft that keeps each."""
    is_asked = bool(scene.trial and scene.trial.question)
    return {
        "test": None if is_asked else scene.trial,
        "question": scene.trial if is_asked else None,
        "sized": scene.challenge,
    }


class SceneEditor:
    """`rewrite` applies a function to the stored adventure. It takes a label, and a run's name."""

    def __init__(
        self,
        bench: Workbench,
        adventure_id: str,
        id: str,
        adventure: Callable[[], Adventure],
        rewrite: Rewrite,
    ) -> None:
        self.id, self._bench, self._adventure, self._rewrite = id, bench, adventure, rewrite
        self._questions = Questions("scene", self._written, scene_draft(bench, adventure_id, id))
        self._aside = {
            part: scene_draft(bench, adventure_id, id, part)
            for part in ("test", "question", "sized")
        }
        self._entering = ""
        self.foes = FoesEditor(
            bench, f"adventure/{adventure_id}/{id}", lambda: self._scene.foes, self._change_foes
        )

    @property
    def _scene(self) -> Scene:
        return self._adventure().scene(self.id)

    def _change(self, change: Callable[[Scene], Scene], label: str, run: str) -> None:
        run = when(run, f"{self.id} {run}")
        self._rewrite(lambda now: now.with_scene(change(now.scene(self.id))), label, run)

    def _change_foes(self, change: Change, label: str, run: str) -> None:
        self._change(lambda scene: replace(scene, foes=change(scene.foes)), label, run)

    def _written(self, answers: Inputs) -> None:
        guide, aside, before = self._bench.game.guide, self._aside, _set_aside(self._scene)

        def written(scene: Scene) -> Scene:
            rolled = rolled_from(scene.trial or aside["test"].get(Trial), answers, guide)
            asked = asked_from(scene.trial or aside["question"].get(Trial), answers, guide)
            sized = None if scene.foes else scene.challenge or aside["sized"].get(Challenge)
            return answered(
                scene,
                answers,
                trial=rolled or asked,
                challenge=_sized_from(sized, answers),
                loot=loot_from(_LOOT, scene.loot, answers, guide),
                ways=[Way(**each) for each in answers["ways"]],
            )

        self._change(written, "Changing the scene", self._entering)
        for part, now in _set_aside(self._scene).items():
            if now or before[part]:
                aside[part].set(None if now else before[part])

    def _parts(self) -> Mapping[str, Layout]:
        bench, adventure, scene = self._bench, self._adventure(), self._scene
        return {
            "words": [
                Name("title", "Its title", scene.title),
                Paragraphs("text", "Read aloud", scene.text, LONGEST_TEXT),
                Paragraphs("notes", "Private notes", scene.notes, LONGEST_TEXT),
            ],
            "test": trial_asks(scene, bench),
            "sized": _sized_asks(scene, bench),
            "fight": _fight_asks(scene),
            "loot": [
                *loot_asks(_LOOT, scene.loot, bench, "Things to find"),
                Toggle("rest", "The party can rest here", scene.rest),
                Toggle("town", "It is in town, with the shops", scene.town),
                Group("Rarer finds", rare_loot_asks(_LOOT, scene.loot, "the party"), folded=True),
            ],
            "ways": [_ways(adventure, scene)],
            "map": _map_asks(adventure, scene, bench),
        }

    def catch_up(self) -> None:
        self._layouts = self._parts()
        self._questions.ask([each for part in self._layouts.values() for each in part])
        self.foes.catch_up()

    def enter(self, path: str, entry: object) -> None:
        if not self.foes.enter(path, entry):
            self.catch_up()  # another tab may have changed the rest of the scene
            self._entering = path
            self._questions.enter(path, entry)

    def _fold(self, title: str, now: str, inside: Html, *parts: str) -> Html:
        if self._questions.need_mending(c for p in parts for c in controls_in(self._layouts[p])):
            now = TO_MEND
        return fold(title + when(now, f": {now}"), tag("div.rules-record", inside), key=parts[0])

    def html(self) -> Html:
        bench, scene = self._bench, self._scene
        guide, draw = bench.game.guide, self._questions.drawer(bench.scope)
        drawn = {name: laid_out(part, draw) for name, part in self._layouts.items()}
        kept = when(self._aside["test"] and not scene.trial, sentence(_SET_ASIDE, "rules-hint"))
        test = trial_text(scene.trial, guide) if scene.trial else ""
        folds = [self._fold("A test", test, drawn["test"] + kept, "test")]
        if bench.game.has("bestiary"):
            fixed = Html() if scene.challenge else self.foes.html(kept=True)
            inside = drawn["sized"] + fixed + drawn["fight"]
            folds += [
                self._fold("A fight", fight_text(bench.party, scene), inside, "sized", "fight")
            ]
        after = ", ".join(filter(None, [loot_text(scene.loot, guide), when(scene.rest, "a rest")]))
        ways = drawn["ways"] + sentence(f"{_ABOUT_WAYS} {_ABOUT_WORDS}", "rules-hint")
        on_the_map = drawn["map"] + sentence(_ABOUT_THE_MAP, "rules-hint")
        folds += [
            self._fold("Loot and rest", after, drawn["loot"], "loot"),
            self._fold("Choices", when(scene.ways, str(len(scene.ways))), ways, "ways"),
            self._fold("On the map", scene.sign or "", on_the_map, "map"),
        ]
        loose = (each for each in to_mend(bench.game, self._adventure()) if each.scene == scene)
        return join(
            drawn["words"],
            tag("div.rules-folds", folds, data_key=f"parts-{self.id}"),
            tag("div", warnings(capitalised(each.problem) for each in loose), role="status"),
        )
