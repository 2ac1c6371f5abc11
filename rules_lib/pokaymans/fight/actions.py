"""One player's turn in an exploration scene."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.order import told_apart, unused
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending
from rules_lib.engine.rules.cards import FULL_DECK, Card
from rules_lib.engine.rules.house import under
from rules_lib.engine.text.details import Detail, chance, jargon
from rules_lib.engine.text.words import when

from ..rules.checks import Check, beats, value
from ..rules.finds import Find, Found, Pick
from ..rulings import Rulings
from ..sheets.trainer import TRAVEL_SKILLS, Trainer
from .board import Seat, drawn, seated
from .plays import Play, Verb
from .team import Combatant, rested
from .trip import GM, PLAYERS, RIVAL, Place, Traveller, Trip

CARE_HP, CARE_AFFECTION = 5, 2
GM_CARDS = 2
_LANDMARKS = ("Old Oak", "Mossy Well", "Singing Stones", "Rope Bridge", "Glow Cave", "Lily Pond")
_WORTH_TRYING, _LAST_HOPE = Fraction(1, 2), Fraction(1, 5)


def draw_up(
    referee: Referee[Trip, Rulings], side: int, name: str, hand: list[Card], size: int
) -> None:
    """A card with no value is shown, discarded and drawn again."""
    decks = referee.board.decks
    referee.dealing(side, name, hand, size - len(hand))
    while len(hand) < size:
        card = drawn(referee, decks, side, name)
        referee.conceal()
        if value(card, referee.rulings):
            hand.append(card)
        else:
            decks[side] = decks[side].discarding([card])
            referee.show([card], "dropped")
            referee.tell("That card has no value here, so it is drawn again.")


def deal_to_gm(referee: Referee[Trip, Rulings]) -> None:
    trip = referee.board
    draw_up(referee, GM, "the GM", trip.gm_hand, GM_CARDS * len(trip.players))
    referee.report(Event(Fact.CARDS, amount=len(trip.gm_hand), how="gm"))


def nurse(referee: Referee[Trip, Rulings], pokemon: Combatant, amount: int, how: str) -> None:
    """Outside a battle, healing also brings back one that has fainted."""
    if pokemon.left_with:
        return
    fainted = not pokemon.hp
    referee.report(pokemon.heal(amount, how))
    if fainted:
        referee.report(Event(Fact.ENTER, pokemon.id, how="revived"))


def end_trip(referee: Referee[Trip, Rulings], ending: Ending) -> None:
    referee.board.ending = ending
    referee.report(Event(Fact.END, how="trip"))


@lru_cache(4096)
def _chance(
    skill: int, card: int, difficulty: int, seen: frozenset[Card], rulings: Rulings
) -> Fraction:
    check = Check(skill=skill, card=card, difficulty=difficulty, seen=sorted(seen), rulings=rulings)
    return under(check, rulings.house_rules).chance()


class Turn:
    def __init__(self, referee: Referee[Trip, Rulings], player: Traveller) -> None:
        self._referee, self._trip, self._player = referee, referee.board, player
        self._rulings: Rulings = referee.rulings

    def take(self) -> None:
        player = self._player
        if player.at:
            return self._face(self._trip.place(player.at))
        key = "back" if player.lost else self._referee.ask(self._which_action, self._advice)
        action, _, detail = key.partition(" ")
        match action:
            case "track":
                self._track()
            case "care":
                self._care(player.named(detail))
            case "explore":
                self._explore()
            case _:
                self._navigate(action, detail)
        return None

    def _event(self, kind: Fact, how: str, what: str = "", target: str | None = None) -> Event:
        return Event(kind, self._player.lead.id, target, what=what, how=how)

    def _report(self, kind: Fact, how: str, what: str = "") -> None:
        self._referee.report(self._event(kind, how, what))

    def _odds(self, skill: str, card: Card, difficulty: int) -> Fraction:
        """The players see the GM's discards, and never the GM's hand."""
        seen = self._trip.decks[GM].discards
        if not any(value(each, self._rulings) for each in FULL_DECK if each not in seen):
            seen = ()
        level, worth = self._player.trainer.level(skill), value(card, self._rulings)
        return _chance(level, worth or 1, difficulty, frozenset(seen), self._rulings)

    def _prospect(self, skill: str, difficulty: int) -> Detail:
        best = max(self._player.hand, key=lambda card: value(card, self._rulings))
        figures = f"skill {self._player.trainer.level(skill)}, difficulty {difficulty}"
        wins = chance("wins", self._odds(skill, best, difficulty), who="your best card")
        return Detail(jargon(figures), wins)

    def _options(self) -> Iterator[Option]:
        def option(key: str, label: str, skill: str, difficulty: int, group: str = "") -> Option:
            return Option(key, label, self._prospect(skill, difficulty), group)

        trip, plain = self._trip, self._rulings.difficulty
        yield option("track", "Track a Pokémon", "track", plain)
        yield option("explore", "Explore", "explore", plain)
        yield option("town", "Navigate to the next town", "navigate", trip.next_town(self._rulings))
        for place in trip.places:
            if place.block and place.tried_on < trip.day:
                yield option(f"return {place.name}", f"Navigate to {place.name}", "navigate", plain)
        for pokemon in self._player.present:
            yield option(f"care {pokemon.name}", f"Care for {pokemon.name}", "care", plain)

    def _advice(self) -> str:
        player, trip = self._player, self._trip
        best = max(player.hand, key=lambda card: value(card, self._rulings))
        needy = [p for p in player.present if p.affection <= 1 or 2 * p.hp < p.full]
        enough = _LAST_HOPE if trip.day == trip.last_day else _WORTH_TRYING
        if self._odds("navigate", best, trip.next_town(self._rulings)) > enough:
            return "town"
        if trip.last_day > 0 and trip.day > 1:  # there is no more time to linger
            return f"care {player.lead.name}" if player.lead.affection == 1 else "explore"
        if needy:
            return f"care {needy[0].name}"
        return "explore" if trip.catches else "track"

    def _which_action(self) -> Decision:
        question, hand = f"What will {self._player.name} do?", tuple(self._player.hand)
        return Decision(
            PLAYERS,
            question,
            tuple(self._options()),
            self._advice(),
            hand=hand,
            fighter=self._player.lead.id,
        )

    def _check(self, deed: Event, skill: str, difficulty: int) -> int:
        """The value of the player's card if they win, and 0 if not."""
        referee, player, trip = self._referee, self._player, self._trip
        level = player.trainer.level(skill)
        referee.announce(deed, PLAYERS)
        if not trip.gm_hand:
            deal_to_gm(referee)

        def which_card() -> Decision:
            odds = {card: self._odds(skill, card, difficulty) for card in player.hand}
            options = tuple(
                Play(Verb.PLAY, card).option("Play", Detail(chance("wins", wins)))
                for card, wins in odds.items()
            )
            question = f"{skill.title()} {level} against difficulty {difficulty}. Which card?"
            return Decision(
                PLAYERS,
                question,
                options,
                best_card(),
                hand=tuple(player.hand),
                fighter=player.lead.id,
            )

        def which_pick() -> Decision:
            places = range(1, len(trip.gm_hand) + 1)
            options = tuple(Option(f"pick {n}", f"Card {n}", cards=(None,)) for n in places)
            return Decision(
                PLAYERS,
                "Now pick one of the GM's cards.",
                options,
                "pick 1",
                fighter=player.lead.id,
                blind=True,
            )

        def best_card() -> str:
            best = max(player.hand, key=lambda card: value(card, self._rulings))
            return Play(Verb.PLAY, best).key

        def laid() -> Card:
            card = Play.of(referee.ask(which_card, best_card)).card
            trip.discard(PLAYERS, player.hand, card)
            return card

        mine, deck = laid(), trip.decks[PLAYERS]
        picked = int(referee.ask(which_pick).removeprefix("pick ")) if trip.gm_hand[1:] else 1
        if (now := trip.decks[PLAYERS]) is not deck:  # a blind forecast dealt that card afresh
            player.hand.append(now.discards[-1])
            trip.decks[PLAYERS] = replace(now, discards=now.discards[:-1])
            mine = laid()
        theirs = trip.gm_hand[picked - 1]
        trip.discard(GM, trip.gm_hand, theirs)
        referee.show([mine, theirs])
        worth, against = (value(card, self._rulings) for card in (mine, theirs))
        won = beats(referee, level, worth, difficulty, against)
        if referee.house_rules:
            check = Check(
                skill=level, card=worth or 1, difficulty=difficulty, rulings=self._rulings
            )
            won = referee.amended(won, check)
        if won:
            return max(worth, 1)
        self._report(Fact.MISS, deed.how, deed.what)
        return 0

    def _track(self) -> None:
        player = self._player
        if self._check(self._event(Fact.ACT, "track"), "track", self._rulings.difficulty):
            self._start_battle(None)
        else:
            self._referee.report(player.upset(player.lead, "bored"))

    def _care(self, pokemon: Combatant) -> None:
        deed = self._event(Fact.ACT, "care", target=pokemon.id)
        if not (card := self._check(deed, "care", self._rulings.difficulty)):
            self._referee.report(self._player.upset(pokemon, "annoyed"))
            return
        affection = min(pokemon.affection + CARE_AFFECTION, self._rulings.most_affection)
        self._referee.report(pokemon.feel(affection))
        nurse(self._referee, pokemon, card * CARE_HP, "care")

    def _explore(self) -> None:
        referee, trip, player = self._referee, self._trip, self._player
        if not self._check(self._event(Fact.ACT, "explore"), "explore", self._rulings.difficulty):
            player.lost = True
            return
        laps, place = divmod(trip.found, len(_LANDMARKS))
        name, block = _LANDMARKS[place] + when(laps, f" {laps + 1}"), ""
        if (found := referee.follow(Find())) is Found.DISCOVERY:
            self._report(Fact.SCENE, "discovery", name)
        elif found is Found.RIVAL:
            block = RIVAL
            self._report(Fact.SCENE, "guarded", name)
        else:
            block = referee.follow(Pick(what="the hazard", among=TRAVEL_SKILLS))
            self._report(Fact.SCENE, f"{block} hazard", name)
        trip.places.append(Place(name, block))
        trip.found, player.at = trip.found + 1, name * bool(block)

    def _navigate(self, where: str, name: str) -> None:
        player, trip, difficulty = self._player, self._trip, self._rulings.difficulty
        difficulty = trip.next_town(self._rulings) if where == "town" else difficulty
        if not self._check(self._event(Fact.ACT, where, name), "navigate", difficulty):
            return
        self._report(Fact.SCENE, "arrived", name)
        player.lost, player.at = False, name
        if where == "town":
            end_trip(self._referee, Ending(PLAYERS, f"You reach the next town on day {trip.day}!"))

    def _face(self, place: Place) -> None:
        player, hazard = self._player, self._rulings.hazard
        self._trip.change(place := place._replace(tried_on=self._trip.day))

        def decision() -> Decision:
            if place.block == RIVAL:
                face = Option("face", "Battle the rival")
            else:
                odds = self._prospect(place.block, hazard)
                face = Option("face", f"Try {place.block.title()}", odds)
            return Decision(
                PLAYERS,
                f"Will {player.name} tackle the roadblock at {place.name}?",
                (face, Option("leave", "Leave it for another day")),
                "face",
                hand=tuple(player.hand),
                fighter=player.lead.id,
            )

        able = place.block == RIVAL or player.hand
        if not able or self._referee.ask(decision, lambda: "face") == "leave":
            self._referee.announce(self._event(Fact.ACT, "leave", place.name), PLAYERS)
        elif place.block == RIVAL:
            return self._start_battle(Trainer(name="Rival Rex", trainer_class="sporting"))
        elif self._check(self._event(Fact.ACT, "hazard", place.name), place.block, hazard):
            self._trip.change(Place(place.name))
            self._report(Fact.SCENE, "unlocked", place.name)
        player.at = ""
        return None

    def _start_battle(self, rival: Trainer | None) -> None:
        referee, trip, player = self._referee, self._trip, self._player
        wild = trip.wild
        names = told_apart([each.name for each in wild])
        origin = names.index(referee.follow(Pick(what="which Pokémon", among=names)))
        sheet = wild[origin]
        taken = [each.name for p in trip.players for each in p.team]
        name = next(
            n for n in [sheet.name, *told_apart([sheet.name] * (len(taken) + 1))] if n not in taken
        )
        # It is not on the board until someone faces it, so there is no id to give yet.
        referee.announce(Event(Fact.SCENE, what=name, how="rival" if rival else "wild"), GM)

        def who() -> Decision:
            options = tuple(Option(f"send {p.name}", p.name, f"{p.hp} HP") for p in player.fit)
            advice = f"send {max(player.fit, key=lambda each: each.hp).name}"
            return Decision(PLAYERS, f"Who will face {name}?", options, advice)

        key = referee.ask(who) if player.fit[1:] else ""
        fit = sorted(player.fit, key=lambda each: f"send {each.name}" != key)
        # The game master may have brought in another of that name while the question waited.
        name = unused(name, [each.name for p in trip.players for each in p.team])
        # Against a wild Pokémon, only the one that is chosen fights.
        team = [replace(each) for each in (fit if rival else fit[:1])]
        foe = replace(rested(sheet, name, self._rulings), origin=origin)
        seats = [
            Seat(player.name, PLAYERS, player.trainer, team, PLAYERS),
            Seat(rival.name if rival else name, GM, rival, [foe], GM),
        ]
        trip.bout, trip.decks = seated(seats, trip.decks), []
