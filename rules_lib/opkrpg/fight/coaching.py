"""What the coach says of OPKRPG's manoeuvres."""

from rules_lib.engine.fights.coach.coaching import BY_FIGURES, Coaching, Reason

COACHING = Coaching(
    tricks=(
        Reason(
            "overwhelm",
            "one huge blow is worth the strain, as it may end things at once",
            "overwhelm",
        ),
        Reason("trip", "a Trip does its damage without straining {who}", "trip"),
    ),
    traps=(
        Reason("strain", "an Overwhelm strains {who}, who may pass out from it", "overwhelm"),
        Reason("late", "a Trip comes late in the round, and has a test of its own to pass", "trip"),
        Reason("idle", "the foe still attacks while {who} does something else", "wait"),
    ),
    drills={
        "Pick a manoeuvre": ("overwhelm", "trip", "strain", "late", "idle"),
        "Hit or dodge": BY_FIGURES,
    },
    effort=9,
)
