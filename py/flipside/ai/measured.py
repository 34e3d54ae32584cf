"""By game, the rating at each skill. `python -m tools.ratings` writes this file."""

MEASURED: dict[str, dict[float, int]] = {}
