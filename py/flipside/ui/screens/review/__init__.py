"""A game stepped through, and reviewed once it is over."""
