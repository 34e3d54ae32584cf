"""The reader's language: every sentence that a player reads passes through here, whole.

Messages are English, with named placeholders. Until `use` is called, they stay English.
"""

from typing import Protocol


class Translations(Protocol):
    """The part of `gettext.NullTranslations` that is needed."""

    def gettext(self, message: str, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, n: int, /) -> str: ...

    def npgettext(self, context: str, singular: str, plural: str, n: int, /) -> str: ...


_translations: Translations | None = None


def use(translations: Translations | None) -> None:
    """Speak another language from now on, or English again."""
    global _translations
    _translations = translations


def current() -> Translations | None:
    """Whatever keeps words for later compares this, to know when they are stale."""
    return _translations


def _(message: str, /, **values: object) -> str:
    if _translations and message:
        message = _translations.gettext(message)
    return message.format_map(values) if values else message


def pgettext(context: str, message: str, /, **values: object) -> str:
    if _translations:
        message = _translations.pgettext(context, message)
    return message.format_map(values) if values else message


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """The placeholder `{n}` is the number."""
    english = singular if n == 1 else plural
    message = _translations.ngettext(singular, plural, n) if _translations else english
    return message.format(n=n, **values)


def npgettext(context: str, singular: str, plural: str, n: int, /, **values: object) -> str:
    english = singular if n == 1 else plural
    message = _translations.npgettext(context, singular, plural, n) if _translations else english
    return message.format(n=n, **values)


def N_(message: str) -> str:
    """Marks a constant for translators. Pass it to `_` when it is shown."""
    return message
