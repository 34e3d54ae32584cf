"""The text that an author pastes into a post."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from flipside.diagrams.diagram import Diagram
from flipside.ui.shell.links import Link, fragment_of

FRAME_HEIGHT = 600
# A blog's templates, shortcodes and Markdown all read a snippet before a browser does. Each
# passes over a character reference.
REFERENCES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
    | {sign: f"&#{ord(sign)};" for sign in "{}[]\\`*|$\r\n"}
)
MARKDOWN_SIGNS = re.compile(r"[{}\[\]\\`*|$<>]|&(?! )|\b_|_\b")

HUGO_FILE = "layouts/shortcodes/flipside.html"
HUGO_TEMPLATE = """\
<script src="{{ .Get "site" | htmlUnescape }}embed.js" defer></script>
<flipside-game
  {{- range $name, $value := .Params }} {{ $name | safeHTMLAttr }}="{{ htmlUnescape $value }}"
  {{- end }}></flipside-game>
"""


def embed_address(site: str, link: Link) -> str:
    return site + fragment_of({**link, "embed": "1"})


def script_snippet(site: str, link: Link) -> str:
    """In a `div`, which is how Markdown knows an element that it has never heard of for a block."""
    script = f"<script {_attributes({'src': f'{site}embed.js'})} defer></script>"
    game = f"<flipside-game {_attributes({'site': site, **link})}></flipside-game>"
    return f"<div>\n{script}\n{game}\n</div>"


def hugo_snippet(site: str, link: Link) -> str:
    return "{{< flipside " + _attributes({"site": site, **link}) + " >}}"


def frame_snippet(site: str, link: Link, title: str) -> str:
    """A browser ignores the link inside. It is what remains where a host strips the frame."""
    frame = {"src": embed_address(site, link), "title": title, "width": "100%"}
    frame |= {"height": str(FRAME_HEIGHT), "frameborder": "0", "loading": "lazy"}
    whole_page = {name: link[name] for name in link if name not in ("id", "caption", "picture")}
    target = _attributes({"href": site + fragment_of(whole_page)})
    return f"<iframe {_attributes(frame)}><a {target}>{title.translate(REFERENCES)}</a></iframe>"


def picture_html(picture: Diagram, source: str, target: str) -> str:
    image = {"alt": picture.alt, "width": str(picture.width), "style": "max-width:100%;height:auto"}
    return f"<a {_attributes({'href': target})}><img {_attributes(image | {'src': source})}></a>"


def picture_markdown(picture: Diagram, source: str, target: str) -> str:
    alt = MARKDOWN_SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", " ".join(picture.alt.split()))
    return f"[![{alt}]({_destination(source)})]({_destination(target)})"


def _attributes(values: Mapping[str, str]) -> str:
    return " ".join(f'{name}="{value.translate(REFERENCES)}"' for name, value in values.items())


def _destination(address: str) -> str:
    return quote(address, safe="%:/?#&=+,;@")
