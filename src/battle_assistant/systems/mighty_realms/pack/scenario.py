"""A scenario: facts and text around one of a few kinds of objective.

Its text may name `{attacker}`, `{defender}`, `{attacker_ally}` and `{defender_ally}`. An arrival's
text may also name `{player}` and `{ally}`, of the side that it comes for.
"""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from battle_assistant.battle.model import (
    Count,
    Entry,
    Few,
    Id,
    Model,
    Positive,
    SideId,
    Text,
    YesNo,
    spelt,
)
from battle_assistant.battle.panels import Edge
from battle_assistant.systems.mighty_realms.pack.realm import PiecePicture, Stronghold
from battle_assistant.wording import Phrase, Refusal, Wording

Some: TypeAlias = Annotated[Few, Field(ge=1)]


class Hold(Model):
    """Who controls one place after the last round wins. `with_article` follows "controls"."""

    kind: Literal["hold"]
    name: Text
    with_article: Text | None = None
    unheld: Annotated[Literal["undecided", "draw"], spelt("undecided", "draw")] = "undecided"

    @property
    def place(self) -> Wording:
        return self.with_article or Phrase("the objective “{name}”", name=self.name)


class Wagons(Model):
    kind: Literal["wagons"]
    wagons: Some
    tokens_each: Some
    token_payout: Count


class BreakThrough(Model):
    """The attacker wins by the `feat`. The defender's same feat may cancel it, or pay.

    `if_clause` is the feat as it reads after "wins if".
    """

    kind: Literal["break-through"]
    feat: Text
    if_clause: Text | None = None
    defender_cancels: YesNo = False
    defender_payout: Count = 0


class Markers(Model):
    kind: Literal["markers"]
    markers: Some
    partial_payout: Count = 0


class Storm(Model):
    kind: Literal["siege"]


Objective: TypeAlias = Hold | Wagons | BreakThrough | Markers | Storm


class Landmark(Model):
    """A piece that the scenario's text puts into one of the defender's zones, counted from 1."""

    name: Text
    drawn_as: PiecePicture = "other"
    zone: Some = 1
    at: Annotated[Literal["front", "centre", "anywhere"], spelt("front", "centre", "anywhere")] = (
        "anywhere"
    )


class Terrain(Model):
    before: tuple[Text, ...] = ()
    pieces: Few = 0
    first: SideId = "attacker"
    alternate: YesNo = True
    territory_only: YesNo = False
    centre_objective: Text | None = None
    after: tuple[Text, ...] = ()
    drawn_landmarks: tuple[Landmark, ...] = ()


class Share(Model):
    percent: Positive
    of: tuple[SideId, ...]
    at_least: YesNo = False


class DeploymentStep(Model):
    """A step with `only` is a remark on the step before it."""

    text: Text
    only: (
        Annotated[
            Literal["attacker-ally", "defender-ally", "any-ally"],
            spelt("attacker-ally", "defender-ally", "any-ally"),
        ]
        | None
    ) = None
    share: Share | None = None
    mans_the_walls: YesNo = False


class ArrivingTroops(Model):
    """Troops that come in their side's turn; without a side, for both. `needs` is on a D6."""

    round: Some
    text: Text
    side: SideId | None = None
    ally: YesNo = False
    percent: Positive | None = None
    needs: Positive | None = None
    each_unit: YesNo = False
    drawn_at: (
        Annotated[Literal["own-zone", "short-edges"], spelt("own-zone", "short-edges")] | None
    ) = None


class SpecialRule(Model):
    name: Text
    text: Text


class Zone(Model):
    """`box` is left, top, width and height in twelfths. An `edge` is labelled instead."""

    label: Text
    box: tuple[Few, Few, Some, Some] | None = None
    side: SideId | None = None
    edge: (
        Annotated[Edge, spelt(top="oben", bottom="unten", left="links", right="rechts")] | None
    ) = None
    fortress: YesNo = False

    @model_validator(mode="after")
    def _lies_on_the_table(self) -> Self:
        if self.box and max(self.box[0] + self.box[2], self.box[1] + self.box[3]) > 12:
            raise Refusal(Phrase("The box reaches past the table's 12 × 12 parts."), ("box",))
        return self


class Besieged(Model):
    place: Stronghold
    contingent: Count = 0
    relief_if_larger: YesNo = False


class Scenario(Entry):
    rounds: Some
    first_turn: Annotated[
        Literal["attacker", "defender", "roll-off"],
        spelt("roll-off", attacker="Angreifer", defender="Verteidiger"),
    ]
    # A row of the weather table that holds without a roll.
    weather: Id | None = None
    siege: Besieged | None = None
    terrain: Terrain = Terrain()
    deployment: tuple[DeploymentStep, ...] = ()
    arrivals: tuple[ArrivingTroops, ...] = ()
    rules: tuple[SpecialRule, ...] = ()
    hazards: tuple[Id, ...] = ()
    # What to bring besides the territory's pieces and the objective.
    packing: tuple[Text, ...] = ()
    objective: Annotated[Objective, Field(discriminator="kind")]
    # Whether an attacker who is destroyed, or only flees, gives a complete victory.
    rout_is_complete: YesNo = True
    # A house scenario may bring its zones along. The pack's `zones` go before them.
    schematic: tuple[Zone, ...] = ()

    @model_validator(mode="after")
    def _siege_has_its_objective(self) -> Self:
        if bool(self.siege) != isinstance(self.objective, Storm):
            reason = Phrase("The key siege and the objective kind siege go together.")
            raise Refusal(reason, ("objective",))
        return self
