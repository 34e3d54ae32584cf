"""Picks chance's steps from the seed alone.

Each outcome has a key, and the outcome whose key hashes lowest with the seed comes first. So the
deal is the same whatever moves are made, on every platform. Unfinished saves and links depend on
this function: it must never change.
"""

from hashlib import sha256

from flipside.core.contract import State


class Dealer:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._ranks: dict[str, bytes] = {}

    def deal(self, state: State) -> str:
        return min(state.moves(), key=lambda outcome: self._rank(state.deal_key(outcome)))

    def _rank(self, key: str) -> bytes:
        rank = self._ranks.get(key)
        if rank is None:
            rank = self._ranks[key] = sha256(f"{self._seed}:{key}".encode()).digest()
        return rank
