"""The line that says what to do now, and the story of what has just happened."""

from collections.abc import Sequence
from typing import Any

from flipside.core.contract import CHANCE, Event
from flipside.core.language import _, ngettext
from flipside.core.match import Match
from flipside.core.words import Names, is_reader, listed, sentence_gap
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.play.stage import Stage
from flipside.ui.tables.contract import Scene

SHORT_STORY = 2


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


def tells_all(stage: Stage) -> bool:
    """With no animation, the words are all that a player gets of several moves or a combat."""
    match = stage.match
    return not stage.app.tempo and (match.players > 2 or match.game.has_secret_hands)


def draw_story(stage: Stage) -> Node:
    """One event at a time while they play out, and then what happened since the reader moved."""
    playback, seat = stage.playback, stage.sight.seat
    is_waiting = playback.is_at_rest and playback.is_at_end
    events = playback.recent(seat if is_waiting else None)
    if not tells_all(stage) and events != playback.recent():
        # Others have moved since, and there is no room to repeat the reader's own move.
        events = events[1:]
    return _draw_story(events, stage.names(), seat, playback.is_at_rest, tells_all(stage))


@Reused
def _draw_story(
    events: tuple[Event, ...],
    names: Sequence[str],
    seat: int | None,
    is_at_rest: bool,
    is_whole: bool,
) -> Node:
    told = [(event, words) for event in events if (words := event.words(names))]
    if not is_at_rest:
        return h("div.status-last", h("p", [words for _event, words in told[-1:]]))
    # An event is about a seat if it is told differently when that seat is the reader.
    to_them, about_them = Names(names, seat), Names(names)
    lines = [(words, event.words(to_them) != event.words(about_them)) for event, words in told]
    if not is_whole and len(lines) > SHORT_STORY:
        lines = [line for line in lines[:-1] if line[1]][-1:] + lines[-1:]
    story = [(h("b" if is_theirs else "span", words), sentence_gap()) for words, is_theirs in lines]
    return h("div.status-last", h("p", story), tabindex=0)
