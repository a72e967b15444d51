"""What a save says of itself, so that lists need no rules."""

from dataclasses import dataclass
from typing import Any

CARD = "card"


@dataclass(frozen=True)
class Card:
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

    @property
    def names(self) -> tuple[str, str, str]:
        return self.attacker, self.defender, self.territory

    @classmethod
    def read(cls, stored: Any) -> "Card":
        return cls(**{key: stored[key] for key in cls.__dataclass_fields__ if key in stored})
