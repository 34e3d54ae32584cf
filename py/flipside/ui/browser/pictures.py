"""Turns an SVG into a PNG, which takes a canvas."""

from typing import Any

import js

SHARPNESS = 2
"""Pixels for each of the SVG's own, as dense screens want."""


async def png_of(svg: str) -> Any:
    """A blob."""
    image = js.Image.new()
    image.src = f"data:image/svg+xml,{js.encodeURIComponent(svg)}"
    await image.decode()
    width, height = SHARPNESS * image.width, SHARPNESS * image.height
    canvas = js.OffscreenCanvas.new(width, height)
    canvas.getContext("2d").drawImage(image, 0, 0, width, height)
    return await canvas.convertToBlob()
