"""What to show in a post, a live preview, and the ways to put it there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from flipside.ai.scale import LEVELS
from flipside.core.language import _
from flipside.core.starting import find_game
from flipside.diagrams.diagram import Diagram
from flipside.diagrams.poster import packed
from flipside.markup import Child, Node, h
from flipside.ui.dialogs.embedding import snippets
from flipside.ui.dialogs.embedding.picture import draw_picture, file_name, saving_buttons
from flipside.ui.dialogs.portraits import rival_choices
from flipside.ui.kit.widgets import button, choice
from flipside.ui.players.people import HUMAN
from flipside.ui.players.rivals import DEFAULT_LEVEL
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.links import Link
from flipside.ui.shell.settings import theme_titles
from flipside.ui.storage.fields import fresh_id

LOCAL_ADDRESSES = ("http://127.0.0.1", "http://localhost")
PICTURE = "picture"
LAST_BLOG = "blog"
"""The name of the note that keeps where this device's last post lived."""


def blog_titles() -> dict[str, str]:
    """Where a post may live."""
    return {
        "html": "HTML",
        "jekyll": "Jekyll",
        "hugo": "Hugo",
        "mkdocs": "MkDocs",
        "wordpress": "WordPress",
        PICTURE: _("Elsewhere: a picture and link"),
    }


class EmbedOffer(NamedTuple):
    """One thing that an embed may show."""

    name: str
    effect: str
    link: Link
    picture: Diagram
    caption: str = ""
    is_poster: bool = True
    """Whether the picture is what the reader will find there."""
    readers_seat: int | None = None
    players: int = 0
    """With a seat for the reader, computers take the others."""
    on_show: Callable[[], None] | None = None
    """For a game in play here, to which the preview would be a help."""


