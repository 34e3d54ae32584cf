"""What happened, in words. Screen readers speak each line as it is added."""

from collections.abc import Callable, Sequence

from flipside.core.contract import Event
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.play.playback import Moment, Playback

MOST_MOMENTS = 160
PAGE_MOMENTS = 16
"""Lines are grouped, so that a new one makes Python and the browser look at its own group alone."""


def latest_words(playback: Playback, names: Sequence[str]) -> list[str]:
    """What the latest move has done so far."""
    return _words(playback.recent(), names)


@Reused
def _words(events: tuple[Event, ...], names: Sequence[str]) -> list[str]:
    return [words for event in events if (words := event.words(names))]


class Log:
    def __init__(self, picture: Callable[[Event], Node | None]) -> None:
        self._picture = picture
        self._pages: dict[tuple[int | None, int], tuple[list[Moment], list[Node | None], Node]] = {}
        """By reader and first moment: the moments, a line for each, and the page of those lines."""

    def draw(self, playback: Playback, names: Sequence[str]) -> Node:
        # Another seat's account is a new log, so that it is not read out from the beginning.
        reader = playback.seat if playback.match.game.has_secret_hands else None
        starts = range(0, playback.shown, PAGE_MOMENTS)[-MOST_MOMENTS // PAGE_MOMENTS :]
        pages = [self._page(playback, reader, start, names) for start in starts]
        return h(
            "div.log",
            h("div.log-lines", [page for page in pages if page.children]),
            key=("reader", reader),
            role="log",
            aria_label="What happened",
            tabindex=0,
        )

    def _page(
        self, playback: Playback, reader: int | None, start: int, names: Sequence[str]
    ) -> Node:
        moments = playback.moments[start : min(start + PAGE_MOMENTS, playback.shown)]
        known, lines, page = self._pages.get((reader, start), ([], [], None))
        if page and known == moments:
            return page
        lines = lines if known == moments[: len(known)] else []
        for index in range(start + len(lines), start + len(moments)):
            lines.append(self._line(playback, index, names))
        page = h("div", lines, key=start)
        self._pages[reader, start] = moments, lines, page
        return page

    def _line(self, playback: Playback, index: int, names: Sequence[str]) -> Node | None:
        event = playback.seen(index)
        if event is None or not (words := event.words(names)):
            return None
        picture = h("span.log-picture", self._picture(event), aria_hidden=True)
        return h("p", picture, h("span", words), key=(index, words))
