"""What a chat code carries beside the essentials, where only the log could tell it.

It stands among the code's hints under a key of its own.
"""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from battle_assistant.battle.model import Text
from battle_assistant.exchange.lineage import DIGEST_LENGTH, MOMENTS_CARRIED, lineage_of_log
from battle_assistant.exchange.remarks import remarks_from_log
from battle_assistant.exchange.results import Result
from battle_assistant.spelling import printable
from battle_assistant.text.language import say
from battle_assistant.wording import Plural, Wording

EXTRAS = "+"
MOST_REMARKS = 12
LONGEST_REMARK = 500


def _one_line(raw: object) -> object:
    if not isinstance(raw, str):
        return raw
    text = printable(raw).strip()
    return text if len(text) <= LONGEST_REMARK else text[: LONGEST_REMARK - 1] + "…"


_Line = Annotated[str, Field(min_length=1), BeforeValidator(_one_line)]
_Digest = Annotated[str, Field(pattern=f"^[0-9a-f]{{{DIGEST_LENGTH}}}$")]


class Extras(BaseModel):
    """Fields of a newer app are passed over."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    # In English and in German, and how many did not fit.
    remarks: list[tuple[_Line, _Line]] = Field(default=[], max_length=MOST_REMARKS)
    more: int = Field(default=0, ge=0, le=100_000)
    # How often the battle stood finished, and the last of those moments before this one.
    finishes: int | None = Field(default=None, ge=1)
    earlier: list[_Digest] = Field(default=[], max_length=MOMENTS_CARRIED)

    @property
    def told(self) -> list[Wording]:
        told: list[Wording] = [Text(en=english, de=german) for english, german in self.remarks]
        further = Plural(
            "The result file has {count} more remark.",
            "The result file has {count} more remarks.",
            self.more,
        )
        return [*told, further] if self.more else told


def extras_for(result: Result) -> Extras:
    """Empty for a first export without remarks, so that its code stays short."""
    remarks = remarks_from_log(result)
    lineage = lineage_of_log(result.log) if result.revision > 1 else None
    return Extras(
        remarks=[(say(one, "en"), say(one, "de")) for one in remarks[:MOST_REMARKS]],
        more=len(remarks[MOST_REMARKS:]),
        finishes=lineage.count if lineage else None,
        earlier=list(lineage.moments[-MOMENTS_CARRIED - 1 : -1]) if lineage else [],
    )
