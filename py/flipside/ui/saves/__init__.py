"""Two old addresses, until the analysis board imports from the new ones."""
