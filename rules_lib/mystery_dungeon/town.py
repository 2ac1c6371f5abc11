"""The town's shops and services. Each function returns the changed explorer."""

from .sheets.town import (
    buy,
    deposit,
    drink_juice,
    exchange,
    fetch,
    link,
    play_lottery,
    receive,
    relearn,
    sell,
    store,
    unlink,
    withdraw,
)

__all__ = [
    "buy",
    "deposit",
    "drink_juice",
    "exchange",
    "fetch",
    "link",
    "play_lottery",
    "receive",
    "relearn",
    "sell",
    "store",
    "unlink",
    "withdraw",
]
