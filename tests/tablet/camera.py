"""What a phone's camera makes of a code on another screen."""

import io
import random

from PIL import Image, ImageChops, ImageFilter

_FRAME = (1280, 720)


def terminal_screenshot(characters):
    """Half blocks as a terminal draws them, in cells of 8 by 16 pixels."""
    halves = [
        [one in marks for one in row] for row in characters.split("\n") for marks in ("▀█", "▄█")
    ]
    greys = bytes(0 if is_dark else 255 for row in halves for is_dark in row)
    size = len(halves[0]), len(halves)
    image = Image.frombytes("L", size, greys).resize((8 * size[0], 8 * size[1]), Image.NEAREST)
    image.save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def as_seen(screenshot, seed=1, size=_FRAME):
    """Small, askew, a little blurred and noisy, and with less contrast."""
    chance, shown = random.Random(seed), Image.open(io.BytesIO(screenshot)).convert("L")
    side = int(min(size) * 0.8)
    shown = shown.resize((side, side), Image.LANCZOS).point(lambda grey: 45 + grey * 0.65)
    askew = shown.rotate(chance.uniform(-8, 8), Image.BICUBIC, expand=True, fillcolor=120)
    frame = Image.new("L", size, 120)
    frame.paste(askew, ((size[0] - askew.width) // 2, (size[1] - askew.height) // 2))
    noise = Image.frombytes("L", size, chance.randbytes(size[0] * size[1])).point(lambda n: n // 12)
    return ImageChops.add(frame.filter(ImageFilter.GaussianBlur(0.8)), noise)


def film(path, frame):
    """Chromium's arguments for a camera that shows this frame."""
    width, height = frame.size
    heading = f"YUV4MPEG2 W{width} H{height} F10:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
    path.write_bytes(heading + frame.tobytes() + b"\x80" * (width * height // 2))
    return [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={path}",
    ]


def photo(frame):
    frame.save(content := io.BytesIO(), "JPEG", quality=80)
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content.getvalue()}
