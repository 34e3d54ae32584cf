"""Computer opponents. They see views, never states."""
