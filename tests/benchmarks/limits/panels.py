"""Pushes a panel's controls to their limits, and finds the longest that it ever holds Python."""

from contextlib import suppress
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
from tests.driver import controls, fill, is_working, press, select, unfold, wait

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

    def use(self, deed, panel, control, *entry):
        """The control has been found already, so that reading the page is not timed."""
        self.time(repr(control)[:60], deed, panel, control, *entry)
        self.work_on(panel, f"long work after {control!r}"[:70])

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


def _box(panel, name):
    return next((each for each in controls(panel) if each.node.get("data-name") == name), None)


def _use(panel, watch):
    for summary in select(panel, "summary:has(+ [data-on-open])"):
        watch.time(f"opening {summary.text}", unfold, panel, summary.text)
        watch.work_on(panel, f"long work in {summary.text}")
    pressed = set()
    for _ in range(10):
        buttons = (each for each in controls(panel) if each.node.has_attr("data-press"))
        fresh = [each for each in buttons if each.label not in pressed]
        # Anything that begins a fight comes last, as the rest is then out of sight.
        if button := min(fresh, key=lambda each: each.label.startswith("Play"), default=None):
            pressed.add(button.label)
            watch.use(press, panel, button)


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
                    if isinstance(control, Number) and (box := _box(panel, name)):
                        watch.use(fill, panel, box, control.limits.high + 1)
                        assert form_of(panel).errors, f"{panel.id} took {name} past its limit"
                        form_of(panel).accept({})
                _use(panel, watch)
                if is_kept(panel):
                    again = watch.time("opening what was saved", kind)
                    watch.work_on(again, "long work, from what was saved")
                    again.close()
                panel.close()
            yield panel.id, watch.longest, watch.blame
