"""What the GM enters after the orders: a battle's outcome, a way back, and the dice for loot."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Choice, Number, Option, Question
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.rolling import Rolling
from battle_assistant.presenters.fields import FIELD_WIDTH
from battle_assistant.presenters.heider.scenes import scene_of, with_choices
from battle_assistant.presenters.heider.screen import RoundScreen
from battle_assistant.presenters.heider.sheet import ArmyScreen
from battle_assistant.presenters.parts import Button, Group, Map, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import (
    app_dice,
    entry,
    main_button,
    mapped,
    numbered,
    remove_button,
)
from battle_assistant.season.battles import BattleId
from battle_assistant.season.findings import NO_OUTCOME, Spot
from battle_assistant.systems.heider.season.battles import Engagement
from battle_assistant.systems.heider.season.decisions import HeiderOutcome, Survivors
from battle_assistant.systems.heider.season.going_back import Retreat
from battle_assistant.systems.heider.season.pairings import scenario_on
from battle_assistant.systems.heider.square import haul_words
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal


class BattleForm(RoundScreen):
    def __init__(self, editing: Editing, number: int, attacker: str, defender: str) -> None:
        super().__init__(editing, number, attacker, defender)
        self._draft: dict[str, Any] = {}

    @classmethod
    def of(cls, editing: Editing, battle: BattleId) -> "BattleForm":
        return cls(editing, battle.round or 0, battle.attacker, battle.defender)

    @property
    def _found(self) -> list[Engagement]:
        """This screen's battle, if it is still there. Two players meet once in a round at most."""
        battles = self.reckoning.fighting.battles
        return [one for one in battles if (one.id.attacker, one.id.defender) == self.address[1:]]

    @property
    def is_there(self) -> bool:
        return super().is_there and bool(self._found)

    def content(self) -> Page:
        (battle,) = self._found
        self._draft = self._draft or self._first_draft(battle)
        winner, *others = (
            self.field(self._draft, one, spread=True) for one in self._fields(battle)
        )
        world = self.reckoning.supplied
        scenarios = Joined((scenario_on(self.rules, world, one) for one in battle.squares), " / ")
        body: list[Part] = [Text("scenario", say(scenarios), "label", icon="battle"), winner]
        body.append(Group("left", others, "tiles", FIELD_WIDTH))
        small = _(
            "An army under {least} points is destroyed.", least=self.rules.pack.army.least_points
        )
        body.append(Text("small", small, "aside"))
        if battle.outcome and battle.outcome.check_code:
            code = _("Check code: {code}", code=battle.outcome.check_code)
            body.append(Text("check-code", code, "aside", icon="check-code"))
        if battle.position is not None:
            found = self.reckoning.findings_at(self._spot(battle))
            body += self.remarks_on("battle", [one for one in found if one.fault != NO_OUTCOME])
        remove = [remove_button(_("Take out"), self._remove)] if battle.entry else []
        return Page(
            say(battle.id.title), body=body, bar=[*remove, main_button(_("Save"), self._save)]
        )

    def _spot(self, battle: Engagement) -> Spot:
        return Spot(self.number, "battles", position=battle.position)

    def _first_draft(self, battle: Engagement) -> dict[str, Any]:
        outcome, entry = battle.outcome, battle.entry
        armies = zip(SIDES, (battle.attacker, battle.defender), strict=True)
        left: dict[str, int] = {
            side: (entry.left if entry else {}).get(o.player, o.points) for side, o in armies
        }
        return {"winner": outcome and outcome.winner, "square": entry and entry.at, **left}

    def _fields(self, battle: Engagement) -> Iterator[Question[Any]]:
        options = [Option(side, battle.id.player(side), side=side) for side in SIDES]
        yield Choice(
            "winner", Phrase("Who has won the battle?"), [*options, Option("draw", Phrase("Draw"))]
        )
        for side, army in zip(SIDES, (battle.attacker, battle.defender), strict=True):
            label = Phrase("Points that {player} has left", player=army.player)
            yield Number(side, label, 0, army.points, step=5, presets=(0, army.points))
        if battle.squares[1:]:
            squares = [Option(one, one) for one in battle.squares]
            yield Choice("square", Phrase("On which of the two squares was it fought?"), squares)

    async def _save(self) -> None:
        (battle,), draft = self._found, self._draft
        for field in (one for one in self._fields(battle) if draft[one.key] is None):
            raise Refusal(field.label)
        old = battle.outcome or HeiderOutcome()
        new = HeiderOutcome(
            winner=draft["winner"],
            left=Survivors(attacker=draft["attacker"], defender=draft["defender"]),
            is_on_other=draft["square"] not in (None, battle.squares[0]),
            loot=old.loot if old.winner == draft["winner"] else None,
        )
        if new.gist != old.gist:
            await self.editing.record(
                battle.id, new, Joined([battle.id.title, new.told(battle.id)], ": ")
            )
        self.close()

    async def _remove(self) -> None:
        """Takes out the outcome or, if there is none, the GM's choice of this pair."""
        (battle,) = self._found
        words = Joined([battle.id.title, Phrase("Take out")], ": ")
        if battle.entry and (battle.entry.winner or battle.entry.check_code):
            await self.editing.record(battle.id, None, words)
        else:
            await self.put(self._spot(battle), None, words)
        self.close()


