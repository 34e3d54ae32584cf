"""What a club's founder can do."""

from collections.abc import Container, Iterable
from hashlib import sha256

from flipside.clubs.club import ClubCopy
from flipside.clubs.entries import ClubEntry, Topic, write_entries
from flipside.clubs.link import SECRET_DIGITS, ClubLink, short_name
from flipside.clubs.membership import HANDOVER, LINK
from flipside.clubs.robin import FEWEST_PLAYERS, MOST_PLAYERS, RoundRobin
from flipside.clubs.view import OUT
from flipside.core.clock import Clock
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.relays.handover import seal_secret
from flipside.relays.transport import Cryptography


def new_club(crypto: Cryptography, title: str) -> tuple[ClubLink, str]:
    """With the founder's signing key."""
    signer, secret = crypto.new_secret(), crypto.new_secret()[:SECRET_DIGITS]
    return ClubLink(crypto.public_key(signer), secret, title=short_name(title)), signer


def remove_member(club: ClubCopy, key: str, crypto: Cryptography) -> None:
    """Raises `Refusal` while it might shut out someone who has not been heard of."""
    if not club.has_caught_up:
        raise Refusal(_("Wait until a relay answers, so that no other member is left behind."))
    view, old = club.view, club.link.secret
    # Two of the founder's devices that do this at once must not split the club.
    secret = sha256(f"flipside club {club.signer} {old}".encode()).hexdigest()
    sealed = seal_secret(crypto, secret, club.signer, sorted({*view.members, club.key} - {key}))
    handover = {f"{Topic.SEALED}:{each}": ClubEntry(0, text) for each, text in sealed.items()}
    club.say(
        club.roll_call()
        | {
            f"{Topic.MEMBER}:{key}": f"{OUT} {view.name_of(key)}",
            f"{HANDOVER}:{old}": write_entries(handover),
            LINK: club.link.with_secret(secret).code(),
        }
    )
    if view.robin and key in view.robin.players:
        club.withdraw(key)


def start_robin(
    club: ClubCopy, game: str, clock: Clock | None, chosen: Container[str], crypto: Cryptography
) -> None:
    """It takes the place of the last one. Raises `Refusal`."""
    players = [key for key in club.view.members if key in chosen]
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise Refusal(_("Choose from 2 to {most} players.", most=MOST_PLAYERS))
    secret = crypto.new_secret()[:SECRET_DIGITS]
    drawn = sorted(players, key=lambda key: sha256((secret + key).encode()).digest())
    robin = RoundRobin(secret, game, Match(game, 2).rules, clock, tuple(drawn))
    club.say(club.roll_call() | {Topic.ROBIN: str(robin)})


def settle(club: ClubCopy, id: str, winners: Iterable[int]) -> None:
    """A disputed claim on time. Both seats win a draw."""
    club.say({f"{Topic.RULING}:{id}": "".join(map(str, sorted(winners)))})
