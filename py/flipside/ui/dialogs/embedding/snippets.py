"""The text that an author pastes into a post."""

import re
from base64 import b64encode

from flipside.diagrams.diagram import Diagram
from flipside.ui.kit.markup import h
from flipside.ui.shell.links import Link, fragment_of

FRAME_HEIGHT = 600


def embed_address(site: str, link: Link) -> str:
    return site + fragment_of({**link, "embed": "1"})


def frame_snippet(site: str, link: Link, title: str) -> str:
    source = embed_address(site, link)
    return h(
        "iframe",
        src=source,
        title=title,
        width="100%",
        height=FRAME_HEIGHT,
        frameborder=0,
        loading="lazy",
    ).html()


def script_snippet(site: str, link: Link) -> str:
    game = h("flipside-game")
    game.attributes.update(link)
    return f"{h('script', src=f'{site}embed.js', defer=True).html()}\n{game.html()}"


def inline_address(picture: Diagram) -> str:
    return f"data:image/svg+xml;base64,{b64encode(picture.encode()).decode()}"


def picture_html(picture: Diagram, source: str, target: str) -> str:
    image = h("img", alt=picture.alt, width=picture.width, src=source)
    return h("a", image, href=target).html()


def picture_markdown(picture: Diagram, source: str, target: str) -> str:
    alt = re.sub(r"[\\\[\]<>*_`&]", r"\\\g<0>", " ".join(picture.alt.split()))
    return f"[![{alt}]({_destination(source)})]({_destination(target)})"


def _destination(address: str) -> str:
    return re.sub(r"[ ()<>\\]", lambda found: f"%{ord(found[0]):02X}", address)
