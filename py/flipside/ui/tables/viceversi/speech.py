"""The board in words, for someone who cannot see it."""

from flipside.core.language import N_, _, ngettext, npgettext, pgettext
from flipside.core.words import listed, sentences
from flipside.games.viceversi import aids
from flipside.games.viceversi.aids import Group, Preview
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.state import ViceVersiView
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi.board import last_move, suggested_flips
from flipside.ui.tables.viceversi.choice import Choice, DeadEnd, FirstEnd, loses, survey
from flipside.ui.tables.worded import noted

USES = {
    "opening": N_("can be flipped"),
    "sandwich": N_("can end a sandwich"),
    "gift": N_("can be given away"),
}
DEAD_ENDS = (
    N_("No line of white discs leads from {square} to another black disc."),
    N_("No line of black discs leads from {square} to another white disc."),
)


def disc_colour(seat: int) -> str:
    return pgettext("disc", "black") if seat else pgettext("disc", "white")


def square_labels(scene: Scene[ViceVersiView], choice: Choice) -> dict[str, str]:
    labels = {}
    for seat, groups in enumerate(survey(scene.view).groups):
        colour = disc_colour(seat)
        for group in groups:
            words = noted(colour, _company(group)) if scene.aids else colour
            labels.update({square: noted(square, words) for square in group.squares})
    moved = last_move(scene)
    for notes in (
        dict.fromkeys(moved.flipped if moved else (), pgettext("disc", "just flipped")),
        _uses(scene, choice),
        dict.fromkeys(suggested_flips(scene), pgettext("disc", "suggested")),
    ):
        for square, note in notes.items():
            labels[square] = noted(labels[square], note)
    return labels


def _company(group: Group) -> str:
    size = len(group.squares)
    if size == 1:
        return pgettext("disc", "alone")
    if group.largest:
        return npgettext("disc", "largest group of {n}", "largest group of {n}", size)
    return npgettext("disc", "group of {n}", "group of {n}", size)


def _uses(scene: Scene[ViceVersiView], choice: Choice) -> dict[str, str]:
    if not (scene.aids and scene.can_move):
        return {}
    if isinstance(choice, FirstEnd):
        allowed = _("makes a sandwich with {square}", square=choice.square)
        barred = _("would split a group")
        return dict.fromkeys(choice.partners, allowed) | dict.fromkeys(choice.barred, barred)
    return {s: _(USES[offer.kind]) for offer in survey(scene.view).offers for s in offer.flips}


def first_end(end: FirstEnd, with_aids: bool) -> str:
    if not with_aids:
        return _("{square} chosen. Now the other end.", square=end.square)
    ends = listed(end.partners, "or")
    return _("{square} chosen. Now the other end: {ends}.", square=end.square, ends=ends)


def dead_end(end: DeadEnd, seat: int) -> str:
    return _(DEAD_ENDS[seat], square=end.square)


def outcome(preview: Preview, with_aids: bool) -> str:
    flips = listed(preview.offer.flips)
    if preview.offer.kind == "gift":
        action = _("Give {square} away.", square=flips)
    else:
        action = _("Flip {squares}.", squares=flips)
    return sentences([action, _consequence(preview, with_aids)])


def _consequence(preview: Preview, with_aids: bool) -> str:
    if loses(preview):
        return _("Careful: that joins all their discs, and you lose.")
    if not with_aids:
        return ""
    if preview.after.winners:
        return _("That joins all your discs, and you win.")
    seat = preview.after.seat
    return ngettext(
        "You would have {n} group, and they {theirs}.",
        "You would have {n} groups, and they {theirs}.",
        preview.counts_after[seat],
        theirs=preview.counts_after[1 - seat],
    )


def position(scene: Scene[ViceVersiView]) -> list[str]:
    view, facts = scene.view, survey(scene.view)
    told = []
    for name, colour, groups in zip(scene.names, COLOUR_NAMES, facts.groups, strict=True):
        side = _("{colour}: {name}.", colour=_(colour), name=name)
        told.append(sentences([side, *(_groups(groups) if scene.aids else ())]))
    for rank in "87654321":
        colours = noted(*(disc_colour(facts.owner(file + rank)) for file in "abcdefgh"))
        told.append(_("Rank {rank}, a to h: {colours}.", rank=rank, colours=colours))
    if moved := last_move(scene):
        told.append(moved.words(scene.names))
    if scene.mover is not None:
        left = aids.moves_left(view)
        told.append(ngettext("{n} move left before a draw.", "{n} moves left before a draw.", left))
    return told


def _groups(groups: tuple[Group, ...]) -> list[str]:
    joined = [group.squares for group in groups if len(group.squares) > 1]
    alone = [group.squares[0] for group in groups if len(group.squares) == 1]
    return [
        ngettext("{n} group.", "{n} groups.", len(groups)),
        *(_("Joined: {squares}.", squares=listed(squares)) for squares in joined),
        _("Alone: {squares}.", squares=listed(alone)) if alone else "",
    ]
