"""`rulebook host`: the book and a relay, for the devices on the local network."""
