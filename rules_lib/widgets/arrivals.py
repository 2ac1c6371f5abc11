"""What a reader is asked when something is handed to them, by how it compares with their own."""

from rules_lib.play.receiving import Age

# What to say of it, and the buttons that take it and leave it
ASKING = {
    Age.NEW: ("Add {name} to your campaign?", "Add it", "No, thanks"),
    Age.SAME: ("You already have {name}, just like this.", "", "Close"),
    Age.NEWER: ("This is a newer copy of {name}. Update yours?", "Update mine", "Keep mine"),
    Age.OLDER: (
        "This is an older copy of {name}. Yours has changed since it was made.",
        "Use the older copy",
        "Keep mine",
    ),
    Age.LESSER: ("You already have {name}. This player's copy adds nothing to it.", "", "Close"),
    Age.APART: (
        "You and the sender have both changed {name}. Put the changes together?",
        "Put them together",
        "Keep mine",
    ),
    Age.FORKED: (
        "You and the sender have both changed {name}. If you use theirs, your changes are lost.",
        "Use theirs",
        "Keep mine",
    ),
}
RISKY = (Age.OLDER, Age.FORKED)  # taking one of these loses something
