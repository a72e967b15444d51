"""The facts of the tournament."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from battle_assistant.battle.model import Count, Countable, Entry, Few, Id, Model, Positive
from battle_assistant.battle.scoring import Scoring
from battle_assistant.battle.stray_shots import StrayShots
from battle_assistant.battle.tables import Pack, must_avoid, must_exist


class ListLimits(Model):
    most_points: Positive
    character_points: Count


class Faction(Entry):
    """`character_points` replaces the usual limit; `extra_piece` is terrain that it may add."""

    character_points: Count | None = None
    extra_piece: Id | None = None


class Rank(Entry):
    """The magic items that a character may carry. No `item_points` means any cost."""

    items: Few
    item_points: Count | None = None


class Piece(Entry, Countable):
    count: Few


class Vetoes(Model):
    each_side: Few
    points: Count


class Game(Model):
    turns: Annotated[Few, Field(ge=1)]
    break_percent: Annotated[Count, Field(le=99)]
    winning_margin: Positive
    deployed_first_bonus: Annotated[Few, Field(le=4)]


class TournamentPack(Pack):
    lists: ListLimits
    factions: dict[Id, Faction]
    ranks: dict[Id, Rank]
    terrain: dict[Id, Piece]
    vetoes: Vetoes
    game: Game
    scoring: Scoring
    stray_shots: StrayShots

    @model_validator(mode="after")
    def _mentions_only_known_ids(self) -> Self:
        for key, faction in self.factions.items():
            must_exist(faction.extra_piece, self.terrain, "factions", key, "extra_piece")
        return self

    @property
    def factions_with_rules(self) -> set[str]:
        return {
            key for key, one in self.factions.items() if one.character_points or one.extra_piece
        }

    def character_limit(self, faction: str | None) -> int:
        known = self.factions.get(faction or "")
        own = known.character_points if known else None
        return self.lists.character_points if own is None else own

    def check_playable(self) -> None:
        must_avoid(self.terrain, ["pass"], "terrain")
        must_avoid(self.scoring.bonuses, ["units"], "scoring", "bonuses")
