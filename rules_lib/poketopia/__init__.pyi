from .fight.battle import Battle
from .fight.board import Team
from .journey import Journey
from .party import Party
from .prep.contenders import balance
from .prep.foes import foe
from .rules.attack import Attack, Counter, Countered, StatusAttack
from .rules.capture import Ball, Capture, Catch
from .rules.contests import Check, Contest, Initiative, Verdict
from .rules.ranks import base_rank
from .rules.social import SocialRoll, SocialStats
from .rules.statuses import Status, Waking
from .rulings import Rulings
from .sheets.experience import rank_cost
from .sheets.fighter import Fighter
from .sheets.pokemon import Pokemon
from .sheets.things import item
from .sheets.trainer import Trainer
from .solve.best_play import BestPlay, Hint
from .solve.duel import Duel
from .solve.planner import Advice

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
    "Hint",
    "Initiative",
    "Journey",
    "Party",
    "Pokemon",
    "Rulings",
    "SocialRoll",
    "SocialStats",
    "Status",
    "StatusAttack",
    "Team",
    "Trainer",
    "Verdict",
    "Waking",
    "balance",
    "base_rank",
    "foe",
    "item",
    "rank_cost",
]
