"""The campaigns that a player follows on this device: one save each, of the GM's latest message."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from battle_assistant.files.errors import FileFault
from battle_assistant.frozen import frozen
from battle_assistant.storage.campaigns import SUFFIX
from battle_assistant.storage.card import Card, SavedCard
from battle_assistant.storage.saves import Save

FOLDER = "followed"


@frozen
class TurnCard(SavedCard):
    """What the home screen shows, which must load no rules. The texts are by language."""

    name: str
    title: dict[str, str]
    realm: dict[str, str]
    due: dict[str, str]
    is_due: bool
    # The battle that `due` names, if any: its round, attacker, defender and territory.
    battle: list[int | str] | None = None

    def awaits(self, battle: Card) -> bool:
        return battle.campaign == self.name and self.battle == [battle.round, *battle.names]


def followed_path(home: Path, campaign: str, sent: int) -> Path:
    """A message's save. Each has its own name, so that no restore replaces a newer one."""
    return home / FOLDER / f"{campaign}-{sent:012}{SUFFIX}"


def saves_of(home: Path, campaign: str = "*") -> list[Path]:
    """The saves of one followed campaign or of all, the latest message last."""
    return sorted((home / FOLDER).glob(f"{campaign}-[0-9]*{SUFFIX}"))


def followed(home: Path) -> Iterator[tuple[Path, TurnCard]]:
    """Each followed campaign's save and card. One that cannot be read is left out."""
    for path in {one.name.partition("-")[0]: one for one in saves_of(home)}.values():
        with suppress(FileFault, LookupError, TypeError):
            card: Any = Save(path).value("turn_card")
            yield path, TurnCard.read(card)
