"""What a save says of itself, so that lists need no rules."""

from pathlib import Path
from typing import Any, Generic, Literal, Self, TypeAlias, TypeVar

from battle_assistant.files.errors import FileFault
from battle_assistant.frozen import frozen
from battle_assistant.storage.saves import Save, damaged

CardT = TypeVar("CardT", bound="SavedCard")
Verdict: TypeAlias = Literal["won", "draw", "not-played"]


@frozen
class SavedCard:
    @classmethod
    def read(cls, stored: Any) -> Self:
        return cls(**{key: stored[key] for key in cls.__dataclass_fields__ if key in stored})

    @classmethod
    def of(cls, path: Path) -> Self:
        """A save's card. All of it is checked, so that no list shows a damaged one as healthy."""
        try:
            return cls.read(Save(path).read()[0]["card"])
        except (TypeError, KeyError):
            raise damaged(path) from None


@frozen
class Listed(Generic[CardT]):
    """A save in a list, `changed` in nanoseconds. A damaged one has a fault and no card."""

    path: Path
    changed: int
    card: CardT | None
    fault: FileFault | None = None


def listed(path: Path, changed: int, kind: type[CardT]) -> Listed[CardT]:
    try:
        return Listed(path, changed, kind.of(path))
    except FileFault as fault:
        return Listed(path, changed, None, fault)


@frozen
class Card(SavedCard):
    """What a list shows of a battle. `headline` and `status` are by language."""

    system: str
    attacker: str
    defender: str
    territory: str
    scenario: str | None
    headline: dict[str, str]
    status: dict[str, str]
    finished: bool
    exported: bool
    # A card in a save of format 1 may have neither.
    campaign: str | None = None
    round: int | None = None
    # A stored card may lack it, though its battle is finished.
    verdict: Verdict | None = None

    @property
    def names(self) -> tuple[str, str, str]:
        return self.attacker, self.defender, self.territory
