"""The picture for a part's `icon`. The build puts them into the page, from Lucide's."""

from markupsafe import Markup

from battle_assistant.tablet.rendering.game_icons import GAME_ICONS

ICONS = {
    **GAME_ICONS,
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
    "next": "play",
    "no": "x",
    "offline": "wifi-off",
    "paste": "clipboard-paste",
    "player": "user-round",
    "print": "printer",
    "received": "inbox",
    "report": "clipboard-check",
    "restore": "archive-restore",
    "roll": "dices",
    "roll-all": "chevrons-right",
    "rules": "book-open",
    "ruling": "gavel",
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
_DRAWN = {
    word: _USE.format(word if word.startswith("arrow") else "", name)
    for word, name in ICONS.items()
}


def icon(word: str) -> Markup | None:
    """None for a word without a picture, such as a house table's."""
    return _DRAWN.get(word)
