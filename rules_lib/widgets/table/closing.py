"""An adventure's closing screen: who came through, who joined them, and what they did."""

from typing import Any

from rules_lib.engine.adventures.adventure import Adventure, Sign
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.journeys.stories import CHAPTERS, chapter_number
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import capitalised, count, listed, when
from rules_lib.games import Game
from rules_lib.play.commands import Command
from rules_lib.play.journeys import standing
from rules_lib.store.campaign import Campaign

from ..kit.buttons import actions, button
from ..kit.looks import member_looks
from ..kit.sentences import sentence
from ..kit.share import chat_row
from ..kit.tokens import icon, token
from .collection import tally
from .journey import SHORT_RUN
from .story import loot_text
from .trail import sign_token


class CloseTheBook(Command):
    """Put the closing screen away."""

    for_a_run: bool = False


class NextChapter(Command):
    number: int


def _heroes(party: Party[Any], walk: Walk) -> Html:
    looks, teams = member_looks(party.members), []
    for player in party.players:
        team = party.team(player)
        new = [m for m in team if walk.set_out_with and m.id not in walk.set_out_with]
        if shown := [each for each in team if not each.benched or each in new]:
            friends = [party.name(each) for each in new if not party.is_trainer(each)]
            teams.append(
                tag(
                    "li",
                    tag("span.rules-band", [token(looks[each.id], "small") for each in shown]),
                    tag("strong", party.player_names[player.id]),
                    when(friends, tag("span.rules-hint", f"New: {listed(friends)}")),
                )
            )
    return tag("ul.rules-heroes", teams)


def _deeds(adventure: Adventure, walk: Walk, guide: Guide[Any]) -> list[str]:
    done = [(each, walk.done[each.id]) for each in adventure.scenes if each.id in walk.done]
    tests = [progress for s, progress in done if s.trial and not s.trial.question]
    passed = sum(each.verdict == "pass" and not each.clocks for each in tests)
    races = [each.verdict == "pass" for each in tests if each.clocks]
    foes = sum(len(scene.foes) for scene, progress in done if progress.fight == "over")
    won = sum(bool(scene.challenge) and progress.fight == "over" for scene, progress in done)
    lost = sum(progress.losses for _, progress in done)
    found = [scene.loot for scene, progress in done if progress.looted]
    found += [s.trial.prize for s, progress in done if s.trial and progress.has_won_prize]
    treasure = loot_text(found, guide)
    return [
        f"You explored {count(len(walk.done.keys() | {walk.at}), 'place')}.",
        when(passed, f"You passed {count(passed, 'test')}."),
        when(any(races), f"You won {count(sum(races), 'race')} out of {len(races)}."),
        when(foes, f"You got past {count(foes, 'foe')}."),
        when(won or lost, f"Wins: {won}. Losses: {lost}."),
        when(treasure and not adventure.has_a_map, f"You won {treasure}."),
    ]


def _onward(campaign: Campaign, game: Game, adventure: Adventure) -> Html:
    number = chapter_number(adventure.id) and standing(campaign).next_chapter
    if not (number and game.has("stories")):
        is_over = adventure.seed or chapter_number(adventure.id)
        run = button(CloseTheBook(for_a_run=True), SHORT_RUN, detail="A new map every day.")
        return button(CloseTheBook(), "What next?", style="rules-primary") + when(is_over, run)
    title, about = game.stories.chapter(number).title, "It is a good place to stop for today."
    return join(
        button(NextChapter(number), f"Chapter {number}", detail=title, style="rules-primary"),
        button(CloseTheBook(), "Take a break", detail=about),
    )


def _on_the_journey(campaign: Campaign, game: Game, adventure: Adventure, walk: Walk) -> list[str]:
    if not (chapter_number(adventure.id) and game.has("stories")):
        return []
    stories = game.stories
    won = f"{capitalised(stories.badge)}s: {len(walk.badges)} of {len(CHAPTERS)}"
    return [f"{won} · {tally(stories, campaign.party)}"]


def closing_html(campaign: Campaign, game: Game, *, in_charge: bool) -> Html:
    """Empty unless an adventure has just come to its end."""
    if not (finished := campaign.finished_adventure):
        return Html()
    adventure, walk = finished
    number, deeds = chapter_number(adventure.id), [*filter(None, _deeds(*finished, game.guide))]
    title = f"Chapter {number}" if number in CHAPTERS[:-1] else "The end"
    whole = game.stories.title if number == CHAPTERS[-1] and game.has("stories") else ""
    looted = (s for s in adventure.scenes if s.id in walk.done and walk.done[s.id].looted)
    badges = [each.loot.badge for each in looted if each.loot.badge]
    dare = f"Give a friend the seed “{adventure.seed}”, and see how they do."
    boast = "\n".join([f"{game.name}, with the seed “{adventure.seed}”", *deeds])
    return tag(
        "div.rules-the-end",
        tag("p.rules-the-end-title", icon("trophy-cup"), title),
        sentence(f"You finished {whole or adventure.title}!", "rules-question"),
        join(tag("p.rules-prize", sign_token(Sign.BOSS), each) for each in badges),
        _heroes(campaign.party, walk),
        tag("ul", (tag("li", x) for x in (*deeds, *_on_the_journey(campaign, game, *finished)))),
        when(adventure.seed and in_charge, sentence(dare, "rules-hint") + chat_row(boast)),
        when(in_charge, actions(_onward(campaign, game, adventure))),
        data_key="the-end",
        data_reveal=True,
    )
