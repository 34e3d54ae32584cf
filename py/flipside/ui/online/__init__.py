"""The page of online play. It is fetched only when someone chooses it, or has such a game."""
