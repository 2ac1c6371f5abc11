"""The five status effects."""

from enum import StrEnum


class Status(StrEnum):
    PARALYSIS = "paralysis"
    SLEEP = "sleep"
    BURN = "burn"
    POISON = "poison"
    CONFUSION = "confusion"
