"""What a list says in so many words, before anything is guessed from it."""

import re
from dataclasses import dataclass, field

from battle_assistant.battle.army import MOST_UNITS, ArmyList, Category
from battle_assistant.files.errors import FileFault
from battle_assistant.frozen import frozen
from battle_assistant.spelling import printable
from battle_assistant.wording import Phrase, Place, Refusal, Wording

LONGEST_NAME = 80
# Far more than any unit has. It bounds the search for keywords, and never touches the points.
_MOST_DETAILS = 1500

# Old World Builder tells namesakes apart with a tag, as in `Warhorse {bretonnia}`.
_TAG = re.compile(r"\{[^{}]{0,40}\}|\*")
_BETWEEN_DETAILS = re.compile(r"[,:;+()\[\]\n]")


@dataclass
class Listing:
    """One unit, or several `copies` that share the points. None is what the list does not say."""

    name: str
    points: float
    models: int = 1
    copies: int = 1
    # Where `models` was added up from the unit's parts.
    may_count_crew: bool = False
    nickname: str = ""
    # A second name to look for keywords in, such as the builder's id.
    alias: str = ""
    category: Category | None = None
    character: bool | None = None
    wizard_level: int | None = None
    lore: str | None = None
    troop_type: str | None = None
    mount: str | None = None
    options: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    # Where it stands: keys in JSON, a line in text.
    place: Place = ()
    line: int | None = None


@dataclass
class Roster:
    listings: list[Listing]
    name: str = ""
    army: str = ""
    points_limit: float | None = None
    stated_points: float | None = None
    # Lines that may be units and were not taken, each with its number.
    passed_over: list[tuple[int, str]] = field(default_factory=list)
    # Repeated units whose points no total confirms.
    unconfirmed: list[Listing] = field(default_factory=list)
    # The game, where it is an older edition of ours.
    edition: str = ""


@frozen
class ReadList:
    """`remarks` are for the player who checks the list, and are not kept with it."""

    army: ArmyList
    remarks: tuple[Wording, ...] = ()


class NotAList(FileFault):
    """For a text that nobody would take for a list, such as a mail's subject."""


def clean_name(text: str) -> str:
    words = " ".join(printable(_TAG.sub("", text[: 10 * LONGEST_NAME])).split())
    return words if len(words) <= LONGEST_NAME else words[: LONGEST_NAME - 1] + "…"


def details(texts: list[str]) -> tuple[str, ...]:
    """Options or rules one by one, however they were joined or nested."""
    joined = "\n".join(dict.fromkeys(texts))
    if len(joined) > _MOST_DETAILS:
        # The lore comes last.
        joined = joined[: _MOST_DETAILS - 200] + "\n" + joined[-200:]
    return tuple(filter(None, map(clean_name, dict.fromkeys(_BETWEEN_DETAILS.split(joined)))))


def check_unit_count(count: int) -> None:
    if count > MOST_UNITS:
        raise Refusal(Phrase("This list has more than {limit} units.", limit=MOST_UNITS))


def no_list() -> Refusal:
    return Refusal(
        Phrase(
            "This is not an army list. Export yours from Old World Builder, New Recruit or "
            "Battle Builder, as a file or as text."
        )
    )


def another_game(game: str) -> Refusal:
    return Refusal(
        Phrase("This list is for {game}, not for Warhammer: The Old World.", game=clean_name(game))
    )


def several_lists(count: int) -> Refusal:
    return Refusal(Phrase("This file holds {count} lists. Export just one.", count=count))


def no_points() -> Refusal:
    return Refusal(Phrase("This list has no points. Export it again with the points shown."))
