"""Code that the page fetches only when it is wanted. `site/packs.py` says what is in each pack."""

from collections.abc import Callable

from flipside.core.language import _
from flipside.ui.shell.host import Host, Wrap
from flipside.ui.shell.messages import Messages


class PackLoader:
    """`wrap` is `App.handler`, so nothing follows a download once the screen has changed."""

    def __init__(self, host: Host, messages: Messages, wrap: Wrap) -> None:
        self._host, self._messages, self._wrap = host, messages, wrap

    def need(self, pack: str, then: Callable[[], object]) -> None:
        """Call `then`, which may import from the pack, or else tell the player why not."""

        def arrive(has_arrived: bool) -> None:
            if has_arrived:
                then()
            else:
                self._messages.alert(why_not_downloaded(self._host))

        if self._host.has_pack(pack):
            then()
        else:
            self._host.load_packs([pack], self._wrap(arrive))


def why_not_downloaded(host: Host, otherwise: str = "") -> str:
    """Once the site has moved on to another release, trying again cannot help."""
    if host.is_outdated:
        return _("Flipside has been updated. Reload the page to go on.")
    return otherwise or _("That could not be downloaded. Check your connection.")
