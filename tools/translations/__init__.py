"""Keeps the `.po` files in step with the source. See docs/translating.md."""
