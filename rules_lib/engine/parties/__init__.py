"""Who is playing: sheets, members, and the party that they make."""
