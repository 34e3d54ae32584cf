"""A club: a room whose members list their tables, results and scores. See docs/clubs.md."""
