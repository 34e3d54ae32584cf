"""Games, settings and progress kept in a key-value store. Nothing here needs a browser."""
