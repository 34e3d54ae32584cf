"""How a game that arrives from elsewhere stands to the versions of it that are already here."""

from collections.abc import Sequence
from typing import Literal

from flipside.ui.saves.save import Save

Relation = Literal["new", "same", "older", "newer", "rewritten"]


def kinship(arriving: Save, versions: Sequence[Save]) -> tuple[Relation, Save | None]:
    """How it stands to the closest version, and which that is."""
    if not versions:
        return "new", None
    if ahead := [save for save in versions if save.contains(arriving)]:
        closest = min(ahead, key=lambda save: (save.deleted, len(save.steps)))
        return "same" if arriving.contains(closest) else "older", closest
    if behind := [save for save in versions if arriving.contains(save)]:
        return "newer", max(behind, key=lambda save: len(save.steps))
    return "rewritten", max(versions, key=lambda save: shared_steps(arriving, save))


def shared_steps(one: Save, other: Save) -> int:
    """How many steps two versions have in common, from the start."""
    count = 0
    if one.deal == other.deal:
        for mine, theirs in zip(one.steps.splitlines(), other.steps.splitlines(), strict=False):
            if mine != theirs:
                break
            count += 1
    return count
