"""Annotated trees of moves, their text and links, and the proof of an author's puzzle."""
