"""Artwork as plain path data, which both the tables and the diagrams draw."""
