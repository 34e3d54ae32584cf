"""The line that says what to do now, and the story of what has just happened."""

from collections.abc import Callable, Sequence
from typing import Any

from flipside.core.contract import CHANCE, Event
from flipside.core.language import _, ngettext
from flipside.core.match import Match
from flipside.core.words import is_reader, listed
from flipside.markup import Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.play.stage import Stage
from flipside.ui.tables.contract import Scene


def points(score: int) -> str:
    return ngettext("{n} point", "{n} points", score)


def result_words(match: Match, names: Sequence[str]) -> str:
    winners = match.winners
    if match.players == 1:
        return points(match.state.scores[0])
    if not winners:
        return _("A draw")
    if len(winners) > 1:
        return _("A shared win: {names}", names=listed([names[seat] for seat in winners]))
    if is_reader(names, winners[0]):
        return _("You win")
    return _("{name} wins", name=names[winners[0]])


def status_words(stage: Stage, scene: Scene[Any] | None) -> str:
    playback, names = stage.playback, stage.names()
    if scene and scene.can_move:
        seat, prompt = scene.view.seat, stage.table.prompt(scene)
        # Someone who has just been passed the device knows that it is their turn.
        if is_reader(names, seat) or stage.sight.passes_device:
            return prompt
        return _("{name}: {what_to_do}", name=names[seat], what_to_do=prompt)
    is_over = stage.match.is_over and playback.is_at_end
    if scene and not (is_over and stage.match.resigned) and (caption := stage.table.caption(scene)):
        return caption
    mover = playback.mover
    if is_over or mover is None:
        return result_words(stage.match, names)
    if mover == CHANCE:
        return _("Dealing")
    if not is_reader(names, mover):
        return _("{name}’s turn", name=names[mover])
    return _("Your turn") if playback.is_at_rest else _("Playing it out…")


def draw_story(stage: Stage) -> Node:
    """One sentence: each event as it plays out, then the chief one since the reader moved."""
    playback, seat = stage.playback, stage.sight.seat
    is_waiting = playback.is_at_rest and playback.is_at_end
    events = playback.recent(seat if is_waiting else None)
    return _draw_story(
        events, stage.names(), seat, stage.table.importance if playback.is_at_rest else None
    )


@Reused
def _draw_story(
    events: Sequence[Event],
    names: Sequence[str],
    seat: int | None,
    importance: Callable[[Event, int | None], int] | None,
) -> Node:
    if importance:
        events = sorted(events, key=lambda event: importance(event, seat))
    headlines = (event.headline(names) for event in reversed(events))
    return h("p.status-last", next(filter(None, headlines), ""))
