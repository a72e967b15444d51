"""Two detachments, and how one came upon the other."""

from typing import Annotated, TypeAlias

from pydantic import Field

from battle_assistant.battle import system
from battle_assistant.battle.model import Few, Label, Positive, Side, YesNo, known
from battle_assistant.battle.play import Play
from battle_assistant.systems.hex_campaign.pack import HexPack


class FightingDetachment(system.Force):
    name: Label = ""
    points: Positive
    # Before this battle.
    defeats: Few = 0
    # Only a campaign's map knows this beforehand. Without it, the loser is asked.
    retreat_blocked: YesNo | None = None


class HexSetup(system.Setup):
    attacker: FightingDetachment
    defender: FightingDetachment
    # House tables may have removed the defaults.
    approach: Annotated[str, known("approaches"), Field(validate_default=True)] = "front"
    site: Annotated[str, known("sites"), Field(validate_default=True)] = "open"
    siege_rules: YesNo = False
    # A beaten detachment always leaves the map.
    quick_rule: YesNo = False

    def detachment(self, side: Side) -> FightingDetachment:
        return self.attacker if side == "attacker" else self.defender


HexPlay: TypeAlias = Play[HexPack, HexSetup]
