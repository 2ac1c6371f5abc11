"""PokeTopia: every stat is a die, and the higher roll wins."""

from .attack import Attack, Counter, Countered
from .battle import Battle
from .best_play import BestPlay, Hint
from .capture import Ball, Capture, Catch
from .contests import Check, Contest, Initiative, Verdict
from .duel import Duel, Forecast
from .experience import rank_cost
from .field import Team
from .fighter import Fighter
from .planner import Advice
from .pokemon import Pokemon
from .ranks import base_rank
from .rulings import Rulings
from .social import SocialRoll, SocialStats
from .statuses import Status, Waking
from .trainer import Trainer

__all__ = [
    "Advice",
    "Attack",
    "Ball",
    "Battle",
    "BestPlay",
    "Capture",
    "Catch",
    "Check",
    "Contest",
    "Counter",
    "Countered",
    "Duel",
    "Fighter",
    "Forecast",
    "Hint",
    "Initiative",
    "Pokemon",
    "Rulings",
    "SocialRoll",
    "SocialStats",
    "Status",
    "Team",
    "Trainer",
    "Verdict",
    "Waking",
    "base_rank",
    "rank_cost",
]
