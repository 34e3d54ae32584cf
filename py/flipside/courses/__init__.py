"""A course for each game: a chapter for each of its ideas. A model wrote the words."""
