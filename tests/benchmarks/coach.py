"""The coach: how often its verdicts hold, and how long a reader waits for them."""

from random import Random, SystemRandom
from statistics import mean

from rules_lib.engine.fights.coach.plans import plan_of
from rules_lib.engine.fights.coach.review import COSTLY
from rules_lib.engine.fights.coach.trials import Trials
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.solvers.work import finish
from rules_lib.games import GAMES
from rules_lib.play.matches import proposing

FIGHTING = [slug for slug, game in GAMES.items() if game.has("fights")]
PLAYERS = (1, 2, 4, 6)
_STARTERS = "Pikachu", "Squirtle", "Charmander", "Bulbasaur", "Eevee", "Machop"
_SLIPS = 0.25  # of a newcomer's choices are made at random


def fair_fight(slug, players, seed):
    """With the foes that the book would propose."""
    game = GAMES[slug]
    party = game.party(Random(seed).sample(_STARTERS, players))

    def meet(foes):
        return party.fight(foes, seed=seed)

    return meet(finish(proposing(party, game.bestiary, Skill.NEWCOMER, seed, meet)).foes)


def with_slips(fight, chance):
    """Each moment of a fight, as a newcomer plays it who sometimes errs."""
    while asked := fight.pending:
        yield fight
        slips = asked.side == 0 and chance.random() < _SLIPS
        fight = fight.choose(
            chance.choice(asked.options) if slips else asked.answer(Skill.NEWCOMER)
        )
    yield fight


def _rerun(costly, skill):
    chosen, better = plan_of(costly.before, costly.chosen), costly.plan
    trials = Trials([chosen, better], skill, "rerun")
    for _ in range(20 * costly.runs):
        finish(trials.run())
    return trials.chance(better) - trials.chance(chosen)


def verdicts(slug, fights=6):
    """For each costly choice: the players, its cost, and its cost from twenty times the runs."""
    for players in PLAYERS:
        for number in range(fights):
            seed, skill = SystemRandom().getrandbits(32), list(Skill)[number % 2]
            *_, fight = with_slips(fair_fight(slug, players, seed), Random(seed))
            yield from ((players, c.cost, _rerun(c, skill)) for c in fight.review(skill=skill))


def still_costly(fights=6):
    found = []
    for slug in FIGHTING:
        found += (own := list(verdicts(slug, fights)))
        held = sum(again >= COSTLY for _, _, again in own)
        sizes = [sum(each[0] == players for each in own) for players in PLAYERS]
        print(f"     {slug}: {held} of {len(own)} hold; {sizes} for {PLAYERS} players", flush=True)
    _, said, again = zip(*found, strict=True)
    name = f"of {len(found)} costly choices (mean cost {mean(said):.3f}, rerun {mean(again):.3f})"
    return f"{name}, not costly when rerun", 100 * mean(each < COSTLY for each in again), 10, "%"
