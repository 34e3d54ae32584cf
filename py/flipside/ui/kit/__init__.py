"""What pages are drawn with. It knows no game, no save and no browser."""
