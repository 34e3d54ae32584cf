"""Picks chance's steps from the seed alone.

Each outcome has a key, and the outcome whose key hashes lowest with the seed comes first. So the
deal is the same whatever moves are made, on every platform. Unfinished saves and links depend on
this function: it must never change.
"""

from hashlib import sha256

from flipside.core.contract import State


class Dealer(dict[str, bytes]):
    """Holds the rank of each key that it has met."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def deal(self, state: State) -> str:
        outcomes = state.moves()
        ranks = list(map(self.__getitem__, state.deal_keys(outcomes)))
        return outcomes[ranks.index(min(ranks))]

    def __missing__(self, key: str) -> bytes:
        rank = self[key] = sha256(f"{self._seed}:{key}".encode()).digest()
        return rank
