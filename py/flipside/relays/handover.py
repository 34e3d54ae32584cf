"""Shutting someone out of a room: the next secret goes privately to each that stays."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from flipside.relays.reading import is_key
from flipside.relays.transport import Cryptography

NEW_SECRET = "new-secret"
"""The slot for it, in the old room."""


def seal_secret(
    crypto: Cryptography, secret: str, signer: str, staying: Iterable[str]
) -> dict[str, str]:
    """By key: the secret, encrypted to that key."""
    sealed = {}
    for key in staying:
        with suppress(ValueError):
            sealed[key] = crypto.encrypt(secret, signer, key)
    return sealed


def unseal_secret(
    crypto: Cryptography, sealed: Mapping[str, str], signer: str, author: str
) -> str | None:
    """None if `signer` is shut out."""
    own = sealed.get(crypto.public_key(signer))
    secret = crypto.decrypt(own, signer, author) if own else None
    return secret if is_key(secret) else None
