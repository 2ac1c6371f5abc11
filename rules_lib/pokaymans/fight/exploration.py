"""A trip through the wild: one exploration scene a day, with its battles, until a town."""

from collections.abc import Collection, Sequence
from random import Random

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.overruling import Overruling
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending, View
from rules_lib.engine.rules.deck import Deck
from rules_lib.engine.rules.house import HouseRule
from rules_lib.engine.text.checks import RulesError, quoted

from ..rules.checks import Check, value
from ..rules.finds import Find, Pick
from ..rulings import BOOK, Rulings
from ..sheets.trainer import TrainerClass, exploring_hand
from .actions import Turn, deal_to_gm, draw_up, end_trip, nurse
from .battle import Battle
from .board import Board, TurnCutError
from .narration import narrate
from .overruling import overrule_trip
from .plays import CardGame, Play, Verb
from .redealing import redeal_trip
from .round import Round
from .striking import cure
from .team import Member, Team, first_affection, member, mustered, sheet_of, teams
from .trip import GM, PLAYERS, Place, Traveller, Trip

MOST_WILD = 20
MOST_DAYS = 30
RESEARCH = 2
_SET_OUT = Option("start", "Set out")
_TOMORROW = Option("tomorrow", "Explore again tomorrow", "nobody heals in camp")
_CITY = Option("city", "Go back to the City", "everyone heals, and locked places are forgotten")


