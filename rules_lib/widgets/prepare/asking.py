"""Ask for a fight, and get a few to choose from."""

from functools import partial
from random import SystemRandom
from typing import Literal

from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.html import BR, Html, join, tag
from rules_lib.engine.text.words import listed, percent, when
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.matches import Match, Wish, adjusting, finding
from rules_lib.play.walks import met
from rules_lib.pokedex.habitats import PLACES

from ..fights import prospects
from ..kit.buttons import actions, button, progress_bar
from ..kit.controls import Number, laid_out
from ..kit.sentences import sentence, titled
from ..table.foes import called, foes_text, in_runs, tokens
from ..table.questions import Questions
from .bench import Workbench, row, small
from .encounters import keep
from .foes import FILTERS
from .reckoning import condition_of

_CHANCE = Number(
    "chance",
    "How many times in 100 should the party win?",
    70,
    Limits(5, 95),
    {"Easy win": 90, "Likely win": 70, "Toss-up": 50},
)
_ASKS = (*FILTERS, _CHANCE)


class FindFights(Command):
    pass


class UseOffer(Command):
    place: int
    how: Literal["easier", "harder", "keep", "play"]


def _seed() -> int:
    return SystemRandom().getrandbits(32)


class Asking:
    title = "Ask for a fight"

    def __init__(self, bench: Workbench) -> None:
        self._bench, self._questions = bench, Questions("wish")
        self._questions.ask(_ASKS)
        self._search: Job[list[Match]] | None = None
        self._searches = 0
        self._wish, self._party = Wish(0.5), object()  # what the search was for
        self._forget()

    def _forget(self) -> None:
        # All of these are by an offer's place.
        self._adjusted: dict[int, Match] = {}
        self._adjusting: dict[int, tuple[str, Job[Match | None]]] = {}
        self._said: dict[int, str] = {}
        self._kept: dict[int, tuple[Match, str]] = {}

    @property
    def job(self) -> Job[object] | None:
        jobs = [*(job for _, job in self._adjusting.values()), self._search]
        return next((each for each in jobs if each and not each.done), None)

    def catch_up(self) -> None:
        if self._party != self._condition():  # its odds would be another party's
            self._search = None
            self._forget()
        for place, (way, job) in list(self._adjusting.items()):
            if job.done:
                del self._adjusting[place]
                self._adjusted |= {place: job.result} if job.result else {}
                self._said[place] = when(not job.result, f"No {way} fight was found with these.")

    def _offers(self) -> list[Match]:
        search = self._search
        found = (search.result if search.done else search.so_far or []) if search else []
        return [self._adjusted.get(place, each) for place, each in enumerate(found)]

    def bookmark(self) -> Inputs:
        return self._questions.bookmark()

    def return_to(self, bookmark: Inputs) -> None:
        self._questions.return_to(bookmark)

    def enter(self, path: str, entry: object) -> None:
        self._questions.enter(path, entry)

    def _find(self) -> None:
        if self._questions.form.errors:
            raise RulesError("something", "above needs mending first.")
        asked, party = self._questions.answers, self._bench.party
        wish = Wish(**asked | {"chance": asked["chance"] / 100}, skill=self._bench.campaign.skill)
        self._search = Job.in_drafts(
            partial(finding, party, self._bench.game.bestiary, wish, _seed())
        )
        self._wish, self._party = wish, self._condition()
        self._searches += 1
        self._forget()

    def _condition(self) -> object:
        return condition_of(self._bench.party), self._bench.campaign.skill

    def _is_kept(self, place: int, match: Match) -> bool:
        kept, id = self._kept.get(place, (None, ""))
        return kept is match and any(each.id == id for each in self._bench.campaign.encounters)

    def press(self, command: Command) -> None:
        bench, offers = self._bench, self._offers()
        if isinstance(command, FindFights):
            self._find()
        if not isinstance(command, UseOffer) or command.place not in range(len(offers)):
            return
        place, how = command.place, command.how
        match = offers[place]
        name, where = foes_text(bench.party, match.foes), self._wish.place
        if how in ("easier", "harder") and place not in self._adjusting:
            bestiary, easier = bench.game.bestiary, how == "easier"
            work = adjusting(bench.party, bestiary, match, easier=easier, seed=_seed())
            self._adjusting[place], self._said[place] = (how, Job(work)), ""
        elif how == "keep" and not self._is_kept(place, match):
            self._kept[place] = match, keep(bench, name, match.foes, where).id
        elif how == "play":
            bench.put_on_the_table(name, lambda now: met(now, match.foes, where))

    def _offer(self, place: int, match: Match) -> Html:
        bench, odds, kept = self._bench, match.odds, self._is_kept(place, match)
        runs = in_runs(match.foes)

        def described(sheet: object, number: int) -> str:
            name = when(runs[1:], f"{called(bench.party, sheet, number)}: ")
            return name + bench.game.bestiary.about(sheet)

        about = join((described(*run) for run in runs), by=BR)
        way, job = self._adjusting.get(place, ("", None))
        said = when(way, f"Making it {way}…") or self._said.get(place)
        said = said or when(kept, "It is kept, under Encounters.")
        return tag(
            "div.rules-offer",
            tokens(match.foes),
            titled(foes_text(bench.party, match.foes), about),
            sentence(prospects.verdict(odds), "rules-verdict"),
            sentence(prospects.method(odds), "rules-hint"),
            row(
                small(UseOffer(place, "easier"), "Easier"),
                small(UseOffer(place, "harder"), "Harder"),
                small(UseOffer(place, "keep"), "Kept" if kept else "Keep it"),
                small(UseOffer(place, "play"), "Play it"),
            ),
            tag("div", sentence(said, "rules-hint"), role="status"),
            when(job is self.job and job, progress_bar(job.progress if job else 0)),
            data_key=f"offer-{place}",
            role="group",
            aria_label=f"Offer {place + 1}",
        )

    def _wished(self) -> str:
        wish = self._wish
        kind = " ".join(filter(None, [wish.threat, wish.type.title()]))
        where = when(wish.place, f"from {PLACES.get(wish.place)}")
        beats = f"that {wish.skill.players} beat about {percent(wish.chance)} of the time"
        return " ".join(filter(None, [kind, where, beats]))

    def _what_would_help(self, nearest: Match) -> str:
        wish, party = self._wish, self._bench.party
        along = [each for each in party.members if not each.benched]
        anywhere = {"allow any place and type": wish.place or wish.type}
        if too_easy := nearest.odds.win > wish.chance:
            ways = {
                "put some of the party in reserve": along[1:],
                "ask for legendary Pokémon": wish.threat != "legendary",
                **anywhere,
                "keep it and add more foes": len(nearest.foes) < self._bench.game.bestiary.most,
                "play two fights with no rest": True,
            }
        else:
            ways = {
                "let the party rest": any(each.wounds or each.statuses for each in along),
                "ask for smaller Pokémon": wish.threat not in ("", "small"),
                **anywhere,
                "add someone to the party": True,
            }
        helps = listed([way for way, would in ways.items() if would], "or")
        return f"For {'a harder' if too_easy else 'an easier'} fight, {helps}."

    def html(self) -> Html:
        offers, search, above, below = self._offers(), self._search, "", ""
        if search and not search.done:
            below = sentence(f"Trying out fights {self._wished()}…", "rules-hint")
            below += when(search is self.job, progress_bar(search.progress))
        elif search and not (nearest := search.result[0]).is_as_asked:
            above = f"The book found nothing {self._wished()}. This is the nearest. "
            above = sentence(above + self._what_would_help(nearest), "rules-detail")
        drawn = join(self._offer(place, each) for place, each in enumerate(offers))
        find = button(
            FindFights(), "Find others" if offers else "Find a fight", style="rules-primary"
        )
        drawn = tag("div", above, role="status", data_key="nearest") + drawn
        drawn += tag("div", below, role="status", data_key="search")
        key = f"offers-{self._searches}"
        found = tag("div.rules-list", drawn, data_key=key, data_reveal=bool(search))
        return laid_out(_ASKS, self._questions.drawer(self._bench.scope)) + actions(find) + found
