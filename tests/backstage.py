"""What a test must know of a panel and no reader can see. Panels' private names stay in here."""

from dataclasses import is_dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

from rules_lib.play.scenes import staged
from rules_lib.play.workspace import current_workspace
from rules_lib.store.campaign import FightScene
from rules_lib.widgets.kit.panel import Panel

_WORKSPACES = WeakKeyDictionary()
_CHANGEABLE = ("rules_lib.widgets", "rules_lib.play.form", "rules_lib.play.job")


def note_workspace(widget):
    """conftest.py has ipywidgets call this for each new widget."""
    _WORKSPACES[widget] = current_workspace()


def workspace_of(panel):
    return _WORKSPACES[panel]


def campaigns_of(panel):
    return panel._workspace.campaigns(game_for(panel))


# What a kind of panel declares


def game_for(kind):
    return kind._game


def slug_of(kind):
    return kind._slug


def layout_of(kind):
    return kind._layout


def switches_of(kind):
    return kind._switches


def host_of(kind):
    return kind._host


def is_kept(kind):
    return kind._kept


def is_shared(kind):
    return kind._shared


# What one panel holds


def work_of(panel):
    """Its inputs and its state, as it would save them."""
    return panel._work.snapshot()


def form_of(panel):
    """For the benchmarks, which set inputs without waiting for the long work that follows."""
    return panel._form


def redraw(panel):
    panel._redraw()


def bookmark_of(panel):
    return panel._bookmark()


def job_of(panel):
    """The long work that the page's next request would go to."""
    return panel._busy_with()


def odds_of(checker):
    """The forecast so far."""
    return checker._odds()


def roll_of(panel):
    return panel._result


def moment_in(panel):
    """A chapter's fight in play, with the rerolls on offer. A checker's `fight` never begins."""
    return panel._now


def put_in_play(panel, fight):
    practice = panel._practice
    practice.set_up(staged(replace(practice.current, scene=None), FightScene(fight)))
    panel.inputs = {}  # which draws it
    return panel


def question_in(drill):
    return drill._question


def taken_over_in(example):
    """The fight that the reader has taken over from an example of play."""
    return example._own.fight


def chance_in(panel):
    """The exact chance that an odds panel leads with."""
    return panel._chance()


def social_roll_in(trainer_panel):
    return trainer_panel._rolled


def rulings_in(drill):
    return drill._rulings


def last_visit_in(lesson):
    return lesson._path[-1]


# Drawing


def around_each_drawing(monkeypatch, check):
    """`check` is given the panel, and a function that draws it. It gives back the HTML."""
    draw = Panel._render
    monkeypatch.setattr(
        Panel, "_render", lambda panel, **how: check(panel, lambda: draw(panel, **how))
    )


def all_held_by(panel):
    """Each value in a panel, its parts, its forms and its jobs, by the path that leads to it.

    Left out are cached properties, and the roster's note of which seats it has drawn.
    """
    found, seen = {}, set()

    def note(path, value):
        kind = type(value)
        if isinstance(value, dict | list | set):
            parts = value.items() if isinstance(value, dict) else enumerate(value)
        elif value is panel or (kind.__module__.startswith(_CHANGEABLE) and not is_dataclass(kind)):
            parts = getattr(value, "__dict__", {}).items()
        else:
            found[path] = value
            return
        if id(value) not in seen:
            seen.add(id(value))
            for name, part in parts:
                if not isinstance(getattr(kind, str(name), None), cached_property):
                    note(f"{path}/{name}", part)

    note("", panel)
    return {path: value for path, value in found.items() if "/_kinds/" not in path}


def glance_at(fight):
    """What a forecast counts of a run that ends so."""
    return fight._glance(fight.board)
