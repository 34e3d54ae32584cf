"""What every Embed dialog is made of, whether for a game or a study."""
