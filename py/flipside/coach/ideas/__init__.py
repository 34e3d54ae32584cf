"""Each game's rules of thumb. Their ids name themes and chapters, and are stored with habits."""
