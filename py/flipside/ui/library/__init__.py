"""The player's games, on top of storage: saving, links, backups, importing and upkeep."""
