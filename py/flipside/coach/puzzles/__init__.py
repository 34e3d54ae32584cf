"""The puzzles' data. A browser fetches this folder when the package is first imported."""

from pathlib import Path

FOLDER = Path(__file__).parent
