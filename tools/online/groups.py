"""The hidden deal's group on desktop Python: the real one, and a quick toy."""

import rbcl

from flipside.online.deal.group import ELEMENT_BYTES, ORDER, DealFault


class SodiumGroup:
    """ristretto255 from libsodium. It shares no code with the page's, so each checks the other."""

    def from_hash(self, uniform: bytes) -> bytes:
        return bytes(rbcl.crypto_core_ristretto255_from_hash(uniform))

    def combine(self, base: int, *terms: tuple[int, bytes]) -> bytes:
        total = rbcl.crypto_scalarmult_ristretto255_base_allow_scalar_zero(_little(base))
        for scalar, element in terms:
            # This libsodium ignores the top bit, which RFC 9496 and the page's library refuse.
            if element[-1] >> 7 or not rbcl.crypto_core_ristretto255_is_valid_point(element):
                raise DealFault
            term = rbcl.crypto_scalarmult_ristretto255_allow_scalar_zero(_little(scalar), element)
            total = rbcl.crypto_core_ristretto255_add(total, term)
        return bytes(total)


def _little(scalar: int) -> bytes:
    return scalar.to_bytes(ELEMENT_BYTES, "little")


class ToyGroup:
    """Whole numbers under addition, which hide nothing."""

    def from_hash(self, uniform: bytes) -> bytes:
        return self.combine(int.from_bytes(uniform))

    def combine(self, base: int, *terms: tuple[int, bytes]) -> bytes:
        total = base + sum(scalar * int.from_bytes(element) for scalar, element in terms)
        return (total % ORDER).to_bytes(ELEMENT_BYTES)