class OffersDialog(Dialog):
    def __init__(
        self,
        app: App,
        game: str,
        offers: Sequence[EmbedOffer],
        level: str = DEFAULT_LEVEL,
        way: str = "live",
    ) -> None:
        self._app, self._game = app, game
        self._offers = {str(place): offer for place, offer in enumerate(offers)}
        self._id = fresh_id()[:6]
        self._clipboard = Clipboard(app)
        self._chosen = {"offer": "0", "level": level, "theme": "auto", "upload": ""}
        blog = PICTURE if way == "picture" else app.storage.note(LAST_BLOG)
        self._blog = blog if blog in blog_titles() else "html"

    @property
    def title(self) -> str:
        return _("Embed in a post")

    def draw(self) -> Child:
        offer = self._offer
        names = {place: each.name for place, each in self._offers.items()}
        is_local = self._app.host.address.startswith(LOCAL_ADDRESSES)
        only_here = _("These point at this computer. For a public post, use a hosted Flipside.")
        return (
            self._choice("offer", _("Show"), names) if len(names) > 1 else None,
            h("p.small", offer.effect),
            h("p.notice", _("If you show this position, your own game sets no record."))
            if any(each.on_show for each in self._offers.values())
            else None,
            self._draw_rivals() if offer.players > 1 else None,
            self._draw_blogs(),
            h("p.small", only_here) if is_local else None,
            self._still() if self._blog == PICTURE else self._live(),
        )

    @property
    def _offer(self) -> EmbedOffer:
        return self._offers[self._chosen["offer"]]

    def link(self) -> dict[str, str]:
        offer = self._offer
        link = {"game": self._game, **offer.link}
        if offer.players:
            level = self._chosen["level"]
            seats = (
                HUMAN if seat == offer.readers_seat else level for seat in range(offer.players)
            )
            link["seats"] = ",".join(seats)
        return link

    def _draw_rivals(self) -> Node:
        options = (
            h("option", name, value=level, selected=level == self._chosen["level"])
            for level, name in rival_choices(self._game, LEVELS).items()
        )
        menu = h("select", options, on_input=partial(self._pick, "level"))
        return h("label.field", _("Against"), menu)

    def _draw_blogs(self) -> Node:
        options = (
            h("option", title, value=blog, selected=blog == self._blog)
            for blog, title in blog_titles().items()
        )
        menu = h("select", options, on_input=self._pick_blog)
        return h("label.field", _("Where does the post live?"), menu)

    def _pick_blog(self, blog: str) -> None:
        self._blog = blog
        self._app.storage.set_note(LAST_BLOG, blog)

    def _live(self) -> Child:
        offer, site, link = self._offer, self._app.host.address, self.link()
        if self._chosen["theme"] != "auto":
            link["theme"] = self._chosen["theme"]
        link["id"] = self._id
        if offer.caption:
            link["caption"] = offer.caption
        if offer.is_poster:
            link["picture"] = packed(offer.picture)
        source = snippets.embed_address(site, link)
        return (
            self._steps(site, link),
            self._choice("theme", _("Theme"), theme_titles()),
            # A new frame for each address: changing a frame's address would add to the history.
            h("iframe.embed-preview", key=source, src=source, title=_("Preview")),
        )

    def _steps(self, site: str, link: Link) -> Child:
        """What works where the post lives, with that place's default settings."""
        title = self._offer.caption or find_game(self._game).title
        frame = snippets.frame_snippet(site, link, title)
        if self._blog == "wordpress":
            caveat = _("If your plan or role allows no frames, readers get a link instead.")
            paste = _("Paste this into a Custom HTML block.")
            return self._snippet(paste, frame, kind="primary"), h("p.small", caveat)
        paste = _("Paste this into your post.")
        if self._blog == "hugo":
            call = snippets.hugo_snippet(site, link)
            return self._snippet(paste, call, kind="primary"), self._draw_shortcode_file()
        script = self._snippet(paste, snippets.script_snippet(site, link), kind="primary")
        if self._blog != "html":
            return script
        no_scripts = h("summary", _("For sites that allow frames but no scripts."))
        return script, h("details", no_scripts, self._snippet(_("Frame"), frame), key="frame")

    def _draw_shortcode_file(self) -> Node:
        name = snippets.HUGO_FILE.rpartition("/")[2]
        save = partial(self._app.host.download, name, snippets.HUGO_TEMPLATE, "text/html")
        return h(
            "div.stack",
            h("p.small", _("Add this file to your site once, as {path}.", path=snippets.HUGO_FILE)),
            button(_("Download"), save, glyph="download"),
            key="shortcode",
        )

    def _still(self) -> Child:
        picture, upload = self._offer.picture, self._chosen["upload"]
        target = self._app.address_of(self.link(), self._game)
        source = upload.strip() or picture.data_url
        field = h(
            "input",
            type="text",
            value=upload,
            inputmode="url",
            placeholder=_("If empty, the snippets carry the picture"),
            on_input=partial(self._pick, "upload"),
        )
        return (
            saving_buttons(
                self._app, self._clipboard, picture, file_name(self._offer.caption, self._game)
            ),
            self._snippet(_("On Medium or Substack, upload the PNG and link it here."), target),
            h(
                "details",
                h("summary", "HTML, Markdown"),
                h(
                    "div.stack",
                    h("label.field", _("The uploaded picture’s address"), field),
                    self._snippet("HTML", snippets.picture_html(picture, source, target)),
                    self._snippet("Markdown", snippets.picture_markdown(picture, source, target)),
                ),
                key="markup",
            ),
            draw_picture(picture),
        )

    def _choice(self, name: str, label: str, options: dict[str, str]) -> Node:
        return choice(label, options, self._chosen[name], partial(self._pick, name))

    def _pick(self, name: str, value: str) -> None:
        self._chosen[name] = value
        if name == "offer" and self._offer.on_show:
            self._offer.on_show()

    def _snippet(self, use: str, code: str, kind: str = "") -> Node:
        return h(
            "div.embed-snippet",
            h("p", use),
            self._clipboard.button(_("Copy"), code, kind=kind),
            h("pre", h("code", code), tabindex=0),
            key=use,
            role="group",
            aria_label=use,
        )
