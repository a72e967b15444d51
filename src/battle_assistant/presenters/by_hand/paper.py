"""A result from paper, for a campaign with pairings by hand. It has no dice."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Flag, Number, Option, Question, Words
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import loot_for_new_winner, winner_options
from battle_assistant.presenters.fields import FIELD_WIDTH, control
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Group, Page, Part, Text
from battle_assistant.presenters.patterns import main_button, remove_button
from battle_assistant.season.battles import BattleId, Loot
from battle_assistant.season.by_hand.chronicle import PairedOutcome
from battle_assistant.season.names import LONGEST_REASON
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Wording

_NOT_PLAYED = "not-played"


class PaperEditor(Presenter[None]):
    def __init__(self, editing: Editing, battle: BattleId) -> None:
        super().__init__(editing.app)
        self._editing, self._battle = editing, battle
        self._before = paper = editing.chronicle.round(battle.round or 0).outcomes.get(battle.key)
        self._winner = (paper.winner or _NOT_PLAYED) if paper else None
        self._values: dict[str, Any] = {}
        if paper:
            self._values = paper.model_dump(include={"conquered", "claim", "remark"})
            self._values |= paper.resource_points.model_dump(exclude_none=True)

    def page(self) -> Page:
        can_save = self._winner is not None
        bar = [main_button(_("Save"), self._save, enabled=can_save)]
        if self._before:
            label = _("Take out") if self._before.check_code else _("Remove my entry")
            bar.insert(0, remove_button(label, self._remove))
        return Page(
            say(self._battle.title),
            subtitle=_("Result from paper"),
            tools=[self.back(_("Cancel"))],
            body=list(self._body()),
            bar=bar,
        )

    def _body(self) -> Iterator[Part]:
        options = [*winner_options(self._battle), Option(_NOT_PLAYED, Phrase("Not played"))]
        yield Text("question", _("How did the battle end?"), "question")
        yield option_tiles("winner", options, self._choose, [self._winner])
        controls = [
            control(self.app, one, self._value(one), partial(self._values.__setitem__, one.key))
            for one in self._fields()
        ]
        yield Group("details", [Group("fields", controls, "tiles", FIELD_WIDTH)], "section")
        yield Text("advice", _("The report marks it as entered by the GM."), "aside")

    def _value(self, field: Question[Any]) -> Any:
        return self._values.get(field.key, field.fallback())

    def _fields(self) -> Iterator[Question[Any]]:
        if self._winner and self._editing.battle_rules.system.has_spoils:
            for side in SIDES:
                label = Phrase("Resource points for {player}", player=self._battle.player(side))
                yield Number(side, label, -100_000, default=0, step=25, side=side)
            if self._winner in ("attacker", _NOT_PLAYED):
                yield Flag("conquered", Phrase("The attacker takes the territory"))
            if self._winner == "defender":
                yield Words("claim", Phrase("Claimed after a complete victory"))
        yield Words("remark", Phrase("Remark (optional)"), longest=LONGEST_REASON)

    @property
    def _loot(self) -> Loot:
        return Loot.read({side: self._values.get(side) or None for side in SIDES})

    async def _choose(self, winner: str) -> None:
        if winner == self._winner:
            return
        if loot := await loot_for_new_winner(self.app, self._battle, self._loot):
            self._values |= {side: loot.of(side) for side in SIDES}
            self._winner, self._values["conquered"] = winner, winner == "attacker"

    async def _finish(self, paper: PairedOutcome | None, words: Wording) -> None:
        await self._editing.record(self._battle, paper, words)
        self.close()

    async def _save(self) -> None:
        values = {one.key: self._value(one) for one in self._fields() if one.key not in SIDES}
        winner = None if self._winner == _NOT_PLAYED else self._winner
        paper = PairedOutcome.read({**values, "winner": winner, "resource_points": self._loot})
        await self._finish(paper, Phrase("Result entered: {battle}", battle=self._battle.title))

    async def _remove(self) -> None:
        await self._finish(None, Phrase("Entry removed: {battle}", battle=self._battle.title))
