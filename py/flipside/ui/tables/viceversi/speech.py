"""The board in words, for someone who cannot see it."""

from flipside.core.words import counted, listed
from flipside.games.viceversi import aids
from flipside.games.viceversi.aids import Preview
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.state import ViceVersiView
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi.board import last_move, suggested_flips
from flipside.ui.tables.viceversi.choice import Choice, DeadEnd, FirstEnd, loses, survey

USES = {"opening": "can be flipped", "sandwich": "can end a sandwich", "gift": "can be given away"}


def square_labels(scene: Scene[ViceVersiView], choice: Choice) -> dict[str, str]:
    facts = survey(scene.view)
    labels = {}
    for colour, groups in zip(COLOUR_NAMES, facts.groups, strict=True):
        for group in groups:
            size = len(group.squares)
            company = "alone" if size == 1 else f"{'largest ' * group.largest}group of {size}"
            words = f"{colour.lower()}, {company}" if scene.aids else colour.lower()
            labels.update({square: f"{square}, {words}" for square in group.squares})
    moved = last_move(scene)
    for notes in (
        dict.fromkeys(moved.flipped if moved else (), "just flipped"),
        _uses(scene, choice),
        dict.fromkeys(suggested_flips(scene), "suggested"),
    ):
        for square, note in notes.items():
            labels[square] += f", {note}"
    return labels


def _uses(scene: Scene[ViceVersiView], choice: Choice) -> dict[str, str]:
    if not (scene.aids and scene.can_move):
        return {}
    if isinstance(choice, FirstEnd):
        allowed = dict.fromkeys(choice.partners, f"makes a sandwich with {choice.square}")
        return allowed | dict.fromkeys(choice.barred, "would split a group")
    return {s: USES[offer.kind] for offer in survey(scene.view).offers for s in offer.flips}


def first_end(end: FirstEnd, with_aids: bool) -> str:
    options = f": {listed(end.partners, 'or')}" if with_aids else ""
    return f"{end.square} chosen. Now the other end{options}."


def dead_end(end: DeadEnd, seat: int) -> str:
    ours, theirs = COLOUR_NAMES[seat].lower(), COLOUR_NAMES[1 - seat].lower()
    return f"No line of {ours} discs leads from {end.square} to another {theirs} disc."


def outcome(preview: Preview, with_aids: bool) -> str:
    offer, seat = preview.offer, preview.after.seat
    enemy, flips = COLOUR_NAMES[1 - seat], listed(offer.flips)
    action = f"Give {flips} away." if offer.kind == "gift" else f"Flip {flips}."
    if loses(preview):
        return f"{action} Careful: that joins all of {enemy}'s discs, and you lose."
    if not with_aids:
        return action
    if preview.after.winners:
        return f"{action} That joins all your discs, and you win."
    ours, theirs = preview.counts_after[seat], preview.counts_after[1 - seat]
    return f"{action} You would have {counted(ours, 'group')}, and {enemy} {theirs}."


def position(scene: Scene[ViceVersiView]) -> list[str]:
    view, facts = scene.view, survey(scene.view)
    sentences = []
    for name, colour, groups in zip(scene.names, COLOUR_NAMES, facts.groups, strict=True):
        side = colour if name == colour else f"{colour} ({name})"
        count = f"{counted(len(groups), 'group')}, and " if scene.aids else ""
        size = len(groups[0].squares) if groups else 0
        sentences.append(f"{side} has {count}{counted(size, 'disc')} in its largest group.")
        if scene.aids:
            joined = [f"Joined: {listed(g.squares)}." for g in groups if len(g.squares) > 1]
            alone = [g.squares[0] for g in groups if len(g.squares) == 1]
            sentences.append(" ".join(joined + [f"Alone: {listed(alone)}."] * bool(alone)))
    for rank in "87654321":
        colours = (COLOUR_NAMES[facts.owner(file + rank)].lower() for file in "abcdefgh")
        sentences.append(f"Rank {rank}, a to h: {', '.join(colours)}.")
    if moved := last_move(scene):
        sentences.append(moved.words(scene.names))
    if view.mover is not None:
        sentences.append(f"{counted(aids.moves_left(view), 'move')} left before a draw.")
    return sentences
