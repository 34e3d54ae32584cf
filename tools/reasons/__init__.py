"""Checks what the coach says against the rules, by reading its English sentences."""
