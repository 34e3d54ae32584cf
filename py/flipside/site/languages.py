"""Compiles each `.po` file, with Babel, into what the page downloads."""

import json
import re
import sys
import tempfile
from functools import cache, partial
from gettext import c2py
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile

from flipside.locale import compiled
from flipside.locale.compiled import PLURAL_CYCLE, key
from flipside.site import packs
from flipside.site.archives import Files, fingerprint
from flipside.site.cache import remembered
from flipside.site.downloads import download
from flipside.site.errors import SiteError
from flipside.site.pins import BABEL
from flipside.site.sources import BUILD_ONLY

ENGLISH = "en"


class Language(NamedTuple):
    name: str
    """In the language itself."""
    everything: str
    """All its messages, for drawing pages at build time. See `flipside.locale.compiled`."""
    messages: str
    """Those that the page's Python starts with."""
    by_pack: dict[str, str]
    """Those that arrive with a pack."""
    words: dict[str, str]
    """Those that its JavaScript needs."""


def languages(page: Files) -> dict[str, Language]:
    """By tag, as in "es" or "pt-br". English comes first, and has no messages."""
    found = {ENGLISH: Language("English", "", "", {}, {})}
    recipe = b"".join(
        Path(path).read_bytes() for path in (__file__, compiled.__file__, packs.__file__)
    )
    for path, catalogue in sorted(page.items()):
        if path.startswith("locale/") and path.endswith(".po"):
            stem = PurePosixPath(path).stem
            name = fingerprint({path: catalogue, "recipe": recipe + BUILD_ONLY.pattern.encode()})
            made = remembered(f"languages/{name}.json", partial(compile_afresh, stem, catalogue))
            found[stem.lower().replace("_", "-")] = Language(*json.loads(made))
    return found


def compile_afresh(locale: str, source: bytes) -> bytes:
    provide_babel()
    from babel import Locale, UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    try:
        catalogue = read_po(BytesIO(source), locale, abort_invalid=True)
        name = Locale.parse(locale).display_name or locale
        form = c2py(catalogue.plural_expr)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise SiteError(f"locale/{locale}.po cannot be read: {error}") from error

    everything: dict[str, object] = {}
    by_pack: dict[str | None, dict[str, object]] = {pack: {} for pack in (None, *packs.WORDY)}
    words = {}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else message.string or [""]
        # As with gettext, English stands in for whatever is missing or marked as doubtful.
        if not english or message.fuzzy or not all(forms):
            continue
        known_as = key(english, message.context)
        if known_as in everything:
            raise SiteError(f"Two messages share a checksum. Reword this one: {english}")
        everything[known_as] = message.string
        places = [place for place, _line in message.locations]
        for pack in carriers(places):
            by_pack[pack][known_as] = message.string
        if any(place.endswith(".js") for place in places):
            words[english] = forms[0]

    plurals = "".join(str(form(n)) for n in range(2 * PLURAL_CYCLE))
    whole, first = (compact({"forms": plurals, "messages": m}) for m in (everything, by_pack[None]))
    later = {pack: compact(by_pack[pack]) for pack in packs.WORDY}
    return json.dumps(Language(name[0].upper() + name[1:], whole, first, later, words)).encode()


def carriers(places: list[str]) -> set[str | None]:
    """The packs that bring a message which is used in these files. None is the page itself."""
    paths = (re.sub(r".*?flipside/", "", place) for place in places if place.endswith(".py"))
    users = {packs.pack_of(f"flipside/{path}") for path in paths if not BUILD_ONLY.fullmatch(path)}
    return users if places and users.issubset(packs.WORDY) else {None}


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@cache
def provide_babel() -> object:
    """Flipside has no dependencies, so where Babel is not installed it is fetched like the rest.

    Returns its folder, which lasts as long as the cache above holds on to it.
    """
    if find_spec("babel"):
        return None
    folder = tempfile.TemporaryDirectory()
    ZipFile(BytesIO(download(BABEL))).extractall(folder.name)
    sys.path.append(folder.name)
    return folder
