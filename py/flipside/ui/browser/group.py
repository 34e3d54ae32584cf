"""The hidden deal's group in a browser: `web/group.js`."""

from typing import Any

from flipside.online.deal.group import DealFault
from flipside.ui.browser.site import script


class NobleGroup:
    def __init__(self, library: Any) -> None:
        self._library = library

    def from_hash(self, uniform: bytes) -> bytes:
        return bytes.fromhex(self._library.fromHash(uniform.hex()))

    def combine(self, base: int, *terms: tuple[int, bytes]) -> bytes:
        texts = [text for scalar, element in terms for text in (f"{scalar:x}", element.hex())]
        if total := self._library.combine(f"{base:x}", *texts):
            return bytes.fromhex(total)
        raise DealFault


def browser_group() -> NobleGroup:
    return NobleGroup(script("device.js"))
