"""One module for each screen that a link can lead to."""
