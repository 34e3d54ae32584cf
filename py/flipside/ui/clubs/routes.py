"""The links that lead to clubs: `#club`, `#club=new`, a club's link, and a member's own address."""

import re

from flipside.clubs.founding import new_club
from flipside.clubs.link import ID_LENGTH, read_club_link
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.ui.clubs.entrance import JoinClubScreen, TogetherScreen
from flipside.ui.clubs.life import club_life
from flipside.ui.clubs.screen import ClubScreen
from flipside.ui.clubs.standings import TvScreen
from flipside.ui.online.routes import check_is_offered
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen


def open_club(app: App, link: Link) -> Screen:
    check_is_offered(app)
    given, joined = link["club"].lower(), app.storage.clubs_joined()
    if not given:
        return TogetherScreen(app)
    life = club_life(app)
    life.storage_changed()
    if given == "new":
        club = life.join(*new_club(life.device.crypto, ""))
    elif not re.fullmatch(f"[0-9a-f]{{{ID_LENGTH}}}", given):
        offered = read_club_link(given)
        known = life.clubs.get(offered.id) if offered.id in joined else None
        if known is None or known.link.changes < offered.changes:
            return JoinClubScreen(app, life, offered)
        club = known
    elif given in joined and given in life.clubs:
        club = life.clubs[given]
    else:
        raise Refusal(_("This browser is not in that club. Ask a member for the club’s link."))
    is_for_tv = link.get("view") == "tv"
    app.rename({"club": club.link.id, **({"view": "tv"} if is_for_tv else {})})
    return TvScreen(club) if is_for_tv else ClubScreen(app, life, club)
