"""The page's own files. What a start needs first is put together, as each request costs time."""

import re
from pathlib import Path
from string import Template

from markupsafe import Markup

from battle_assistant.tablet.building import bundles
from battle_assistant.tablet.building.page_texts import page_texts
from battle_assistant.tablet.rendering.icons import ICONS, game_icons
from battle_assistant.text import pictures

PAGE = "index.html"
_WEB = Path(__file__).parent.parent / "web"
_STYLES = (
    "theme",
    "frame",
    "controls",
    "groups",
    "panels",
    "briefing",
    "turn",
    "room",
    "map",
    "notices",
)


def _sprite(icons: Path) -> str:
    def symbol(name: str) -> str:
        drawing = (icons / f"{name}.svg").read_text(encoding="utf-8")
        shapes = drawing.partition("<svg")[2].partition(">")[2].partition("</svg>")[0]
        shapes = re.sub(r">\s+<", "><", shapes.strip())
        return f'<symbol id="icon-{name}" viewBox="0 0 24 24">{shapes}</symbol>'

    return "".join(map(symbol, sorted({*ICONS.values(), *game_icons().values()})))


def _in_each_language(key: str) -> str:
    paragraph = Markup('<p lang="{}">{}</p>')
    return "".join(paragraph.format(code, texts[key]) for code, texts in page_texts().items())


def page_files(icons: Path) -> dict[str, bytes]:
    files = bundles.files_in(_WEB)
    styles = [files.pop(f"styles/{name}.css") for name in _STYLES]
    styles.append(Path(pictures.__file__).with_name("pictures.css").read_bytes())
    page = Template(files[PAGE].decode()).safe_substitute(
        icons=_sprite(icons),
        opened_as_file=_in_each_language("openedAsFile"),
        too_old=_in_each_language("oldBrowser"),
        not_started=_in_each_language("notStarted"),
    )
    return {**files, PAGE: page.encode(), "page.css": b"\n".join(styles)}
