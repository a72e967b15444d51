"""What the GM decides in a campaign with pairings by hand."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import model_validator

from battle_assistant.battle.model import Count, Label, Model, YesNo
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.season.battles import BattleKey, Outcome, Pairing, battle_key
from battle_assistant.season.chronicle import BY_PLAYER, ENTRIES, Chronicle, Round
from battle_assistant.season.names import BY_NAME, PlayerName, refuse_twins


class Entrant(Model):
    """A player. `force` has the other keys of a player in a campaign file."""

    name: PlayerName
    force: SetupKeys = {}
    # The first round that is played without them.
    retired_from: Count | None = None

    def plays_in(self, number: int) -> bool:
        return self.retired_from is None or number < self.retired_from


class PairedOutcome(Outcome):
    """The outcome of one of a round's pairings. Without a winner, it was not played."""

    territory: Label = ""
    # Where the rule system has them.
    conquered: YesNo = False
    claim: Label = ""

    @classmethod
    def _keys_in(cls, summary: Mapping[str, object]) -> dict[str, object]:
        conquered = summary.get("territory") == "conquered"
        return {**super()._keys_in(summary), "conquered": conquered, "claim": summary.get("claim")}

    @property
    def gist(self) -> tuple[object, ...]:
        return *super().gist, self.conquered, self.claim

    @property
    def key(self) -> BattleKey:
        return battle_key(self.attacker or "", self.defender or "", self.territory)


class PairedRound(Round):
    pairings: Annotated[tuple[Pairing, ...], ENTRIES] = ()
    # The outcomes that the GM has entered, and those that were taken from checked results.
    paper_results: Annotated[tuple[PairedOutcome, ...], ENTRIES] = ()
    results: Annotated[tuple[PairedOutcome, ...], ENTRIES] = ()
    # What was known of the players in this round, where it has changed since.
    forces: Annotated[dict[PlayerName, SetupKeys], BY_PLAYER, BY_NAME] = {}

    @property
    def recorded(self) -> tuple[PairedOutcome, ...]:
        return *self.results, *self.paper_results

    @property
    def outcomes(self) -> dict[BattleKey, PairedOutcome]:
        return {one.key: one for one in self.recorded}

    def with_outcomes(self, changes: Mapping[BattleKey, PairedOutcome | None]) -> Self:
        kept = [one for one in {**self.outcomes, **changes}.values() if one]
        lists = {
            "paper_results": tuple(one for one in kept if not one.check_code),
            "results": tuple(one for one in kept if one.check_code),
        }
        return self.model_copy(update=lists)


class PairedChronicle(Chronicle[PairedRound]):
    OWN_KEYS = ("players",)

    players: Annotated[tuple[Entrant, ...], BY_PLAYER] = ()

    @model_validator(mode="after")
    def _lists_each_player_once(self) -> Self:
        refuse_twins(self.player_names, "players")
        return self

    @property
    def player_names(self) -> list[str]:
        return [one.name for one in self.players]

    def blank_round(self, number: int) -> PairedRound:
        return PairedRound(round=number)
