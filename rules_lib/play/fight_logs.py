"""A fight's log, kept packed behind its line in the journal."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.journal import Line
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.store.codes import read_code, write_code
from rules_lib.store.records import read


def with_log(news: Sequence[Line], fight: Fight[Any, Switches]) -> list[Line]:
    """`news` are the lines that settled it. The minor ones go at the end of the log."""
    heading, *rest = news
    log = [each.text(working=False) for each in fight.log]
    log += [each.text for each in rest if each.minor]
    if not (packed := write_code({"log": log})):
        return list(news)
    return [heading._replace(log=packed), *(each for each in rest if not each.minor)]


def log_behind(line: Line) -> list[str]:
    with suppress(RulesError):
        log: list[str] = read(list[str], read_code(line.log).get("log"), "log")
        return log
    return ["This log is damaged, and cannot be read."]
