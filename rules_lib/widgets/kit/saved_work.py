"""The fold that lists a panel's other saved work."""

from rules_lib.play.session import Session

from .controls import button, fold

_AFRESH, _OPEN, _FORGET = "start-afresh", "open-copy", "forget-copy"


def press_saved_work(session: Session, action: str) -> bool:
    """Do what one of the fold's buttons says, if it is one."""
    verb, _, copy = action.partition(" ")
    if verb == _AFRESH:
        session.start_afresh()
    elif verb == _OPEN:
        session.open(copy)
    elif verb == _FORGET:
        session.forget(copy)
    return verb in (_AFRESH, _OPEN, _FORGET)


def saved_work(session: Session) -> str:
    parts = [
        "<p>Your work here is saved as you go, on this device. To keep it safe, export it from "
        "the Reference page “Your saved games”.</p>"
    ]
    for copy, moment in session.others().items():
        label = f"Other work, from {moment:%d %b at %H:%M}" if moment else "Damaged work"
        parts.append(
            f'<div class="rules-roster" role="group" aria-label="{label}"><p>{label}</p>'
            f"{button(f'{_OPEN} {copy}', 'Open it', style='rules-small')}"
            f"{button(f'{_FORGET} {copy}', 'Delete it', style='rules-small')}</div>"
        )
    if session.copy:
        parts.append(button(_AFRESH, "Put it aside, and start afresh", style="rules-small"))
    return fold("Saved work", f'<div class="rules-switches">{"".join(parts)}</div>', key="saved")
