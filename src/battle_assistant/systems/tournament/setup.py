"""Two tournament armies. Neither attacks, but the sides keep their usual keys."""

from typing import Annotated, TypeAlias

from pydantic import BeforeValidator, Field

from battle_assistant.battle import system
from battle_assistant.battle.army import ArmyList
from battle_assistant.battle.model import Count, Few, Model, Name, Positive, Side, known
from battle_assistant.battle.play import Play
from battle_assistant.systems.tournament.pack import TournamentPack

MOST_CHARACTERS = 30


def _numbered(raw: object) -> object:
    """Characters without names are known by their place in the list."""
    if isinstance(raw, list | tuple):
        return {str(number): one for number, one in enumerate(raw, start=1)}
    return raw


class Character(Model):
    rank: Annotated[str, known("ranks")]
    items: Few = 0
    item_points: Count = 0


class Army(system.Force):
    faction: Annotated[str, known("factions")] | None = None
    points: Positive
    models: Positive
    big_guys: Few = 0
    character_points: Count = 0
    characters: Annotated[
        dict[Name, Character], Field(max_length=MOST_CHARACTERS), BeforeValidator(_numbered)
    ] = {}
    army: ArmyList | None = None


class TournamentSetup(system.Setup):
    attacker: Army
    defender: Army

    def army(self, side: Side) -> Army:
        return self.attacker if side == "attacker" else self.defender


TournamentPlay: TypeAlias = Play[TournamentPack, TournamentSetup]
