"""A map with its title and legend, as one SVG that needs no other file."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import cached_property, partial

from htpy import body
from markupsafe import Markup

from battle_assistant.frozen import frozen
from battle_assistant.text.maps import layers, shapes
from battle_assistant.text.maps.characters import markings
from battle_assistant.text.maps.looks import INK, PAPER
from battle_assistant.text.maps.scene import Arrow, Banner, Scene
from battle_assistant.text.maps.shapes import UNIT
from battle_assistant.text.page import whole_page

_WIDTH, _MARGIN, _HEAD, _TALLEST_MAP = 1200, 36, 118, 1250
_ROOM = _WIDTH - 2 * _MARGIN
# In pixels. A canvas on iOS takes no more than 16 million.
_NARROWEST, _WIDEST, _MOST_PIXELS = 1800, 3200, 15_000_000
_PAGE_STYLE = """
@page { size: A4; margin: 8mm; }
body { margin: 0; }
body > svg { display: block; width: 100%; height: auto; max-height: 98vh; }
"""
_PLAIN = f'fill="{INK}" stroke="none" font-weight="400"'
_TITLE = 'fill="#7a4410" stroke="none" font-family="Georgia, Liberation Serif, DejaVu Serif, serif"'

# Draws a legend's entry with its left edge and its middle at x and y.
_Entry = Callable[[float, float], str]


@frozen
class Poster:
    """A scene to share or print. `picture` is the club's own JPEG, if this device has it."""

    scene: Scene
    title: str
    subtitle: str
    picture: bytes | None = None

    @cached_property
    def svg(self) -> str:
        _left, _top, across, down = self.scene.box
        width = round(min(_ROOM, _TALLEST_MAP * across / down))
        height = round(width * down / across)
        place = f'x="{(_WIDTH - width) // 2}" y="{_HEAD}" width="{width}" height="{height}"'
        legend, bottom = self._legend(_HEAD + height + 14)
        whole = bottom + _MARGIN - 10
        pixels = min(max(1.5 * across * UNIT, _NARROWEST), _WIDEST)
        pixels = round(min(pixels, (_MOST_PIXELS * _WIDTH / whole) ** 0.5))
        source = (
            f'href="data:image/jpeg;base64,{b64encode(self.picture).decode()}"'
            if self.picture
            else ""
        )
        return "".join(
            [
                '<svg xmlns="http://www.w3.org/2000/svg" ',
                f'viewBox="0 0 {_WIDTH} {whole}" ',
                f'width="{pixels}" height="{pixels * whole // _WIDTH}" role="img" {shapes.PEN}>',
                f"<title>{shapes.plain(self.title)} · {shapes.plain(self.subtitle)}</title>",
                shapes.symbols(),
                f'<rect width="{_WIDTH}" height="{whole}" fill="{PAPER}" stroke="none"/>',
                f'<path d="M12 12H{_WIDTH - 12}V{whole - 12}H12z" stroke="#7a4410"/>',
                *self._head(),
                f'<svg {place} viewBox="{layers.view_box(self.scene)}">',
                layers.backdrop(self.scene, source),
                *layers.layers(self.scene),
                f'</svg><rect {place} stroke-width="3"/>',
                legend,
                "</svg>\n",
            ]
        )

    @property
    def page(self) -> str:
        """The poster as an HTML page, for the printer."""
        return whole_page(f"{self.title} · {self.subtitle}", _PAGE_STYLE, body[Markup(self.svg)])

    def _head(self) -> Iterator[str]:
        middle, size = 'text-anchor="middle"', shapes.fitting_size(self.title, _ROOM * 0.85, 48)
        yield shapes.text(self.title, _WIDTH // 2, 68, size, f"{_TITLE} {middle}")
        yield shapes.text(self.subtitle, _WIDTH // 2, 100, 22, f"{_PLAIN} {middle}")

    def _legend(self, top: int) -> tuple[str, int]:
        """The realms, and then the signs that are on this map. Also gives where it ends."""
        realms: list[_Entry] = [partial(_realm, one) for one in self.scene.banners]
        blocks = [(realms, 3 if len(realms) % 4 else 4, 56), (self._signs(), 5, 42)]
        drawn = []
        for entries, columns, height in blocks:
            for at, entry in enumerate(entries):
                row, column = divmod(at, columns)
                drawn.append(
                    entry(_MARGIN + column * _ROOM // columns, top + row * height + height // 2)
                )
            top += -(-len(entries) // columns) * height + 6
        return "".join(drawn), top

    def _signs(self) -> list[_Entry]:
        scene = self.scene
        signs = [(shapes.symbol(kind, 0, 0), name) for kind, name in scene.signs.items()]
        signs += [(self._marking(word), name) for word, name in markings(scene).items()]
        return [partial(_sign, *one) for one in signs]

    def _marking(self, word: str) -> str:
        if word == "border":
            dashes = ' stroke-dasharray="2 8"' if self.scene.grid else ""
            return shapes.path(["M-20 0h40"], f'stroke-width="3"{dashes}')
        if word == "arrow":
            return shapes.arrow(Arrow((-0.3, 0), (0.3, 0), self.scene.arrows[0].side), 0)
        return shapes.use(word, 0, 0)


def _realm(banner: Banner, x: float, y: float) -> str:
    name, remark = banner.name, banner.remark
    return "".join(
        [
            shapes.badge(banner, x + 21, y, 19),
            shapes.text(
                name, x + 50, y - 3 if remark else y + 8, shapes.fitting_size(name, 225, 22)
            ),
            shapes.text(remark, x + 50, y + 17, shapes.fitting_size(remark, 250, 16), _PLAIN),
        ]
    )


def _sign(picture: str, name: str, x: float, y: float) -> str:
    words = shapes.text(name, x + 50, y + 6, shapes.fitting_size(name, 185, 17), _PLAIN)
    return f'<g transform="translate({x + 21} {y}) scale(.75)">{picture}</g>{words}'