class WayBack(ArmyScreen, kind="heider-way-back"):
    def names(self) -> Collection[str]:
        return [one.player for one in self.reckoning.retreats]

    @property
    def _retreat(self) -> Retreat:
        return next(one for one in self.reckoning.retreats if one.player == self.name)

    def content(self) -> Page:
        retreat, spot = self._retreat, self._spot
        plain = scene_of(self.course, self.number)
        scene = with_choices(plain, retreat.choices)
        choices = [
            entry(
                f"square-{at}",
                plain.by_key[one].told,
                "",
                partial(self._go, one),
                chosen=one == retreat.to,
            )
            for at, one in enumerate(retreat.choices)
        ]
        faults = [one for one in self.reckoning.findings_at(spot) if not one.fault.is_question]
        beside = [
            Text("question", say(retreat.told), "question"),
            numbered("squares", choices),
            *self.remarks_on("way", faults),
        ]
        body = [mapped([Map("map", scene, self._go, chosen=retreat.to or "")], beside)]
        return Page(_("{player}'s way back", player=self.name), body=body)

    @property
    def _spot(self) -> Spot:
        return Spot(self.number, "battles", position=self._retreat.battle.position)

    async def _go(self, square: str) -> None:
        old = self._retreat.battle.entry
        assert old
        new = old.model_copy(update={"to": {**old.to, self.name: square}, "allowed": ""})
        words = self._retreat._replace(to=square).told
        if await self.put_checked(self._spot, new, words):
            self.close()


class Looting(ArmyScreen, Rolling, kind="heider-loot"):
    def names(self) -> Collection[str]:
        return self.reckoning.loot_rolls

    def content(self) -> Page:
        roll, spot = self.reckoning.loot_rolls[self.name], Spot(self.number, "loot", self.name)
        title, faces = say(roll.label), self.reckoning.entries.loot.get(self.name)
        enter = self._enter
        if faces and not self.reckoning.findings_at(spot):
            own = (one for one in self.reckoning.ledger if one.player == self.name)
            gold, supplies = (one.amount for one in own if one.words == Phrase("Loot"))
            card = Notes(
                None, [Line(haul_words(gold, supplies), tone="strong", dice=roll.thrown(faces))]
            )
            again = Button(
                "remove", _("Take the dice back"), partial(enter, []), key="x", removes=True
            )
            return Page(
                title,
                body=[Panels("rolled", [card], False, is_large=True)],
                bar=[again, self.done_button()],
            )
        by_app = app_dice(lambda: enter(self.editing.campaign.throw(roll)))
        throw, pad = self.dice(roll, [], enter, by_app)
        return Page(
            title,
            body=[Panels("roll-panels", [throw], False, is_large=True)],
            bar=[pad],
            view="due",
        )

    async def _enter(self, faces: Sequence[int]) -> None:
        loot = {**self.reckoning.entries.loot, self.name: tuple(faces) or None}
        await self.change_round(Phrase("{player}'s loot", player=self.name), loot=loot)
