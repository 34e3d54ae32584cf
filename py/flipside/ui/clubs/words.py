"""What a club and its members are called."""

from flipside.clubs.club import ClubCopy
from flipside.clubs.view import ClubView
from flipside.core.language import _
from flipside.online.aliases import alias_of
from flipside.ui.online.projection import distinct


def given_title(club: ClubCopy) -> str:
    view = club.view
    return view.title if view.charter else club.link.title


def club_title(club: ClubCopy) -> str:
    return given_title(club) or _("Our club")


def names_in(view: ClubView) -> dict[str, str]:
    """By key, with the round robin's players who have gone. No two are the same."""
    keys = list(dict.fromkeys([*view.members, *(view.robin.players if view.robin else ())]))
    return dict(zip(keys, distinct([view.name_of(k) or alias_of(k) for k in keys]), strict=False))


def shut_out_words() -> str:
    return _("The club has a new link. To be a member, ask its founder for that.")
