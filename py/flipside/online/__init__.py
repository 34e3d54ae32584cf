"""The protocol of online play, in plain Python. `docs/online.md` describes it."""
