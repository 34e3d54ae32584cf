"""A QR code as markup. It is in the pack "qr", with Segno."""

from itertools import groupby

import segno

from flipside.markup import Node, h

QUIET_ZONE = 4


def qr_code(text: str, label: str) -> Node | None:
    """None if the text is more than a code can hold."""
    try:
        rows = segno.make_qr(text, error="L").matrix
    except segno.DataOverflowError:
        return None
    bars = []
    for y, row in enumerate(rows, QUIET_ZONE):
        x = QUIET_ZONE
        for is_dark, modules in groupby(row):
            length = len(list(modules))
            if is_dark:
                bars.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = len(rows) + 2 * QUIET_ZONE
    return h(
        "svg.qr-code",
        h("rect", width=side, height=side, fill="#fff"),
        h("path", d="".join(bars), fill="#000"),
        viewBox=f"0 0 {side} {side}",
        role="img",
        aria_label=label,
    )
