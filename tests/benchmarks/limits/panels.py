"""Pushes a panel's controls to their limits, and finds the longest that it ever holds Python."""

import re
from contextlib import suppress
from html import unescape
from importlib import import_module
from random import Random
from time import perf_counter

from rules_lib import RulesError
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets.kit.composites import Record, Rows
from rules_lib.widgets.kit.controls import Number, Toggle, controls_in
from rules_lib.widgets.kit.panel import Panel
from tests.backstage import form_of, is_kept, layout_of, redraw
from tests.wire import html, is_working, send_event, wait

LONG_WORK = 0.6  # seconds of it are enough to see how long its slices are


class Stopwatch:
    longest, blame = 0.0, ""

    def time(self, what, call, *arguments):
        began = perf_counter()
        try:
            return call(*arguments)
        finally:
            if (taken := perf_counter() - began) > self.longest:
                self.longest, self.blame = taken, what

    def use(self, panel, **event):
        self.time(what := repr(event)[:60], lambda: send_event(panel, **event))
        self.work_on(panel, f"long work after {what}")

    def work_on(self, panel, what, seconds=LONG_WORK):
        until = perf_counter() + seconds
        while is_working(panel) and perf_counter() < until:
            self.time(what, wait, panel)


def _pushed(control, value, pick):
    """Each is the value with one more of its parts at a limit, built on any that was sent back."""
    if isinstance(control, Number):
        yield pick([control.limits.high, control.limits.low, value])
    elif isinstance(control, Toggle) and not control.name.startswith("real_"):
        yield pick([True, value])
    elif isinstance(control, Record | Rows) and value:
        row = value if isinstance(control, Record) else value[0]
        for part in controls_in(control.layout):
            tries = _pushed(part, row[part.name], pick)
            with suppress(StopIteration):
                tried = next(tries)
                while True:
                    wanted = row | {part.name: tried}
                    taken = yield wanted if isinstance(control, Record) else [wanted]
                    row = wanted if taken else row
                    tried = tries.send(taken)
        if isinstance(control, Rows):
            yield [row] * control.limits.high


def _push(panel, watch, pick):
    def accepted(name, value):
        try:
            watch.time(f"setting {name}", form_of(panel).accept, {name: value})
        except RulesError:
            return False
        return True

    for name, control in form_of(panel).fields.items():
        tries = _pushed(control, panel.inputs[name], pick)
        with suppress(StopIteration):
            tried = next(tries)
            while True:
                tried = tries.send(accepted(name, tried))
        watch.time(f"drawing, once {name} is set", redraw, panel)
    watch.work_on(panel, "long work, once all is set")


def buttons(panel):
    """Each one's command, by its words."""
    found = re.findall('<button[^>]* data-press="([^"]*)"[^>]*>(.*?)</button>', html(panel), re.S)
    return {unescape(re.sub("<[^>]*>", "", words)): unescape(press) for press, words in found}


def _use(panel, watch):
    for command in re.findall('data-on-open="([^"]*)"', html(panel)):
        watch.use(panel, press=unescape(command))
    pressed = set()
    for _ in range(10):
        fresh = {label: press for label, press in buttons(panel).items() if label not in pressed}
        # Anything that begins a fight comes last, as the rest is then out of sight.
        if label := min(fresh, key=lambda each: each.startswith("Play"), default=None):
            pressed.add(label)
            watch.use(panel, press=fresh[label])


def at_their_limits(package):
    """Each panel's id, its longest hold in seconds, and what that was."""
    members = import_module(f"rules_lib.widgets.{package}")
    for kind in (getattr(members, name) for name in dir(members)):
        if isinstance(kind, type) and issubclass(kind, Panel) and layout_of(kind):
            watch = Stopwatch()
            for pick in (lambda values: values[0], Random(1).choice, Random(2).choice):
                use_workspace(Workspace(Storage(), waits=False))
                _push(panel := watch.time("opening", kind), watch, pick)
                for name, control in form_of(panel).fields.items():
                    if isinstance(control, Number) and f'data-name="{name}"' in html(panel):
                        watch.use(panel, name=name, value=str(control.limits.high + 1))
                        assert form_of(panel).errors, f"{panel.id} took {name} past its limit"
                        form_of(panel).accept({})
                _use(panel, watch)
                if is_kept(panel):
                    again = watch.time("opening what was saved", kind)
                    watch.work_on(again, "long work, from what was saved")
                    again.close()
                panel.close()
            yield panel.id, watch.longest, watch.blame
