"""Verso on the page."""
