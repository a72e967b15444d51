"""Arrangements of parts that several screens share. The home screen uses them: no rules here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from battle_assistant.presenters.errands import PASTE, PICK
from battle_assistant.presenters.parts import Button, Group, Intent, Part, Text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Wording

_DIGITS = 9
# In letters.
CARD_WIDTH, TILE_WIDTH = 36, 28


def digit_key(number: int) -> str | None:
    """The key of a list's entry, counted from 1, for as long as the digits last."""
    return str(number) if number <= _DIGITS else None


def empty_state(text_id: str, sentence: str, icon: str = "") -> Group:
    """One sentence in the middle of a page that has nothing else to show."""
    return Group("empty", [Text(text_id, sentence, icon=icon)], "centre")


def welcome(lead: str, points: Mapping[str, str]) -> Group:
    """An empty screen's greeting: a lead, and some `points` by their icons."""
    texts = (Text(f"point-{icon}", text, icon=icon) for icon, text in points.items())
    return Group("welcome", [Text("lead", lead, "question"), *texts], "hero")


def open_button(intent: Intent, *, first: bool = False) -> Button:
    return Button("open", _("Open a file"), intent, key="o", icon="file", errand=PICK, first=first)


def paste_button(intent: Intent, kind: Literal["plain", "main"] = "plain") -> Button:
    return Button("paste", _("Paste"), intent, key="v", kind=kind, icon="paste", errand=PASTE)


def main_button(label: Wording, intent: Intent, icon: str = "", **more: Any) -> Button:
    """The page's next step."""
    return Button("next", say(label), intent, key="n", kind="main", icon=icon, **more)


def as_main(button: Button) -> Button:
    return replace(button, id="next", key="n", kind="main")


def entry(name: str, label: Wording, detail: Wording, intent: Intent, **more: Any) -> Button:
    """A line of a list."""
    return Button(name, say(label), intent, kind="option", detail=say(detail), **more)


def remove_button(label: str, intent: Intent) -> Button:
    return Button("remove", label, intent, key="x", icon="delete", removes=True)


def chooser(name: str, label: str, value: Wording, intent: Intent, **more: Any) -> Button:
    """Shows a value, and leads to the list that it is chosen from."""
    return entry(name, label, "", intent, value=say(value), arrow="down", **more)


def numbered(name: str, buttons: Sequence[Button], width: int = CARD_WIDTH) -> Group:
    """Tiles, of which the first have the digits as their keys."""
    keyed = [replace(one, key=digit_key(at) or one.key) for at, one in enumerate(buttons, start=1)]
    return Group(name, keyed, "tiles", width)


def under_heading(heading: str, name: str, tiles: Sequence[Part]) -> list[Part]:
    """Tiles with a heading, or nothing if there are none."""
    group = Group(name, tiles, "tiles", CARD_WIDTH)
    return [Text(f"{name}-heading", heading, "heading"), group] if tiles else []


def mapped(drawn: Sequence[Part], beside: Sequence[Part]) -> Group:
    """A map with what belongs below it, and the rest of the page beside it."""
    return Group("mapped", [Group("with-map", drawn), Group("beside-map", beside)], "mapped")


def app_dice(roll: Intent | None, everything: Intent | None = None) -> list[Button]:
    """The buttons with which the app rolls. The last is the main one."""
    buttons = []
    if roll:
        buttons.append(Button("roll", _("Roll for us"), roll, key="w", icon="roll", rolls=True))
    if everything:
        label = _("Roll everything")
        buttons.append(Button("roll-all", label, everything, key="a", icon="roll-all", rolls=True))
    return [*buttons[:-1], *(replace(one, kind="main") for one in buttons[-1:])]
