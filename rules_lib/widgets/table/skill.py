"""How well the group plays: the control for it, and the suggestion to move up."""

from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.solvers.solution import Solution
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.chances import RUNS
from rules_lib.play.commands import Command
from rules_lib.play.job import Job
from rules_lib.play.results import has_outgrown, is_watched, with_skill
from rules_lib.play.stamping import key_of
from rules_lib.store.campaign import Campaign

from ..fights.prospects import SKILLS
from ..kit.buttons import button
from ..kit.controls import Choice, Scope
from ..kit.sentences import sentence

SKILL = "skill"
_CHOICE = Choice(
    SKILL, "How well do we play?", "newcomer", {each.value: each.players.title() for each in Skill}
)


class PlayAs(Command):
    skill: Skill


def choose_skill(campaigns: Campaigns, entry: object) -> None:
    skill = _CHOICE.read(entry)
    campaigns.change(lambda now: with_skill(now, skill), f"Playing as {Skill(skill).players}")


def skill_html(campaign: Campaign, panel: Scope) -> Html:
    about = f"{SKILLS} The odds go by this, and so do the foes that the book picks for you."
    inside = _CHOICE.html(panel, campaign.skill, {}) + sentence(about, "rules-hint")
    return tag("div.rules-record", inside, data_key="skill")


def suggestion(campaign: Campaign) -> Html:
    """It stays until either button is pressed, and then never comes back."""
    if campaign.fight or not has_outgrown(campaign):
        return Html()
    won, played = sum(each.won for each in campaign.results), len(campaign.results)
    usual = round(sum(each.chance for each in campaign.results) / 100)
    said = tag("strong", "You are getting good!") + (
        f" You won {won} of your last {played} fights. "
        f"Newcomers would win about {usual}. Ready for tougher foes, and odds for experts?"
    )
    yes = button(PlayAs(Skill.EXPERT), "Play as experts", style="rules-small rules-primary")
    no = button(PlayAs(Skill.NEWCOMER), "No thanks", style="rules-small")
    return tag("div.rules-roster", tag("p", said), yes, no, data_key="move-up", role="status")


class OpeningOdds:
    """The chance that a fight began at. It is worked out between presses, so none has to wait."""

    def __init__(self) -> None:
        self._key = ""
        self.job: Job[Solution] | None = None

    def follow(self, campaign: Campaign) -> None:
        scene = campaign.scene
        fight = campaign.fight
        can_tell = fight and fight.IS_A_CONTEST and not fight.missing_house_rules
        if not (scene and fight and can_tell and is_watched(campaign)):
            self._key, self.job = "", None
        elif key_of(scene) != self._key:
            work = fight.forecasting(RUNS, 0, blind=True, skill=campaign.skill)
            self._key, self.job = key_of(scene), None if fight.log else Job(work)

    def percent(self, campaign: Campaign) -> int | None:
        """For the fight on the table, if it is known by now."""
        ready = campaign.scene and key_of(campaign.scene) == self._key
        odds = self.job.result if ready and self.job and self.job.done else None
        return round(100 * odds.win) if odds else None
