"""Each card game's ways to deal a position differently."""
