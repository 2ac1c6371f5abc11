"""Who is playing: kinds of sheet."""
