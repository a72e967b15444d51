"""The colours and characters of a map. It is paper, so it looks the same in a dark theme."""

from typing import NamedTuple

from battle_assistant.text.maps.scene import BORDER_OFF, BORDER_ON, SEA

INK, PAPER, SAND = "#2e251d", "#fbf5e4", "#efe2b8"
DEEP_WATER, SHALLOWS, RIVER = "#8fb8cf", "#a9cbdb", "#5b9cc9"
FLAW = "#c2260e"


class Look(NamedTuple):
    """A kind of place. Its picture has the id `map-<kind>` in `symbols.svg`."""

    ground: str
    character: str


LOOKS = {
    "capital": Look("#f0d488", "♛"),
    "city": Look("#ebcfa4", "▣"),
    "village": Look("#eddcb4", "⌂"),
    "plains": Look("#d9e0a6", "·"),
    "farmland": Look("#ece08f", "≡"),
    "hills": Look("#dcc79a", "∩"),
    "forest": Look("#b1cb94", "♣"),
    "lumber-camp": Look("#c5d19b", "♠"),
    "ruins": Look("#dcd5bf", "∴"),
    "abandoned-mine": Look("#d2c7b4", "◇"),
    "mine": Look("#d2c7b4", "◆"),
    "abandoned-tower": Look("#d3d4c2", "†"),
    "wizard-tower": Look("#cfd0dd", "‡"),
    "fortress-ruins": Look("#d6cdc2", "□"),
    "fortress": Look("#d6cdc2", "■"),
    "dungeon": Look("#c9b9cf", "Ω"),
    "mountains": Look("#a9a197", "▲"),
    "lake": Look(SHALLOWS, "~"),
    SEA: Look(DEEP_WATER, "~"),
    "swamp": Look("#b4c4a8", '"'),
    "cliff": Look("#857c72", "▼"),
    "castle": Look("#d6cdc2", "■"),
    "river": Look(SHALLOWS, "≈"),
    "road": Look(SAND, "+"),
    "bridge": Look(SAND, "="),
    "wall": Look(SAND, "#"),
    "farm": Look(PAPER, "≡"),
    "watchtower": Look(PAPER, "†"),
    "monolith": Look(PAPER, "▮"),
    "ritual-site": Look(PAPER, "‡"),
    "village-square": Look(PAPER, "▫"),
    "tower-square": Look(PAPER, "△"),
    "forest-centre": Look(PAPER, "◦"),
    "wall-square": Look(PAPER, "□"),
    "wasteland": Look("#bdb6aa", "░"),
    BORDER_ON: Look(PAPER, "●"),
    BORDER_OFF: Look(PAPER, "○"),
    # For a house table's own type.
    "other": Look("#e2dcc0", "?"),
}


def pictured(kind: str) -> str:
    return kind if kind in LOOKS else "other"
