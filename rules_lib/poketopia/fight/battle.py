"""A whole battle, from initiative to the last throw."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.overruling import Overruling, Touch
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.views import Ending, Glance, SideView, Standing, View
from rules_lib.engine.rules.house import HouseRule
from rules_lib.engine.rules.initiative import reordered
from rules_lib.engine.solvers.work import Work, finish
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import count, listed, plural, when
from rules_lib.pokedex import Stat

from ..rules.attack import Attack, Counter, StatusAttack, whose
from ..rules.capture import AnyBall, Capture, ball_key, ball_kind, ball_name
from ..rules.contests import Contest, Initiative, SpeedRoll, Verdict, turn_order
from ..rules.ranks import die_name
from ..rules.statuses import STATUS_WORDS, SUFFERING, Waking
from ..rulings import BOOK, Rulings
from ..solve.best_play import Hint, hints, question
from .board import Board, Team, opening
from .coaching import COACHING
from .combatant import REMEMBERED, Combatant, Stance
from .narration import narrate
from .overruling import overrule
from .turn import Turn

_START = Option("start", "Start the battle", "roll to see who goes first")


class Battle(Fight[Board, Rulings]):
    """Two teams, which are sides 0 and 1. Answer `pending` with `choose` until it is None.

    >>> from rules_lib.poketopia import Pokemon
    >>> mine = Team(members=[Pokemon(species="Eevee")], balls={"master": 1})
    >>> wild = Team(members=[Pokemon(species="Metapod")], wild=True)
    >>> battle = Battle(mine, wild, real_dice=True).choose("start").choose(5).choose(2)
    >>> battle.pending.question
    'What will Eevee do?'
    >>> battle.choose("throw master").ending
    Ending(winner=0, text='Metapod is caught!')
    """

    STATUSES = STATUS_WORDS
    COACHING = COACHING
    CHANGEABLE = Attack, StatusAttack, Counter, Contest, Capture, Waking, Initiative

    def __init__(
        self,
        first: Team,
        second: Team,
        *,
        dark: bool = False,
        seed: int | None = None,
        real_dice: bool = False,
        rulings: Rulings = BOOK,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        given = {"first": first, "second": second, "dark": dark, "rulings": rulings}
        for (field, value), kind in zip(given.items(), (Team, Team, bool, Rulings), strict=True):
            if not isinstance(value, kind):
                raise RulesError(field, f"must be a {kind.__name__}, not {quoted(value)}.")
        board = opening((first, second), dark=dark)
        super().__init__(
            board, rulings=rulings, seed=seed, real_dice=real_dice, house_rules=house_rules
        )

    @property
    def is_about_winning(self) -> bool:
        """Against a shy Pokémon, the surest way to win is the surest way to lose it."""
        return not any(each.shy for each in self._now.fighters)

    def _narrate(self, event: Event, board: Board) -> str:
        return narrate(event, board)

    def _ending(self, board: Board) -> Ending | None:
        return board.ending

    def _beat(self, referee: Referee[Board, Rulings]) -> None:
        board, turn = referee.own_board(Board.copy), Turn(referee)
        if not board.order:
            _roll_initiative(referee)
        elif board.is_decided:
            _finish(referee)
        elif not (fighter := board.acting).standing:
            _pass_on(referee, turn)
        elif board.begun:
            if turn.act():
                _pass_on(referee, turn)
        elif board.is_stalemate(referee.rulings):
            _end(referee, Ending(None, "Stalemate. Nobody can win this battle."))
        elif turn.begin(fighter):
            board.begun = True
            # A rehearsal never waits, so it needs no new beat before it asks.
            if not referee.listening and turn.act():
                _pass_on(referee, turn)
        else:
            _pass_on(referee, turn)

    def _overrule(self, referee: Referee[Board, Rulings], change: Overruling) -> bool:
        goes_on = overrule(referee, change)
        if change.touch is Touch.SKIP:
            _pass_on(referee, Turn(referee))
        return goes_on

    def _supplies(self, board: Board) -> Mapping[str, int]:
        team = board.teams[0]
        balls = team.balls if board.teams[1].wild else {}
        supplies = {_several(team.ball(key)): number for key, number in balls.items()}
        supplies["Antidotes"] = team.antidotes
        if team.potions:
            supplies["Potions"] = team.potions
        for key, number in team.doses.items():
            supplies[plural(team.item(key).name)] = number
        return supplies

    def _glance(self, board: Board) -> Glance:
        return Glance(board.round, [(f.side, f.id, f.hp, not f.standing) for f in board.fighters])

    def hints(self, meanwhile: Callable[[list[Hint]], object]) -> Work[list[Hint]]:
        return hints(*question(self._now, self.pending, self._position.rulings), meanwhile)

    def hint(self) -> Hint:
        """The best play for a turn or a counter that is pending, if the foe attacks plainly."""
        return finish(self.hints(lambda _quick: None))[0]

    def view(self, player: int | None = None) -> View:
        """Nothing in a PokeTopia battle is hidden, so every player sees the same."""
        board = self._now
        acting = board.acting.name if board.order and self.pending else None
        sides = (
            SideView(
                _team_name(board, side),
                tuple(
                    _standing(each, each.id, board.order, acting)
                    for each in board.fighters
                    if each.side == side
                ),
                _bag(board, side),
            )
            for side in (0, 1)
        )
        return View(board.round, tuple(sides), board.order)


@lru_cache(64)
def _several(ball: AnyBall) -> str:
    return plural(ball_name(ball))


@lru_cache(64)
def _speed_rolls(fighters: tuple[Combatant, ...]) -> tuple[list[SpeedRoll], dict[str, Combatant]]:
    """And whose each is, by its name."""
    owners = {whose(each.name, "Speed"): each for each in fighters}
    return [SpeedRoll(name, each.rank(Stat.SPEED)) for name, each in owners.items()], owners


def _roll_initiative(referee: Referee[Board, Rulings]) -> None:
    board = referee.board
    rolls, owners = _speed_rolls(board.fighters)
    referee.ask(lambda: Decision(None, "Ready?", (_START,), _START.key), lambda: _START.key)
    if referee.listening:
        referee.announce(Event(Fact.ORDER))
    order = [owners[roll.name] for roll in turn_order(referee, rolls)]

    def goes_first(ours: Combatant, theirs: Combatant, is_ahead: bool, allies: bool) -> bool:
        speed, foe_speed = ours.rank(Stat.SPEED), theirs.rank(Stat.SPEED)
        rule = Initiative(speed=speed, foe_speed=foe_speed, allies=allies)
        return referee.amended(Verdict.of(is_ahead), rule) is Verdict.WON

    if referee.amends(Initiative):
        order = reordered(order, lambda each: each.side, goes_first)
    board.order, board.round = tuple([each.name for each in order]), 1
    if referee.listening:
        referee.report(Event(Fact.ORDER, how="settled"))
        referee.announce(Event(Fact.ROUND, amount=1))


def _pass_on(referee: Referee[Board, Rulings], turn: Turn) -> None:
    board = referee.board
    turn.end()
    board.begun = False
    if board.is_decided:
        return
    while True:
        board.place = (board.place + 1) % len(board.order)
        if not board.place:
            board.round += 1
            if referee.listening:
                referee.announce(Event(Fact.ROUND, amount=board.round))
        if board.acting.standing:
            return


def _finish(referee: Referee[Board, Rulings]) -> None:
    """The winners may first catch the wild Pokémon that lie fainted."""
    board = referee.board
    winner = next((side for side in (0, 1) if board.standing(side)), None)
    if winner is None:
        return _end(referee, Ending(None, "Everyone is out. It is a draw."))
    losers = [each for each in board.fighters if each.side != winner]
    throwers = list(filter(board.has_the_bag, board.standing(winner)))
    prizes = [each for each in losers if board.catchable(each)]
    balls = board.balls(winner) if prizes else []
    if throwers and balls:
        advice = f"throw {ball_key(balls[0])} {prizes[0].name}"
        sure = when(not referee.amends(Capture), "cannot miss")
        key = referee.ask(partial(_spoils, winner, prizes, balls, advice, sure), lambda: advice)
        if key != "leave":
            _, ball, name = key.split(" ", 2)
            thrower = _thrower(referee, winner, throwers, name)
            return Turn(referee).throw(thrower, board[name], board.teams[winner].ball(ball))
    caught = [each.name for each in losers if each.caught]
    catches = f"{listed(caught)} {'are' if caught[1:] else 'is'} caught!" if caught else ""
    victory = f"{_team_name(board, winner)} won!" if len(caught) < len(losers) else ""
    why_not = (
        f"{_missing(board, winner)}, so nobody can throw a ball." if balls and not throwers else ""
    )
    return _end(referee, Ending(winner, " ".join(filter(None, (victory, catches, why_not)))))


def _thrower(
    referee: Referee[Board, Rulings], side: int, throwers: list[Combatant], prize: str
) -> Combatant:
    """Whoever throws gets the catch, so trainers are asked. The advice is to take turns."""
    board = referee.board
    if len(throwers) == 1 or not board.trainers(side):
        return throwers[0]
    turn = sum(each.caught for each in board.fighters) + board.round
    advice = throwers[turn % len(throwers)].name
    options = tuple(Option(each.name, each.name) for each in throwers)
    asked = f"Who throws the ball, and keeps {prize}?"
    return board[referee.ask(partial(Decision, side, asked, options, advice), lambda: advice)]


def _spoils(
    side: int, prizes: list[Combatant], balls: list[AnyBall], advice: str, sure: str
) -> Decision:
    options = [
        Option(
            f"throw {ball_key(ball)} {foe.name}",
            ball_name(ball),
            sure,
            f"Catch {foe.name}",
            like=ball_name(ball_kind(ball)),
        )
        for foe in prizes
        for ball in balls
    ]
    asked = "The battle is won. Catch a fainted Pokémon?"
    return Decision(side, asked, (*options, Option("leave", "Walk away")), advice)


def _missing(board: Board, side: int) -> str:
    """What has become of a side's trainers, if that leaves nobody to use its bag."""
    trainers = board.trainers(side)
    if not trainers or any(each.standing for each in trainers):
        return ""
    fate = "left" if any(each.gone for each in trainers) else "fainted"
    return f"{listed([each.name for each in trainers])} {'have' if trainers[1:] else 'has'} {fate}"


