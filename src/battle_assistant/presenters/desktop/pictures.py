"""What a computer does to pictures. On a tablet the browser does the same."""

import io
import warnings

from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.errands import Parcel
from battle_assistant.storage.pictures import (
    LARGEST_PICTURE,
    LONGEST_SIDE,
    MOST_PIXELS,
    QUALITY,
    Picture,
    no_picture,
    too_large_a_picture,
)


def scaled_down(file: Parcel) -> Picture:
    """A picture as a small JPEG: upright, on white, and without notes such as its location."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(file.content), formats=["JPEG", "PNG", "WEBP", "GIF"])
            if len(file.content) > LARGEST_PICTURE or image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise FileFault(file.name, too_large_a_picture()) from None
    except (OSError, SyntaxError, ValueError):
        raise FileFault(file.name, no_picture()) from None
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    sheet, content = Image.new("RGB", upright.size, "white"), io.BytesIO()
    sheet.paste(upright, mask=upright)
    sheet.save(content, "JPEG", quality=QUALITY)
    return Picture(content.getvalue(), sheet.size)


def as_png(svg: bytes) -> bytes:
    from resvg_py import svg_to_bytes

    return svg_to_bytes(svg.decode())
