"""All that happened, in words. Screen readers speak each line as it is added."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from flipside.core import language
from flipside.core.contract import Event
from flipside.core.language import _
from flipside.markup import Node, h
from flipside.ui.play.playback import Moment, Playback

PAGE_MOMENTS = 16
"""Lines are grouped, so that a new one makes Python and the browser look at its own group alone."""
PAGES_WITH_PICTURES = 3
"""Every picture slows the opening of the log, so those far out of sight are dropped.
`content-visibility` would save more, but hides those lines from scripts that read the log."""


class LogPage(NamedTuple):
    moments: list[Moment]
    has_pictures: bool
    lines: list[Node | None]
    node: Node


class Log:
    def __init__(self, picture: Callable[[Event], Node | None]) -> None:
        self._picture = picture
        self._wording: object = None
        self._pages: dict[tuple[int | None, int], LogPage] = {}
        """By reader and first moment."""
        self._drawn: Node | None = None
        self.most_pages: int | None = None
        """How far back it begins, if not at the start."""
        self.is_held = False
        """Whether it stays as it was last drawn."""

    def draw(self, playback: Playback, seat: int | None, names: Sequence[str]) -> Node:
        if not (self.is_held and self._drawn):
            self._drawn = self._account(playback, seat, names)
        return self._drawn

    def _account(self, playback: Playback, seat: int | None, names: Sequence[str]) -> Node:
        if self._wording != (wording := (language.current(), names)):
            self._wording, self._pages = wording, {}
        reader = seat if playback.match.game.has_secret_hands else None
        starts = range(0, playback.shown, PAGE_MOMENTS)[-(self.most_pages or 0) :]
        pages = [self._page(playback, reader, start, names) for start in starts]
        resigned = [
            h("div", h("p", each.words(names)), key=each)
            for each in playback.match.resigned
            if playback.is_at_end
        ]
        return h(
            "div.log",
            h("div.log-lines", [page for page in pages if page.children], resigned),
            # Another account is a new log, so that it is not read out from the beginning.
            key=(reader, wording),
            role="log",
            aria_label=_("What happened"),
            tabindex=0,
        )

    def _page(
        self, playback: Playback, reader: int | None, start: int, names: Sequence[str]
    ) -> Node:
        moments = playback.moments[start : min(start + PAGE_MOMENTS, playback.shown)]
        has_pictures = playback.shown - start <= PAGE_MOMENTS * PAGES_WITH_PICTURES
        known, lines = self._pages.get((reader, start)), []
        if known and known.has_pictures == has_pictures:
            if known.moments == moments:
                return known.node
            if known.moments == moments[: len(known.moments)]:
                lines = known.lines
        for index in range(start + len(lines), start + len(moments)):
            lines.append(self._line(playback, index, names, has_pictures))
        node = h("div", lines, key=start)
        self._pages[reader, start] = LogPage(moments, has_pictures, lines, node)
        return node

    def _line(
        self, playback: Playback, index: int, names: Sequence[str], has_picture: bool
    ) -> Node | None:
        event = playback.seen(index)
        if event is None or not (words := event.words(names)):
            return None
        picture = has_picture and h("span.log-picture", self._picture(event), aria_hidden=True)
        return h("p", picture, words, key=(index, words), classes=[has_picture and "pictured"])
