"""Self-contained pictures of a position, for posts and notebooks."""
