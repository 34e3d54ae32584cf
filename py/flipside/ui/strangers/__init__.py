"""Open tables: finding someone to play, and the list of those who wait."""
