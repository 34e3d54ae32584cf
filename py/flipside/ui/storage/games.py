"""The collection of games, and which of a game's stored versions are shown."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from flipside.ui.players.dailies import date_of_deal
from flipside.ui.players.marks import SECOND_TRY, Mark
from flipside.ui.storage.collection import ValueKind
from flipside.ui.storage.fields import Fields
from flipside.ui.storage.save import VERSION, Save, read_saves, write_saves
from flipside.ui.storage.shorthand import UNDO
from flipside.ui.storage.versions import Versions, numbered


class ShownGame(NamedTuple):
    save: Save
    """As the player sees it, under the id that opens it."""
    members: tuple[Save, ...]
    """The stored versions that it stands for: itself, and any that have no move of their own."""


def shown_under(versions: Versions[Save] | None) -> list[ShownGame]:
    """The games under one key."""
    shown = [ShownGame(save, (save,)) for save in versions.kept] if versions else []
    if len(shown) < 2:
        return shown
    return [
        each._replace(save=each.save.under(numbered(each.save.summary.id, place)))
        for place, each in enumerate(_folded(shown, is_one_key=True))
    ]


def shown_among(values: Iterable[Versions[Save]]) -> list[ShownGame]:
    """Latest first. Links, and earlier releases, put copies of one game under several keys."""
    families: defaultdict[str, list[ShownGame]] = defaultdict(list)
    for versions in values:
        for each in shown_under(versions):
            families[each.save.family].append(each)
    shown = (each for kin in families.values() for each in _folded(kin, is_one_key=False))
    return sorted(shown, key=lambda each: -each.save.summary.updated)


def _folded(kin: list[ShownGame], *, is_one_key: bool) -> list[ShownGame]:
    if len(kin) < 2:
        return kin
    shown: list[ShownGame] = []
    for each in sorted(kin, key=_progress, reverse=True):
        for place, (save, members) in enumerate(shown):
            if _stands_for(save, each.save, is_one_key):
                # Help on any version is help with this game, until its result is final.
                marks = each.save.summary.marks if save.summary.mover is not None else ()
                shown[place] = ShownGame(save.marked(*marks), members + each.members)
                break
        else:
            shown.append(each)
    if date_of_deal(shown[0].save.summary) is None:
        return sorted(shown, key=lambda each: each.save.rank)
    first, *others = sorted(shown, key=_order_of_tries)
    return [first, *(each._replace(save=each.save.marked(Mark(SECOND_TRY))) for each in others)]


def _stands_for(save: Save, other: Save, is_one_key: bool) -> bool:
    if not save.contains(other):
        return False
    is_older = save.summary.updated < other.summary.updated
    if is_older and save.deleted and not other.deleted:
        return False
    went_back = other.log.endswith(UNDO) or (is_older and not is_one_key)
    return not went_back or other.contains(save)


def _progress(shown: ShownGame) -> tuple[object, ...]:
    save = shown.save
    return len(save.steps), len(save.summary.resigned), save.summary.updated, save.life, save.rank


def _order_of_tries(shown: ShownGame) -> tuple[object, ...]:
    """The first to be finished, or else the furthest on."""
    game = shown.save.summary
    is_in_play = game.mover is not None
    merit = -game.move_count if is_in_play else game.updated
    return Mark(SECOND_TRY) in game.marks, is_in_play, merit, shown.save.rank


def index_after(key: str, save: Save | None, index: Fields) -> Fields:
    """When that has become the key's only version, and the latest game."""
    after = {name: [id for id in ids if id != key] for name, ids in index.items()}
    if save and (name := _list_of(save)):
        after[name].insert(0, key)
    return after


def _index(values: Mapping[str, Versions[Save]]) -> Fields:
    """The ids of games in progress, and of those kept for a reload alone, latest first."""
    saves = [each.save for each in shown_among(values.values())]
    names = "playing", "untouched"
    return {name: [save.summary.id for save in saves if _list_of(save) == name] for name in names}


def _list_of(save: Save) -> str | None:
    if save.deleted or save.summary.mover is None:
        return None
    return "untouched" if save.untouched else "playing"


GAMES = ValueKind("game:", VERSION, read_saves, write_saves, Versions[Save].merged, index_of=_index)
