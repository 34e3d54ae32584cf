"""One person's secret in one game, and all that comes from it."""

from __future__ import annotations

from typing import NamedTuple

from flipside.online.deal.group import ORDER, scalar, weights, wide_hash
from flipside.online.statements import digest

SALT_LENGTH = 22
COMMITMENT_LENGTH = 27


class SecretLine(NamedTuple):
    """A dealer's line. Each person is given its value at their seat, so any two can find it."""

    key: int
    slope: int

    def value_for(self, seat: int) -> int:
        return (self.key + self.slope * (seat + 1)) % ORDER

    @staticmethod
    def through(values: dict[int, int]) -> SecretLine:
        (one, first), (other, second), *_more = values.items()
        first_weight, second_weight = weights(one, other)
        slope = (second - first) * pow(other - one, -1, ORDER)
        return SecretLine((first * first_weight + second * second_weight) % ORDER, slope % ORDER)


class DealSecret(NamedTuple):
    """It is shown at the end, and says nothing of the signing key, or of any other game."""

    text: str

    @staticmethod
    def of(signing_secret: str, room: str) -> DealSecret:
        return DealSecret(digest("deal secret", signing_secret, room))

    @property
    def mail_secret(self) -> str:
        """Values travel under this key, so that the audit can read what a dealer really sent."""
        return wide_hash("mail", self.text)[:32].hex()

    def line(self, table: str) -> SecretLine:
        """Another seating gets another line, so that nobody collects two values of one."""
        return SecretLine(scalar("key", self.text, table), scalar("slope", self.text, table))

    def salt(self, point: str, card: str) -> str:
        return digest("salt", self.text, point, card)[:SALT_LENGTH]

    def commit(self, point: str, card: str) -> str:
        return commitment(card, self.salt(point, card))


def commitment(card: str, salt: str) -> str:
    return digest("commitment", card, salt)[:COMMITMENT_LENGTH]
