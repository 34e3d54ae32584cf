"""The address of an online table. It is the invitation, so it leads there from any browser."""

from functools import lru_cache
from typing import Literal

from flipside.online.invitation import Invitation
from flipside.online.status import GamePhase
from flipside.ui.online.followed import FollowedGame
from flipside.ui.shell.links import Link

Place = Literal["lobby", "table", "watch"]
"""Where its browser was. Another can then offer the right thing before any relay is asked."""


def invitation_to(followed: FollowedGame) -> Invitation:
    """With the name that the host goes by now."""
    invitation, status = followed.invitation, followed.status
    return invitation.from_host_named(status.host_name) if status.has_heard_host else invitation


code_of = lru_cache(maxsize=4)(Invitation.code)


def link_of(followed: FollowedGame) -> Link:
    """It holds no key: people paste their address bar to one another."""
    place: Place = "lobby" if followed.status.phase is GamePhase.LOBBY else "table"
    return {"join": code_of(invitation_to(followed)), "at": place if followed.has_key else "watch"}
