"""The facts of the hex campaign."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from battle_assistant.battle.model import Count, Entry, Id, Model, Positive, YesNo
from battle_assistant.battle.scoring import Scoring
from battle_assistant.battle.stray_shots import StrayShots
from battle_assistant.battle.tables import Pack, Row, Table, must_avoid, must_exist

AFTERMATH = "aftermath"


class Attack(Entry):
    """A way in which a battle comes about, and the share that the defender may then field."""

    scenario: Id
    defender_percent: Annotated[Count, Field(le=100)]


class SiteKind(Entry):
    fortified: YesNo = False


class Fate(Row):
    """The loser keeps one part in `keeps_one_in` of its points, or nothing."""

    keeps_one_in: Positive | None = None

    def left_of(self, points: int) -> int:
        return points // self.keeps_one_in if self.keeps_one_in else 0


class Defeats(Model):
    fatal: Positive


class HexPack(Pack):
    tables: Mapping[Id, Table[Fate]]
    scenarios: dict[Id, Entry]
    approaches: dict[Id, Attack]
    sites: dict[Id, SiteKind]
    # The approach that every attack on a fortified site counts as.
    fortified_approach: Id
    siege: Attack
    defeats: Defeats
    scoring: Scoring
    stray_shots: StrayShots

    @model_validator(mode="after")
    def _mentions_only_known_ids(self) -> Self:
        must_exist(AFTERMATH, self.tables, "tables")
        must_exist(self.fortified_approach, self.approaches, "fortified_approach")
        must_exist(self.siege.scenario, self.scenarios, "siege", "scenario")
        for key, approach in self.approaches.items():
            must_exist(approach.scenario, self.scenarios, "approaches", key, "scenario")
        return self

    def check_playable(self) -> None:
        self.must_keep("sites")
        must_avoid(self.scoring.bonuses, ["units"], "scoring", "bonuses")
