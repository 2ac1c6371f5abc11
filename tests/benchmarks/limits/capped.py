"""Tries every limit in the browser's own Python, under Node, with its time and memory capped."""

import json
import subprocess
from pathlib import Path

from rules_lib.games import GAMES
from rules_lib.publishing.node import find_node
from rules_lib.publishing.project import SOURCE

from .stated import cases

MOST_SECONDS, MOST_MEGABYTES = 600, 500
HOLD = 100  # milliseconds for which one panel may keep another waiting
PACKAGES = (*(game.package.removeprefix("rules_lib.") for game in GAMES.values()), "odds", "saves")


def _in_pyodide(module, call):
    build = SOURCE / "_build"
    runtime = next((build / "html" / "_static" / "live").iterdir())
    code = f"from tests.benchmarks.limits.{module} import *\njson.dumps(list({call}))"
    command = ["node", f"--wasm-max-mem-pages={MOST_MEGABYTES * 10**6 // 2**16}"]
    command += [Path(__file__).with_name("pyodide.mjs"), build / "node" / "node_modules"]
    done = subprocess.run(
        [*command, runtime, SOURCE, code],
        env={"PATH": find_node()},
        capture_output=True,
        text=True,
        timeout=MOST_SECONDS,
        check=False,
    )
    assert not done.returncode, done.stderr[-2000:]
    return json.loads(done.stdout).values()


def limits(packages=PACKAGES):
    """Each measure's name, value, target and unit."""
    for name in cases() if "odds" in packages else ():
        (under, over), megabytes = _in_pyodide("stated", f"just_under_and_over({name!r})")
        assert not under[1], f"{name}: {under[1]}"
        assert over[1], f"{name}: {over[0]} was not refused"
        yield (
            f"{name}, {under[0]:,}: longest hold ({megabytes:.0f} MB)",
            under[2] * 1000,
            HOLD,
            " ms",
        )
        yield f"{name}, {over[0]:,}: refused in", over[2] * 1000, 1000, " ms"
    for package in packages:
        panels, megabytes = _in_pyodide("panels", f"at_their_limits({package!r})")
        for panel, seconds, blame in panels:
            yield f"{panel} at its limits: longest hold, {blame}", seconds * 1000, HOLD, " ms"
        yield f"{package}'s panels at their limits: memory", megabytes, MOST_MEGABYTES, " MB"
