"""Which round a received file belongs to. Its folder says what was open when it came in."""

import re
from dataclasses import dataclass

from battle_assistant.files.writing import file_stem
from battle_assistant.spelling import is_same_name

NO_CAMPAIGN = "no-campaign"
_FOLDER = re.compile(r"(?P<name>.*?)-?R(?P<round>\d{1,9})")


@dataclass(frozen=True)
class Round:
    """An empty name, or the number 0, was not given."""

    campaign: str = ""
    number: int = 0

    @classmethod
    def of_folder(cls, name: str) -> "Round":
        if found := _FOLDER.fullmatch(name):
            return cls(found["name"], int(found["round"]))
        return cls() if name == NO_CAMPAIGN else cls(name)

    @property
    def folder(self) -> str:
        return file_stem(self.campaign, f"R{self.number}") if self.campaign else NO_CAMPAIGN

    def is_same(self, other: "Round") -> bool:
        return self.number == other.number and is_same_name(self.campaign, other.campaign)

    def is_other_round(self, other: "Round") -> bool:
        return bool(self.number and other.number and self.number != other.number)
