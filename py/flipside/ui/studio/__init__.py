"""The analysis board, studies and publishing. The page fetches all this only when it is used."""
