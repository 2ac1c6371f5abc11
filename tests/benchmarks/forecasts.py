"""How fast a forecast is beside fights that are played out, and how well the computer plays."""

import sys
import time

from tests.players import at_random, computer_s_share
from tests.test_forecasts import SPREADS


def _rate(play, times):
    began = time.process_time()
    play(times)
    return times / (time.process_time() - began)


def speeds(game):
    """Fights a second, played out and forecast, with each of the game's fights counting alike."""
    slow = quick = 0
    for make in (spread := SPREADS[game].SPREAD).values():
        make(0).play_out()
        slow += 1 / _rate(lambda n, make=make: [make(seed).play_out() for seed in range(n)], 10)
        quick += 1 / _rate(lambda n, make=make: make(0).forecast(runs=n), 400)
    return len(spread) / slow, len(spread) / quick


def shares(game, seeds=range(25)):
    players = {"a random player": at_random, "its best attack alone": SPREADS[game].best_attack}
    for name, player in players.items():
        yield name, *computer_s_share(SPREADS[game].SPREAD, player, seeds)


def main(games):
    """Whether each target was met."""
    met = []
    for game in games:
        slow, quick = speeds(game)
        met.append(quick / slow >= 10)
        rates = (
            f"{quick / slow:.3g}× play_out() ({quick:.0f} fights a second v {slow:.0f}, target 10×)"
        )
        print(f"{'ok  ' if met[-1] else 'SLOW'} {game}: a forecast runs {rates}")
        for name, share, fights in shares(game):
            met.append(share > 0.5)
            beats = f"the computer beats {name} in {share:.0%} of {fights}"
            print(f"{'ok  ' if met[-1] else 'WEAK'} {game}: {beats}")
    return met


if __name__ == "__main__":
    main(sys.argv[1:] or SPREADS)
