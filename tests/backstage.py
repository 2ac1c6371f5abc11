"""What a test must know of a panel and no reader can see. Panels' private names stay in here."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from rules_lib.play.scenes import staged
from rules_lib.play.workspace import current_workspace
from rules_lib.store.campaign import FightScene

_WORKSPACES = WeakKeyDictionary()


def note_workspace(widget):
    """conftest.py has ipywidgets call this for each new widget."""
    _WORKSPACES[widget] = current_workspace()


def workspace_of(panel):
    return _WORKSPACES[panel]


def campaigns_of(panel):
    return workspace_of(panel).campaigns(game_for(panel))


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


def chances_in(panel):
    """The chance to win, at each step of a chapter's fight."""
    return panel._stage._chances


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
