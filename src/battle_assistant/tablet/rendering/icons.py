"""The picture for a part's `icon`. The build puts them into the page, from Lucide's."""

from collections.abc import Mapping
from functools import cache

from markupsafe import Markup

from battle_assistant.files.folders import shipped

ICONS = {
    "applies": "star",
    "archive": "archive",
    "arrow-back": "chevron-left",
    "arrow-down": "chevron-down",
    "arrow-on": "chevron-right",
    "back": "arrow-left",
    "backup": "hard-drive-download",
    "battle": "swords",
    "briefing": "scroll-text",
    "campaign": "map",
    "chart": "chart-line",
    "check-code": "shield-check",
    "close": "x",
    "copy": "copy",
    "correct": "pencil",
    "dark-theme": "moon",
    "delete": "trash-2",
    "draw": "scale",
    "end": "flag",
    "erase": "delete",
    "field-battle": "tent",
    "file": "folder-open",
    "hidden": "eye-off",
    "home": "house",
    "less": "minus",
    "light-theme": "sun",
    "list": "clipboard-list",
    "locked": "lock",
    "log": "history",
    "menu": "menu",
    "more": "plus",
    "move": "move",
    "next": "play",
    "no": "x",
    "not-played": "circle-slash",
    "offline": "wifi-off",
    "paste": "clipboard-paste",
    "picture": "image",
    "player": "user-round",
    "print": "printer",
    "qr": "qr-code",
    "received": "inbox",
    "report": "clipboard-check",
    "restore": "archive-restore",
    "roll": "dices",
    "roll-all": "chevrons-right",
    "rules": "book-open",
    "ruling": "gavel",
    "scan": "scan-qr-code",
    "search": "search",
    "settings": "settings",
    "setup": "sliders-horizontal",
    "share": "share-2",
    "shown": "eye",
    "siege": "castle",
    "system": "library",
    "undo": "undo-2",
    "warning": "triangle-alert",
    "won": "trophy",
    "yes": "check",
}
_USE = Markup('<svg class="icon {}" aria-hidden="true"><use href="#icon-{}"></use></svg>')


@cache
def game_icons() -> Mapping[str, str]:
    """Those of the rule systems' words, which the home screen does not wait for."""
    from battle_assistant.files.documents import read_shipped

    return read_shipped(shipped("data") / "icons.yaml").mapping


@cache
def icon(word: str) -> Markup | None:
    """None for a word without a picture, such as a house table's."""
    name = word and (ICONS.get(word) or game_icons().get(word))
    return _USE.format(word if word.startswith("arrow") else "", name) if name else None