class Exploration(CardGame[Trip]):
    """The players are side 0, and the GM is side 1. A Track finds one of `wild`, at random.

    It ends when someone Navigates to the next town, or when the players stay in the City.

    >>> from rules_lib.pokaymans import Trainer
    >>> nia = Team(trainer=Trainer(trainer_class="sporting", name="Nia"), pokemon=["Eevee"])
    >>> trip = Exploration(nia, wild=["Zubat"], seed=1).choose("start")
    >>> trip.pending.question, len(trip.pending.hand)
    ('What will Nia do?', 5)
    """

    IS_A_CONTEST = False
    CHANGEABLE = (*Battle.CHANGEABLE, Check, Find, Pick)

    def __init__(
        self,
        players: Team | Sequence[Team],
        *,
        wild: Sequence[Member | str],
        seed: int | None = None,
        real_cards: bool = False,
        rulings: Rulings = BOOK,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        given = {"real_cards": real_cards, "rulings": rulings}
        for (field, setting), kind in zip(given.items(), (bool, Rulings), strict=True):
            if not isinstance(setting, kind):
                raise RulesError(field, f"must be a {kind.__name__}, not {quoted(setting)}.")
        if not isinstance(wild, list | tuple) or not 0 < len(wild) <= MOST_WILD:
            raise RulesError("wild", f"must list 1 to {MOST_WILD} Pokémon, not {quoted(wild)}.")
        party = teams("players", players)
        trainers = [team.trainer for team in party if team.trainer]
        if len(trainers) < len(party):
            raise RulesError("players", "must each have a trainer.")
        names = told_apart([each.name for each in trainers])
        seated = list(map(Traveller, names, trainers, mustered(party, rulings)))
        sheets = tuple(sheet_of(member("wild", each), rulings) for each in wild)
        trip = Trip([Deck(), Deck()], seated, sheets)
        super().__init__(
            trip, rulings=rulings, seed=seed, real_dice=real_cards, house_rules=house_rules
        )

    def _narrate(self, event: Event, board: Trip) -> str:
        return narrate(event, board)

    def _ending(self, board: Trip) -> Ending | None:
        return board.ending

    def view(self, player: int | None = None) -> View:
        """The battle, while there is one. Otherwise `round` is the day."""
        return self._now.view(player, self._position.rulings)

    def _beat(self, referee: Referee[Trip, Rulings]) -> None:
        trip = referee.own_board(Trip.copy)
        if not trip.exploring:
            return _between_days(referee)
        if all(each.done for each in trip.players):  # the game master has left nobody fit
            referee.announce(Event(Fact.SCENE, how="day off"))
            return _end_day(referee)
        player = _next_player(referee)
        if not trip.bout:
            _take_turn(referee, player)
        elif not trip.bout.ending:
            return Round(referee, trip.bout).play()
        else:
            _leave_battle(referee, player, trip.bout)
        if not trip.bout and not player.at and not trip.ending:
            _end_turn(referee, player)
        return None

    def _redeal(self, referee: Referee[Trip, Rulings], chance: Random, knower: str = "") -> None:
        redeal_trip(referee.board, chance, referee.rulings)

    def _overrule(self, referee: Referee[Trip, Rulings], change: Overruling) -> bool:
        overrule_trip(referee, change)
        return True

    def _names(self) -> Collection[str]:
        everyone = (each.id for p in self._now.players for each in (*p.team, *p.sent))
        return [*super()._names(), *everyone]


def _take_turn(referee: Referee[Trip, Rulings], player: Traveller) -> None:
    try:
        if player.fit:
            return Turn(referee, player).take()
    except TurnCutError:
        pass
    player.at = ""
    return None


def _between_days(referee: Referee[Trip, Rulings]) -> None:
    trip = referee.board
    if not trip.day:
        referee.ask(lambda: Decision(None, "Ready?", (_SET_OUT,), _SET_OUT.key))
    elif _must_return(referee) or referee.ask(lambda: _camp_or_city(trip)) == _CITY.key:
        _visit_city(referee)
    if not trip.ending:
        _begin_day(referee)


def _must_return(referee: Referee[Trip, Rulings]) -> bool:
    players = referee.board.players
    if unloved := any(each.is_unloved for each in players):
        referee.announce(Event(Fact.SCENE, how="unloved"))
    elif not any(each.fit for each in players):
        referee.announce(Event(Fact.SCENE, how="all fainted"))
    return unloved or not any(each.fit for each in players)


def _camp_or_city(trip: Trip) -> Decision:
    worn_out = any(4 * player.lead.hp < player.lead.full for player in trip.players)
    advice = _CITY if worn_out else _TOMORROW
    return Decision(PLAYERS, "The day is over. What now?", (_TOMORROW, _CITY), advice.key)


def _visit_city(referee: Referee[Trip, Rulings]) -> None:
    trip, rulings = referee.board, referee.rulings
    referee.announce(Event(Fact.SCENE, how="city"))
    for pokemon in (each for player in trip.players for each in player.present):
        cure(referee, pokemon, "center")
        if pokemon.hp < pokemon.full:
            nurse(referee, pokemon, pokemon.full - pokemon.hp, "center")
        if pokemon.affection < first_affection(rulings):
            referee.report(pokemon.feel(first_affection(rulings)))
    referee.report(Event(Fact.SCENE, how="center"))
    if any(place.block for place in trip.places):
        referee.report(Event(Fact.SCENE, how="forget"))  # while the places can still be named
        trip.places = [place for place in trip.places if not place.block]
    options = Option("start", "Set out again"), Option("stop", "Stay in the City")
    if referee.ask(lambda: Decision(PLAYERS, "Another try?", options, "start")) == "stop":
        winner = GM if trip.last_day else None  # a story must know that the party did not arrive
        end_trip(referee, Ending(winner, "You stay in the City. The next town can wait."))


def _begin_day(referee: Referee[Trip, Rulings]) -> None:
    trip = referee.board
    trip.day, trip.exploring = trip.day + 1, True
    referee.announce(Event(Fact.ROUND, amount=trip.day, how="day"))
    for player in trip.players:
        player.done, player.gone, player.sulking = not player.fit, False, False
        if player.done:
            referee.report(Event(Fact.SKIP, player.lead.id, how="camp"))
            continue
        studious = player.trainer.trainer_class == TrainerClass.ACADEMIC
        size = exploring_hand(player.trainer.trainer_class) + RESEARCH * studious
        draw_up(referee, PLAYERS, player.name, player.hand, size)
        referee.report(Event(Fact.CARDS, player.lead.id, amount=size, how="draw"))
        if studious:
            _research(referee, player)
    deal_to_gm(referee)


def _research(referee: Referee[Trip, Rulings], player: Traveller) -> None:
    trip, hand = referee.board, player.hand
    fates = Option("away", "Discard two"), Option("top", "Put two on top of the deck")
    question = f"Careful Research! What will {player.name} do with two of these cards?"
    fate = referee.ask(
        lambda: Decision(PLAYERS, question, fates, "away", hand=tuple(hand), fighter=player.lead.id)
    )

    def which() -> Decision:
        label = "Put back" if fate == "top" else "Discard"
        options = tuple(Play(Verb.DISCARD, card).option(label) for card in hand)
        lowest = Play(Verb.DISCARD, min(hand, key=lambda card: value(card, referee.rulings)))
        return Decision(
            PLAYERS,
            "Which card goes?",
            options,
            lowest.key,
            hand=tuple(hand),
            fighter=player.lead.id,
        )

    for _ in range(RESEARCH):
        hand.remove(card := Play.of(referee.ask(which)).card)
        deck = trip.decks[PLAYERS]
        trip.decks[PLAYERS] = deck.topped_with([card]) if fate == "top" else deck.discarding([card])
    referee.report(Event(Fact.CARDS, player.lead.id, amount=RESEARCH, how=fate))


def _next_player(referee: Referee[Trip, Rulings]) -> Traveller:
    """Everyone goes once, in any order, before anyone goes again."""
    trip = referee.board
    if trip.acting is None and trip.up_next is not None:
        ahead, trip.up_next = trip.up_next, None
        trip.acting = None if trip.players[ahead].done else ahead
    if trip.acting is None:
        able = [each for each in trip.players if not each.done]
        if all(each.gone for each in able):
            for each in able:
                each.gone = False
        options = tuple(Option(f"turn {p.name}", p.name) for p in able if not p.gone)
        key = options[0].key
        if options[1:]:
            key = referee.ask(lambda: Decision(PLAYERS, "Who goes next?", options, key))
        trip.acting = [f"turn {each.name}" for each in trip.players].index(key)
    return trip.players[trip.acting]


def _leave_battle(referee: Referee[Trip, Rulings], player: Traveller, board: Board) -> None:
    trip = referee.board
    for prize, joins in player.come_back(board).items():
        trip.catches += 1
        fate = "joins" if joins else "sent away"
        referee.announce(Event(Fact.SCENE, player.lead.id, prize, how=fate), PLAYERS)
    if player.at and board.ending and board.ending.winner == PLAYERS:
        trip.change(Place(player.at))
        referee.announce(Event(Fact.SCENE, player.lead.id, what=player.at, how="unlocked"), PLAYERS)
    # Last, because a catch that is sent away can be named only from the battle.
    trip.decks, trip.bout = board.decks, None
    player.at = ""


def _end_turn(referee: Referee[Trip, Rulings], player: Traveller) -> None:
    trip = referee.board
    player.gone, trip.acting = True, None
    reasons = {"fainted": not player.fit, "sulking": player.sulking, "no cards": not player.hand}
    if reason := next((how for how, holds in reasons.items() if holds), None):
        referee.announce(Event(Fact.SCENE, player.lead.id, how=reason), PLAYERS)
        _end_scene(referee, player)
    if all(each.done for each in trip.players):
        _end_day(referee)


def _end_day(referee: Referee[Trip, Rulings]) -> None:
    trip = referee.board
    trip.discard(GM, trip.gm_hand, *trip.gm_hand)
    trip.decks, trip.exploring = [deck.gathered() for deck in trip.decks], False
    if trip.day == trip.last_day:
        end_trip(referee, Ending(GM, f"Day {trip.day} is over, and you have not found the town."))
    elif trip.day == MOST_DAYS:
        text = f"Stalemate. After {MOST_DAYS} days, the trip is called off."
        end_trip(referee, Ending(None, text))


def _end_scene(referee: Referee[Trip, Rulings], player: Traveller) -> None:
    referee.board.discard(PLAYERS, player.hand, *player.hand)
    if player.lost:
        for pokemon in player.team:
            referee.report(player.upset(pokemon))
        referee.report(Event(Fact.SCENE, player.lead.id, how="night lost"))
    player.done, player.lost = True, False
    hurt = sorted((p for p in player.present if p.hp < p.full), key=lambda p: p.hp - p.full)
    if hurt and player.trainer.trainer_class == TrainerClass.BREEDER:
        options = tuple(Option(f"heal {p.name}", p.name, f"{p.hp} of {p.full} HP") for p in hurt)
        key, question = options[0].key, f"TLC! Who will {player.name} heal?"
        if options[1:]:
            key = referee.ask(lambda: Decision(PLAYERS, question, options, key))
        patient = player.named(key.removeprefix("heal "))
        nurse(referee, patient, patient.full - patient.hp, "tlc")
