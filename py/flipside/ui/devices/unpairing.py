"""Shutting a device out: a new secret, sent privately to each device that stays."""

from collections.abc import Sequence

from flipside.relays.handover import seal_secret, unseal_secret
from flipside.relays.post import Post
from flipside.relays.room import Room
from flipside.relays.transport import Transport
from flipside.ui.devices.pairing import Handover, OtherDevice, Pairing
from flipside.ui.devices.posts import read_new_secret, write_new_secret
from flipside.ui.storage.fields import Damaged


def devices_room(secret: str, signer: str, transport: Transport) -> Room:
    room = Room(f"devices {secret}", transport, slots=2)
    room.sign_as(signer)
    return room


def without_device(pairing: Pairing, key: str, transport: Transport) -> Pairing:
    crypto, staying = transport.crypto, {k: v for k, v in pairing.others.items() if k != key}
    secret = crypto.new_secret()
    text = write_new_secret(seal_secret(crypto, secret, pairing.signer, staying))
    handover = Handover(pairing.secret, text, int(transport.now()))
    return pairing._replace(secret=secret, others=staying, handovers=(*pairing.handovers, handover))


def after_handover(pairing: Pairing, posts: Sequence[Post], transport: Transport) -> Pairing | None:
    """None if this device is shut out. Raises `NewerFormat`.

    Of two new secrets, one may be a thief's, so neither is taken.
    """
    crypto, (post, *rivals) = transport.crypto, posts
    try:
        sealed = read_new_secret(post.text)
    except Damaged:
        return None
    secret = unseal_secret(crypto, sealed, pairing.signer, post.author)
    if rivals or secret is None or secret == pairing.secret:
        return None
    keys = {post.author, *sealed} - {crypto.public_key(pairing.signer)}
    others = {key: pairing.others.get(key, OtherDevice("", 0)) for key in sorted(keys)}
    return pairing._replace(secret=secret, others=others)
