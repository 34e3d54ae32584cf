"""What an import did with each thing that it was given, and the words for that."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from flipside.core.language import _, ngettext
from flipside.core.words import sentences

FATE_WORDS: dict[str, Callable[[int], str]] = {
    "game added": lambda n: ngettext("{n} game added.", "{n} games added.", n),
    "game updated": lambda n: ngettext("{n} game updated.", "{n} games updated.", n),
    "game known": lambda n: ngettext(
        "{n} game was already here.", "{n} games were already here.", n
    ),
    "game forked": lambda n: ngettext(
        "{n} game had gone another way here, so both versions are kept.",
        "{n} games had gone another way here, so both versions are kept.",
        n,
    ),
    "game binned": lambda n: ngettext("{n} deleted game kept.", "{n} deleted games kept.", n),
    "game deleted": lambda n: ngettext(
        "{n} game is now deleted, as it is in the backup.",
        "{n} games are now deleted, as they are in the backup.",
        n,
    ),
    "game left": lambda n: ngettext(
        "{n} game that you deleted stays deleted.", "{n} games that you deleted stay deleted.", n
    ),
    "game no room": lambda n: ngettext("{n} game was not stored.", "{n} games were not stored.", n),
    "study added": lambda n: ngettext("{n} study added.", "{n} studies added.", n),
    "study updated": lambda n: ngettext("{n} study updated.", "{n} studies updated.", n),
    "study known": lambda n: ngettext(
        "{n} study was already here.", "{n} studies were already here.", n
    ),
    "study forked": lambda n: ngettext(
        "{n} study had gone another way here, so both versions are kept.",
        "{n} studies had gone another way here, so both versions are kept.",
        n,
    ),
    "study binned": lambda n: ngettext("{n} deleted study kept.", "{n} deleted studies kept.", n),
    "study deleted": lambda n: ngettext(
        "{n} study is now deleted, as it is in the backup.",
        "{n} studies are now deleted, as they are in the backup.",
        n,
    ),
    "study left": lambda n: ngettext(
        "{n} study that you deleted stays deleted.", "{n} studies that you deleted stay deleted.", n
    ),
    "study no room": lambda n: ngettext(
        "{n} study was not stored.", "{n} studies were not stored.", n
    ),
    "seat added": lambda n: ngettext("{n} online seat restored.", "{n} online seats restored.", n),
    "seat no room": lambda n: ngettext(
        "{n} online seat was not stored.", "{n} online seats were not stored.", n
    ),
    "progress added": lambda _n: _("Progress and results restored."),
    "progress known": lambda _n: _("Its progress was already here."),
    "progress no room": lambda _n: _("Some progress was not stored."),
    "settings added": lambda _n: _("Settings restored."),
    "settings known": lambda _n: _("Your settings stay as they are."),
    "settings no room": lambda _n: _("Settings were not stored."),
    "damaged": lambda n: ngettext("{n} damaged item set aside.", "{n} damaged items set aside.", n),
    "damaged no room": lambda n: ngettext(
        "{n} damaged item was not stored.", "{n} damaged items were not stored.", n
    ),
    "newer": lambda n: ngettext(
        "{n} item needs a newer Flipside, and was left out. Reload the page, then import again.",
        "{n} items need a newer Flipside, and were left out. Reload the page, then import again.",
        n,
    ),
}


@dataclass
class ImportReport:
    fates: Counter[str] = field(default_factory=Counter)
    links: list[dict[str, str]] = field(default_factory=list)
    """A game's link or an invitation is not merged: its reader must first say who they are."""
    refusals: list[str] = field(default_factory=list)
    """Why each of the other things was left."""

    @property
    def lacked_room(self) -> bool:
        return any(fate.endswith("no room") for fate in +self.fates)

    @property
    def is_whole(self) -> bool:
        """Whether the player has no more need of what they gave."""
        return not (self.lacked_room or self.links or self.refusals or self.fates["newer"])

    @property
    def left_deleted(self) -> bool:
        return bool(self.fates["game left"] or self.fates["study left"])

    def words(self) -> str:
        fates = self.fates.copy()
        # Progress is many values, and the worst that befell any is told of them all.
        if fates["progress no room"]:
            del fates["progress added"]
        if self.fates["progress added"] or fates["progress no room"]:
            del fates["progress known"]
        said = [words(fates[fate]) for fate, words in FATE_WORDS.items() if fates[fate]]
        if self.lacked_room:
            said.append(_("This browser’s storage is full or blocked. Keep your file."))
        # Translators: {cause} is one or more whole sentences.
        said += [_("One part was left out. {cause}", cause=why) for why in self.refusals]
        if links := len(self.links):
            said.append(
                ngettext(
                    "{n} link is not imported until you open it.",
                    "{n} links are not imported until you open them.",
                    links,
                )
            )
        return sentences(said) or _("That backup holds nothing new.")
