"""What happened, in words. Screen readers speak each line as it is added."""

from collections.abc import Callable, Sequence

from flipside.core.contract import Event
from flipside.ui.markup import Node, h
from flipside.ui.play.playback import Playback

MOST_MOMENTS = 160


def latest_words(playback: Playback, names: Sequence[str]) -> list[str]:
    """What the latest move has done so far."""
    return [words for event in playback.recent() if (words := event.words(names))]


class Log:
    def __init__(self, picture: Callable[[Event], Node | None]) -> None:
        self._picture = picture
        self._lines: dict[int, tuple[Event | None, Node | None]] = {}
        self._reader: int | None = None

    def draw(self, playback: Playback, names: Sequence[str]) -> Node:
        # Another seat's account is a new log, so that it is not read out from the beginning.
        reader = playback.seat if playback.match.game.has_secret_hands else None
        known = self._lines if reader == self._reader else {}
        self._reader, self._lines = reader, {}
        for index in range(max(0, playback.shown - MOST_MOMENTS), playback.shown):
            event = playback.moments[index].event
            if index in known and known[index][0] is event:
                self._lines[index] = known[index]
            else:
                self._lines[index] = event, self._line(playback, index, names)
        lines = [line for _, line in self._lines.values()]
        return h(
            "div.log",
            h("div.log-lines", lines),
            key=("reader", reader),
            role="log",
            aria_label="What happened",
            tabindex=0,
        )

    def _line(self, playback: Playback, index: int, names: Sequence[str]) -> Node | None:
        event = playback.seen(index)
        if event is None or not (words := event.words(names)):
            return None
        picture = h("span.log-picture", self._picture(event), aria_hidden=True)
        return h("p", picture, h("span", words), key=(index, words))
