"""Keeps the page in the language that the link, Settings or the browser asks for."""

from collections.abc import Callable

from flipside.core.language import _
from flipside.ui.shell.host import Host, Wrap
from flipside.ui.shell.messages import Messages
from flipside.ui.shell.packs import why_not_downloaded


class Languages:
    """`wrap` is `App.background`. `changed` is called once the page speaks another language."""

    def __init__(
        self,
        host: Host,
        messages: Messages,
        wrap: Wrap,
        changed: Callable[[], None],
    ) -> None:
        self._host, self._messages, self._wrap, self._changed = host, messages, wrap, changed
        self._asked = host.language
        self.failures = 0

    def follow(self, *wanted: str) -> None:
        """Speak the first of these that the site has. One that failed is not asked for again."""
        if (language := self._host.language_for(*wanted)) != self._asked:
            self._asked = language
            self._fetch(language, lambda: None)

    def choose(self, wanted: str, keep: Callable[[], None]) -> None:
        """A choice is kept only once its language has arrived."""
        self._fetch(self._host.language_for(wanted), keep)

    def _fetch(self, language: str, then: Callable[[], None]) -> None:
        def done(has_arrived: bool) -> None:
            if not has_arrived:
                self.failures += 1
                name = self._host.languages[language]
                # Translators: {language} is a language's name in that language.
                words = _(
                    "{language} could not be downloaded. Check your connection.", language=name
                )
                self._messages.alert(why_not_downloaded(self._host, words))
                return
            self._asked = language
            self._messages.hush()
            then()
            self._changed()

        self._host.change_language(language, self._wrap(done))
