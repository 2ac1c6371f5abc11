"""An adventure's scenes, set out for a game master to read from."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rules_lib.engine.adventures.adventure import (
    THE_END,
    Adventure,
    Approach,
    Challenge,
    Hardness,
    Loot,
    Race,
    Scene,
    Trial,
    Way,
)
from rules_lib.engine.adventures.telling import paragraphs_of
from rules_lib.engine.journeys.stories import chapter_number
from rules_lib.engine.journeys.tips import Tip
from rules_lib.engine.parties.players import MOST_PLAYERS
from rules_lib.engine.rules.oracle import NEEDS
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.html import BR, Html, join, stack, tag
from rules_lib.engine.text.words import capitalised, count, listed, when
from rules_lib.games import Game

from ..kit.buttons import page_link
from ..kit.sheets import facts, print_button
from ..switches import badge
from ..table.foes import foes_text, tokens
from ..table.story import loot_text, paragraphs, way_label
from .glances import AFTER
from .maps import map_svg

_BLANKS = {"{player}": "a player's name", "{lead}": "their Pokémon"}
_UNSIZED = (
    "The book sizes the foes for your party. For their sheets, open this in Prepare, and press "
    "“Read or print it all”."
)
_FIGHTS = {
    Hardness.EASY: "An easy fight",
    Hardness.FAIR: "A fair fight",
    Hardness.HARD: "A hard fight",
    Hardness.BOSS: "A boss's fight",
}


def _with_blanks(words: str) -> Html:
    pieces = re.split(r"(\{player\}|\{lead\})", words)
    return join(tag("span.rules-blank", _BLANKS[s]) if s in _BLANKS else s for s in pieces)


def _approach(approach: Approach) -> str:
    how = ", ".join(filter(None, [approach.skill, *approach.stakes]))
    return approach.label + when(how, f" ({how})")


def printable(game: Game, inside: Html, label: str) -> Html:
    pages = tag(f"div.rules-printout rules-booklet game-{game.slug}", inside)
    return tag("div", print_button(label), pages)


class Script:
    """`sized` has the foes that the book has sized for any of its scenes, by id."""

    def __init__(
        self,
        game: Game,
        adventure: Adventure,
        rulings: Switches,
        sized: Mapping[str, Sequence[object]] | None = None,
    ) -> None:
        self._game, self._adventure, self._rulings = game, adventure, rulings
        self._guide, self._sized = game.guide, sized or {}
        before = range(1, chapter_number(adventure.id) if game.has("stories") else 0)
        self._stories = [*(game.stories.chapter(number) for number in before), adventure]

    def _choices(self, word: str) -> Iterator[str]:
        """Those that are remembered by that word."""
        for number, story in enumerate(self._stories, 1):
            for place, scene in enumerate(story.scenes, 1):
                where = f"scene {place}" if story is self._adventure else f"chapter {number}"
                ways = (each for each in scene.ways if each.remember == word)
                yield from (f"“{way_label(story, each)}” in {where}" for each in ways)

    def _condition(self, condition: str) -> str:
        word, is_not = condition.removeprefix("not "), condition.startswith("not ")
        if word in self._adventure.places:
            return f"have {when(is_not, 'not ')}been to scene {self._adventure.places[word] + 1}"
        why = listed(list(dict.fromkeys(self._choices(word)))[:2], "or")
        return (
            f"{'do not have' if is_not else 'have'} the word “{word}”{when(why, f' (from {why})')}"
        )

    def _if(self, conditions: Sequence[str]) -> str:
        return when(conditions, f"if they {' and '.join(map(self._condition, conditions))}")

    def _aloud(self, text: str, style: str = "rules-said") -> Html:
        def line(only_if: Sequence[str], words: str) -> Html:
            condition = tag("span.rules-only-if", f"{capitalised(self._if(only_if))}: ")
            return tag("p", when(only_if, condition), _with_blanks(words))

        lines = stack(line(*each) for each in paragraphs_of(text) if each[1].strip())
        return when(lines, tag(f"div.rules-words {style}", lines))

    def _gains(self, loot: Loot) -> str:
        return when(loot, f"They get {loot_text(loot, self._guide)}.")

    def _stakes(self, trial: Trial) -> dict[str, object]:
        return {
            "Race": trial.race and self._race(trial.race),
            "Against": trial.against,
            "Ways to try": join(map(_approach, trial.approaches), by=BR),
            "What helps": ", ".join(trial.helps),
            "Price": trial.price,
        }

    def _race(self, race: Race) -> str:
        clocks = f"“{race.goal}” against “{race.danger}”."
        if not (judge := self._guide.judge):
            return clocks
        sizes = ((n, *judge.slices(race.hardness, n)) for n in range(1, MOST_PLAYERS + 1))
        each = (f"{goal} and {danger} for {count(n, 'player')}" for n, goal, danger in sizes)
        return f"{clocks} Their slices, if most rolls have three dice: {'; '.join(each)}."

    def _trial(self, trial: Trial) -> dict[str, object]:
        won = " ".join(
            filter(None, [when(trial.avoids, "There is no fight."), self._gains(trial.prize)])
        )
        cost = when(trial.harm, f"It costs {trial.harm} {self._guide.harm}.")
        passed, failed = self._aloud(trial.passed) + won, self._aloud(trial.failed) + cost
        if question := trial.question:
            roll = f"Roll a die: {NEEDS[question.likelihood]} or more is a yes."
            return {"Oracle": f"“{question.text}” {roll}", "Yes": passed, "No": failed}
        everyone = when(trial.everyone, ", for everyone. Half must pass.")
        return {
            "Test": self._guide.wording(trial) + everyone,
            **self._stakes(trial),
            "A pass": passed,
            "If mixed, add": self._aloud(trial.mixed),
            "If critical, add": self._aloud(trial.critical),
            "A failure": failed,
        }

    def _challenge(self, challenge: Challenge) -> str:
        first, *rest = challenge.species
        who = f"{challenge.trainer}, with {first}" if challenge.trainer else f"wild {first}"
        more = when(rest, f", and perhaps {listed(rest, 'or')}")
        styles = self._guide.matchmaker.styles if self._guide.matchmaker else {}
        style = capitalised(styles.get(challenge.style, "")).rstrip(".")
        return f"{_FIGHTS[challenge.hardness]}: {who}{more}.{when(style, f' {style}.')}"

    def _foes(self, scene: Scene) -> Html:
        foes, party = self._sized.get(scene.id, scene.foes), self._game.party(rulings=self._rulings)
        if not scene.challenge:
            return when(foes, tokens(foes, "tiny") + foes_text(party, foes))
        about = self._game.bestiary.about
        each = (BR + f"{party.called(sheet)}: {about(sheet)}" for sheet in foes)
        return join(self._challenge(scene.challenge), each)

    def _way(self, way: Way, scene: Scene) -> Html:
        adventure, after = self._adventure, AFTER.get(way.after, "")
        if scene.trial and scene.trial.question:
            after = {"pass": "after a yes", "fail": "after a no"}.get(way.after, after)
        opens = capitalised(", and ".join(filter(None, [after, self._if(way.only_if)])))
        hint = when(way.to, adventure.scene(way.to).hint if way.to else "")
        to = "the end" if way.to == THE_END else f"go to {adventure.places[way.to] + 1}"
        return join(
            when(opens, tag("span.rules-only-if", f"{opens}: ")),
            way_label(adventure, way),
            when(hint, f" – {hint}"),
            " ",
            tag("strong", f"({to})"),
            when(way.remember, f" Note down the word “{way.remember}”."),
        )

    def _tips(self, scene: Scene) -> list[Tip]:
        known = self._game.stories.tips if scene.teaches and self._game.has("stories") else {}
        return [known[each] for each in scene.teaches if each in known]

    def _lessons(self, scene: Scene) -> Html:
        return stack(
            tag(
                "div",
                page_link(page, tip.title, anchor=mark + anchor),
                f": {self._rulings.worded(tip.text)} ",
                badge(tip.evidence) if tip.evidence else "",
            )
            for tip in self._tips(scene)
            for page, mark, anchor in [tip.page.partition("#")]
        )

    def _scene(self, scene: Scene) -> Html:
        can = listed(
            [each for each, so in (("rest", scene.rest), ("shop", scene.town)) if so] or [""]
        )
        lines = {
            "Notes": paragraphs(scene.notes),
            "Teach": self._lessons(scene),
            **(self._trial(scene.trial) if scene.trial else {}),
            "Foes": self._foes(scene),
            "If they win": self._aloud(scene.won),
            "If they lose": self._aloud(scene.lost),
            "Loot": capitalised(loot_text(scene.loot, self._guide)),
            "Here": when(can, f"The party can {can}."),
            "Ways on": join((self._way(each, scene) for each in scene.ways), by=BR),
        }
        title = tag("p.rules-scene-title", f"{self._adventure.places[scene.id] + 1}. {scene.title}")
        words = self._aloud(scene.text, "rules-aloud")
        return tag("div.rules-scene", title, words, when(any(lines.values()), facts(lines)))

    def _how_to_read(self) -> Html:
        scenes = self._adventure.scenes
        loss = f"If they lose a fight, say: “That costs {self._guide.loss}.” "
        loss += "They rest, and then try again or go on without its loot."
        advice = [
            "Read out the words with a bar beside them.",
            when(
                not all(each.ways for each in scenes[:-1]),
                "With no way on, the next scene follows.",
            ),
            when(any(each.has_a_fight for each in scenes), loss),
            when(any(each.challenge for each in scenes) and not self._sized, _UNSIZED),
        ]
        return tag("p.rules-hint", " ".join(filter(None, advice)))

    def html(self) -> Html:
        adventure = self._adventure
        taught = dict.fromkeys(tip.title for each in adventure.scenes for tip in self._tips(each))
        lines = {
            "What is going on": paragraphs(adventure.notes),
            "Their goal": adventure.goal,
            "It teaches": " · ".join(taught),
        }
        title = tag("p.rules-booklet-title", adventure.title)
        front = tag("div.rules-scene", title, facts(lines), self._how_to_read())
        return stack(front, map_svg(adventure), map(self._scene, adventure.scenes))
