"""What the card games' states and views share: a `table` of all that lies in the open."""

from typing import TYPE_CHECKING, Any

from flipside.core.contract import CommonKnowledge


class AtTable(CommonKnowledge):
    """Takes its mover, scores and winners from its table."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def table(self) -> Any: ...

    @property
    def mover(self) -> int | None:
        mover: int | None = self.table.mover
        return mover

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.table.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self.table.winners)
