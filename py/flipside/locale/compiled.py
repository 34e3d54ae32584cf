"""One language's messages, as the build writes them.

A `.mo` file would repeat every English message, which the page has already. Here each is known by
its checksum, which halves the download.
"""

import json
from binascii import crc32

# Plural rules look at the last two digits, and at whether there are any more.
PLURAL_CYCLE = 100


def key(message: str, context: str | None = None) -> str:
    whole = f"{context}\x04{message}" if context else message
    return f"{crc32(whole.encode()):x}"


class Compiled:
    """Reads `{"forms": "1011…", "messages": {key: text, or a list of plural forms}}`."""

    def __init__(self, text: str) -> None:
        compiled = json.loads(text)
        self._forms: str = compiled["forms"]
        self._messages = compiled["messages"]

    def add(self, text: str) -> None:
        """More messages, by their keys."""
        self._messages.update(json.loads(text))

    def gettext(self, message: str, /) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str, /) -> str:
        found = self._messages.get(key(message, context), message)
        return found if isinstance(found, str) else str(found[int(self._forms[1])])

    def ngettext(self, singular: str, plural: str, n: int, /) -> str:
        return self.npgettext("", singular, plural, n)

    def npgettext(self, context: str, singular: str, plural: str, n: int, /) -> str:
        found = self._messages.get(key(singular, context))
        if not isinstance(found, list):
            return singular if n == 1 else plural
        hundreds, rest = divmod(int(abs(n)), PLURAL_CYCLE)
        return str(found[int(self._forms[rest + PLURAL_CYCLE * bool(hundreds)])])