def _end(referee: Referee[Board, Rulings], ending: Ending) -> None:
    referee.board.ending = ending
    if referee.listening:
        referee.announce(Event(Fact.END), ending.winner)


def _team_name(board: Board, side: int) -> str:
    team = board.teams[side]
    return team.name or ("The wild Pokémon" if team.wild else f"Team {side + 1}")


def _bag(board: Board, side: int) -> str:
    team, missing = board.teams[side], _missing(board, side)
    named = {ball_name(ball): number for ball, number in team.counted_balls().items()}
    named |= {team.item(key).name: number for key, number in team.doses.items()}
    things = [count(number, name, plural(name)) for name, number in named.items()]
    things += [count(team.antidotes, "antidote")] * bool(team.antidotes)
    things += [count(team.potions, "Potion")] if team.potions else []
    shut = f". {missing}, so nobody can use it." if missing else ""
    return f"Bag: {listed(things)}{shut}" if things else ""


@lru_cache(REMEMBERED)
def _standing(fighter: Combatant, id: str, order: tuple[str, ...], acting: str | None) -> Standing:
    notes = {
        "caught": fighter.caught,
        "gone": fighter.gone,
        "ran off" if fighter.shy else "out": not fighter.hp and not fighter.caught,
        "shy": fighter.shy and fighter.standing,
        SUFFERING[fighter.status] if fighter.status else "": fighter.status,
        fighter.stance.value: fighter.stance is not Stance.PLAIN,
        "prepped": fighter.prepped,
        "next turn spent": fighter.turn_spent,
        f"holding {fighter.holding}": fighter.holding,
        "held": fighter.held_by,
    } | {f"{s.label} −{fighter.lowered[s]}": fighter.lowered[s] for s in Stat}
    dice = (f"{s.short} {die_name(fighter.rank(s))}" for s in list(Stat)[1:5])
    turn = f"Turn {order.index(fighter.name) + 1}" if order else ""
    types = "/".join(each.title() for each in fighter.sheet.types)
    return Standing(
        fighter.name,
        f"{fighter.hp} of {fighter.sheet.hp} HP",
        fighter.hp,
        fighter.sheet.hp,
        tuple(note for note, holds in notes.items() if holds),
        tuple(filter(None, [types, *dice, turn])),
        acting=fighter.name == acting and fighter.standing,
        out=not fighter.standing,
        id=id,
        statuses=(fighter.status.value,) if fighter.status else (),
    )
