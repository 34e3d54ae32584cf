"""The screens of a club, and what ties it to the page. A pack."""
