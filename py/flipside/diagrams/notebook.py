"""How a view, a match and a study show in a notebook: as HTML that holds a diagram."""

from flipside.core.contract import View
from flipside.core.language import _
from flipside.core.match import Match
from flipside.core.words import listed
from flipside.diagrams.diagram import Diagram, diagram, seat_names
from flipside.markup import h


def figure(picture: Diagram, *captions: str) -> str:
    """As an image, since a notebook that somebody else ran is shown without inline SVG."""
    image = h("img", src=picture.data_url, alt=picture.alt, width=picture.width)
    image.attributes["style"] = "max-width:100%"
    lines = (line for caption in captions for line in caption.splitlines())
    return image.html() + "".join(h("p", line).html() for line in lines if line)


def view_figure(view: View) -> str:
    return figure(diagram(view))


def match_figure(match: Match) -> str:
    """From the seat that is to move."""
    view = match.state.view(max(match.state.mover or 0, 0))
    names = seat_names(match.game.id, match.players, match.names)
    captions = [resignation.words(names) for resignation in match.resigned]
    if match.winners:
        captions.append(_("Won by {names}.", names=listed([names[seat] for seat in match.winners])))
    return figure(diagram(view, names=names), *captions)
