"""Arrangements of parts that several screens share. The home screen uses them: no rules here."""

from collections.abc import Mapping
from typing import Literal

from battle_assistant.presenters.errands import PASTE, PICK
from battle_assistant.presenters.parts import Button, Group, Intent, Text
from battle_assistant.text.language import _

_DIGITS = 9


def digit_key(number: int) -> str | None:
    """The key of a list's entry, counted from 1, for as long as the digits last."""
    return str(number) if number <= _DIGITS else None


def empty_state(text_id: str, sentence: str, icon: str = "") -> Group:
    """One sentence in the middle of a page that has nothing else to show."""
    return Group("empty", [Text(text_id, sentence, icon=icon)], "centre")


def welcome(lead: str, points: Mapping[str, str]) -> Group:
    """The `points` are given by their icons."""
    texts = (Text(f"point-{icon}", text, icon=icon) for icon, text in points.items())
    return Group("welcome", [Text("lead", lead, "question"), *texts], "hero")


def open_button(intent: Intent, *, first: bool = False) -> Button:
    return Button("open", _("Open a file"), intent, key="o", icon="file", errand=PICK, first=first)


def paste_button(intent: Intent, kind: Literal["plain", "main"] = "plain") -> Button:
    return Button("paste", _("Paste"), intent, key="v", kind=kind, icon="paste", errand=PASTE)
