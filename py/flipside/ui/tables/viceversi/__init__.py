"""ViceVersi on the page."""
