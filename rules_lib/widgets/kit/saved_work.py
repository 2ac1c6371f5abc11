"""The fold that lists a panel's other saved work, and what it has thrown away."""

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.session import Session

from .buttons import actions, button, fold

_AFRESH, _OPEN, _FORGET, _BACK = "start-afresh", "open-copy", "forget-copy", "bring-back"


def press_saved_work(session: Session, action: str) -> bool:
    """Do what one of the fold's buttons says, if it is one."""
    verb, _, copy = action.partition(" ")
    if verb == _AFRESH:
        session.start_afresh()
    elif verb == _OPEN:
        session.open(copy)
    elif verb == _FORGET:
        session.forget(copy)
    elif verb == _BACK:
        session.bring_back(int(copy))
    return verb in (_AFRESH, _OPEN, _FORGET, _BACK)


def undo_button(session: Session) -> Html:
    """For work that was thrown away a moment ago, or just before a reload."""
    last = next(iter(session.thrown_away()), None)
    if not (last and last.just_now):
        return Html()
    return actions(
        button(f"{_BACK} {last.number}", f"Undo {last.label.lower()}"), style="rules-quiet"
    )


def _row(label: str, *buttons: tuple[str, str]) -> Html:
    drawn = join(button(action, text, style="rules-small") for action, text in buttons)
    return tag("div.rules-roster", tag("p", label), drawn, role="group", aria_label=label)


def saved_work(session: Session, *, saving: bool) -> Html:
    safe = tag(
        "p",
        "Your work here is saved as you go, on this device. To keep it safe, export it "
        "from the Reference page “Your saved games”.",
    )
    parts = [when(saving, safe)]
    for copy, moment in session.others().items():
        label = f"Other work, from {moment:%d %b at %H:%M}" if moment else "Damaged work"
        parts.append(
            _row(label, (f"{_OPEN} {copy}", "Open it"), (f"{_FORGET} {copy}", "Delete it"))
        )
    for number, label, _ in session.thrown_away():
        parts.append(
            _row(f"What you had before {label.lower()}", (f"{_BACK} {number}", "Bring it back"))
        )
    if session.copy:
        parts.append(button(_AFRESH, "Put it aside, and start afresh", style="rules-small"))
    return fold("Saved work", tag("div.rules-switches", parts), key="saved")
