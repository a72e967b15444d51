"""The chronicle: all that a GM has decided in one campaign. As a file it is the season file.

It holds decisions alone, and `course.work_out` derives the rest. Each kind of campaign adds its
opening to `Chronicle`, and its entries to `Round`.
"""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeAlias, TypeVar

from pydantic import Field, model_validator

from battle_assistant.battle.model import Count, Label, Model, Name, Positive, YesNo
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.season.battles import Outcome
from battle_assistant.season.names import CheckCode, PlaceName, PlayerName, Spellings, by_key
from battle_assistant.wording import Phrase, Place, Refusal

MOST_PLAYERS = 500
MOST_ROUNDS = 500
MOST_ENTRIES = 1000
BY_PLAYER = Field(max_length=MOST_PLAYERS)
ENTRIES = Field(max_length=MOST_ENTRIES)


class Terms(NamedTuple):
    """The group's own rules that a round is played by, each as in a campaign file."""

    rulings: SetupKeys
    measurements: SetupKeys
    # Any other keys of the system's set-up that all battles share.
    setup: SetupKeys
    house_tables: SetupKeys


# Why a sealed code could not be read: it is not whole, is another campaign's or a newer app's, is
# sealed for a key that is not here, or names a player or a round that the campaign does not have.
Unusable: TypeAlias = Literal["damaged", "foreign", "newer", "other-key", "stranger", "no-round"]


class SealedAnswer(Model):
    """A player's sealed code, as the GM's device has read it.

    It has no effect until it `counts`, which enters it in the round. Until then its `content` stays
    packed, so that no screen and no glance at a file shows it. Of a code that has a `fault`, that
    is the code itself, to be tried again.
    """

    check_code: CheckCode
    player: PlayerName | None = None
    phase: Label = ""
    fault: Unusable | None = None
    # The token of the player's device, its clock in seconds, and the message that it answers.
    device: Label = ""
    written: Annotated[int, Field(ge=0)] = 0
    basis: Label = ""
    content: Annotated[str, Field(max_length=10_000, coerce_numbers_to_str=True)] = ""
    # It has come after its phase.
    late: YesNo = False
    counts: YesNo = False


class Round(Model):
    round: Count
    deadline: Label = ""
    # The phase that it was set for, if it is not for all.
    deadline_of: Label = ""
    closed: YesNo = False
    # The orders are not revealed yet.
    secret: YesNo = False

    # Each of these holds from this round on, in place of the one before.
    rulings: SetupKeys | None = None
    measurements: SetupKeys | None = None
    setup: SetupKeys | None = None
    house_tables: SetupKeys | None = None

    answers: Annotated[tuple[SealedAnswer, ...], ENTRIES] = ()

    # The GM's word on results and answers: those that count in spite of a problem, and the marks
    # of those, and of damaged files, that are left out.
    accept: Annotated[tuple[CheckCode, ...], ENTRIES] = ()
    taken_out: Annotated[tuple[Label, ...], ENTRIES] = ()

    @property
    def recorded(self) -> Iterable[Outcome]:
        """Every outcome that the round has, whether or not it still fits a battle."""
        raise NotImplementedError


RoundT = TypeVar("RoundT", bound=Round)


class Chronicle(Model, Generic[RoundT]):
    # A file with one of these keys is of this kind, so no other kind may have them. The first is
    # always written, and tells a season without rounds from other files.
    OWN_KEYS: ClassVar[Sequence[str]]

    name: Name
    # It ties received results to this campaign, whatever that is called.
    id: Label = ""
    system: Name
    last_round: Positive | None = None

    # These hold from the first round on.
    rulings: SetupKeys = {}
    measurements: SetupKeys = {}
    setup: SetupKeys = {}
    house_tables: SetupKeys = {}

    # So that results from before a change of name still count.
    former_names: Annotated[tuple[Name, ...], ENTRIES] = ()
    former_players: Annotated[dict[Name, PlayerName], ENTRIES] = {}
    former_places: Annotated[dict[Name, PlaceName], ENTRIES] = {}

    rounds: tuple[RoundT, ...] = Field(default=(), max_length=MOST_ROUNDS)

    @model_validator(mode="after")
    def _skips_no_round(self) -> Self:
        for position, one in enumerate(self.rounds):
            if one.round != (expected := self.first_round + position):
                reason = Phrase(
                    "Round {expected} must come here, not round {given}.",
                    expected=expected,
                    given=one.round,
                )
                raise Refusal(reason, ("rounds", position, "round"))
        return self

    @property
    def player_names(self) -> list[str]:
        """Everybody who takes part, in the spelling that holds."""
        raise NotImplementedError

    @property
    def place_names(self) -> list[str]:
        return []

    @property
    def spellings(self) -> Spellings:
        return Spellings(players=by_key(self.player_names), places=by_key(self.place_names))

    def blank_round(self, number: int) -> RoundT:
        raise NotImplementedError

    @property
    def first_round(self) -> int:
        return self.rounds[0].round if self.rounds else 0

    @property
    def latest_round(self) -> int:
        """The latest round so far, whereas `last_round` is the one that is to end the campaign."""
        return self.rounds[-1].round if self.rounds else 0

    def round(self, number: int) -> RoundT:
        if not 0 <= number - self.first_round < len(self.rounds):
            raise Refusal(Phrase("There is no round {round}.", round=number))
        return self.rounds[number - self.first_round]

    def is_closed(self, number: int) -> bool:
        return self.round(number).closed or number < self.latest_round

    @property
    def open_round(self) -> RoundT | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].closed else None

    def rounds_of_results(self) -> dict[str, int]:
        """The round that has recorded or accepted each result, by its check code."""
        return {
            code: one.round
            for one in self.rounds
            for code in (*one.accept, *(outcome.check_code for outcome in one.recorded))
        }

    def term(self, part: str, number: int) -> tuple[Any, Place]:
        """One of the terms as it holds in a round, and where the file states it."""
        for position in reversed(range(min(number - self.first_round + 1, len(self.rounds)))):
            if (stated := getattr(self.rounds[position], part)) is not None:
                return stated, ("rounds", position, part)
        return getattr(self, part), (part,)

    def terms(self, number: int | None = None) -> Terms:
        """The terms of a round, by default of the latest."""
        number = self.latest_round if number is None else number
        return Terms(*(self.term(part, number)[0] for part in Terms._fields))

    def as_json(self) -> dict[str, Any]:
        content = self.model_dump(mode="json", exclude_defaults=True)
        rounds = {"rounds": content.pop("rounds")} if self.rounds else {}
        content.setdefault(self.OWN_KEYS[0], [])
        return {"name": self.name, "system": self.system} | content | rounds


AnyChronicle = Chronicle[Any]
ChronicleT = TypeVar("ChronicleT", bound=AnyChronicle)
