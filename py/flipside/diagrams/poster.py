"""A diagram, packed small enough to travel in an embed's address. `web/poster.js` unpacks it."""

import zlib
from base64 import urlsafe_b64encode


def packed(svg: str) -> str:
    return urlsafe_b64encode(zlib.compress(svg.encode(), 9)).decode().rstrip("=")
