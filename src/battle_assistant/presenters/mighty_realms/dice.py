"""The season's two rolls, by the app or with real dice: expeditions, and dungeons' artefacts."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.dice import D6
from battle_assistant.presenters.desk.rolling import Rolling
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen, RoundScreen
from battle_assistant.presenters.parts import Button, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import app_dice
from battle_assistant.season.findings import Spot
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.founding import with_territories
from battle_assistant.systems.mighty_realms.season.opening import (
    artefact_for,
    dungeon_roll,
    empty_dungeons,
    free_throw,
)
from battle_assistant.systems.mighty_realms.season.phases import without_die
from battle_assistant.systems.mighty_realms.season.prices import DUNGEON
from battle_assistant.systems.mighty_realms.season.resources import expedition_roll
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


class Expeditions(RoundScreen, Rolling, kind="expeditions"):
    def content(self) -> Page:
        body, waiting = [*self._rolled()], without_die(self.reckoning)
        if not waiting:
            nobody = Text("nobody", _("No expedition sets out in this round."), "aside")
            return Page(_("Expeditions"), body=body or [nobody], bar=[self.done_button()])
        player = waiting[0]
        roll = expedition_roll(self.number, player, self.reckoning.expeditions[player])
        submit = partial(self._enter, player)
        by_app = app_dice(lambda: submit(self.editing.campaign.throw(roll)))
        throw, pad = self.dice(roll, self._table(), partial(self._enter_real, player), by_app)
        body.insert(0, Panels("roll-panels", [throw], columns=False, is_large=not body))
        return Page(_("Expeditions"), body=body, bar=[pad], view=player)

    def _table(self) -> list[Line]:
        table = self.rules.prices.expedition
        treasure = Phrase("{amount} RP", amount=table.treasure)
        rows = [
            (1, table.mauled_up_to, Phrase("The reserve misses the next round")),
            (table.mauled_up_to + 1, table.found_from - 1, treasure),
            (table.found_from, D6.faces[-1], Phrase("The artefact is found")),
        ]
        return [
            Line(words, str(low) if low == high else f"{low}–{high}")
            for low, high, words in rows
            if low <= high
        ]

    def _rolled(self) -> Iterator[Part]:
        reckoning = self.reckoning
        for at, (player, face) in enumerate(reckoning.entries.expeditions.items()):
            card = Notes(player, [Line(self._told(player), dice=[(D6, face)])], icon="dungeon")
            yield Panels(f"rolled-{at}", [card], columns=False)
            label = _("Take back {player}'s die", player=player)
            yield Button(
                f"remove-{at}", label, partial(self._enter, player, []), kind="minor", removes=True
            )

    def _told(self, player: str) -> Wording:
        reckoning = self.reckoning
        told = [
            *(o.words for o in reckoning.news if (o.topic, o.player) == ("expedition", player)),
            *(one.fault.message for one in reckoning.findings_at(self._spot(player))),
        ]
        return Joined(told, " ") or Phrase("The dungeon was lost, so this die has no effect.")

    async def _enter_real(self, player: str, faces: Sequence[int]) -> None:
        """Enters a real die. The GM has seen it, so after the last a sentence is enough."""
        await self._enter(player, faces)
        if not (without_die(self.reckoning) or self.course.misfits):
            self.close()
            self.app.tell(self._told(player))

    def _spot(self, player: str) -> Spot:
        return Spot(self.number, "expeditions", player)

    async def _enter(self, player: str, faces: Sequence[int]) -> None:
        words = Joined([player, Phrase("expedition")])
        await self.put(self._spot(player), faces[0] if faces else None, words)


class Dungeons(RealmsScreen, Rolling, kind="dungeons"):
    """The screen on which each dungeon's artefact is rolled."""

    @property
    def waiting(self) -> list[MapTerritory]:
        return empty_dungeons(self.rules, self.chronicle)

    def content(self) -> Page:
        title, waiting = _("The dungeons' artefacts"), self.waiting
        filled = [one for one in self.chronicle.territories if one.type == DUNGEON and one.artefact]
        body: list[Part] = []
        if filled:
            cards = [
                Notes(one.name, [Line(self._find(one))], icon=one.artefact or "") for one in filled
            ]
            body.append(Panels("filled", cards))
        if not waiting:
            if any(one.type == DUNGEON and not one.artefact for one in self.chronicle.territories):
                body.insert(0, Text("none-left", _("Every artefact has been given out."), "aside"))
            return Page(title, body=body, bar=[self.done_button()])
        dungeon = waiting[0]
        everything = partial(self._roll, waiting) if len(waiting) > 1 else None
        by_app = app_dice(partial(self._roll, waiting[:1]), everything)
        submit = partial(self._enter, dungeon)
        throw, pad = self.dice(dungeon_roll(dungeon.name), [], submit, by_app)
        body.insert(0, Panels("roll-panels", [throw], columns=False))
        return Page(title, body=body, bar=[pad], view=dungeon.name)

    def _find(self, dungeon: MapTerritory) -> Wording:
        name = self.rules.artefact_name(dungeon.artefact or "")
        if not (row := self.rules.prices.dungeons.get(dungeon.artefact or "")):
            return name
        return Joined([row.roll, row.name, name], " · ")

    async def _roll(self, dungeons: Sequence[MapTerritory]) -> None:
        for dungeon in dungeons:
            if self.waiting:
                throw = self.editing.campaign.throw
                await self._enter(
                    dungeon, free_throw(self.rules, self.chronicle, dungeon.name, throw)
                )

    async def _enter(self, dungeon: MapTerritory, faces: Sequence[int]) -> None:
        if not (artefact := artefact_for(self.rules, self.chronicle, sum(faces))):
            raise Refusal(
                Phrase("The artefact for {total} is taken. Roll again.", total=sum(faces))
            )
        filled = dungeon.model_copy(update={"artefact": artefact})
        await self.editing.change(
            with_territories(self.chronicle, [filled]), dungeon_roll(dungeon.name).label
        )
