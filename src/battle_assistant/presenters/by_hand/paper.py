"""A result from paper, for a campaign without a season. It has no dice."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Flag, Number, Option, Question, Words
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.fields import FIELD_WIDTH, control
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.season.battles import BattleId, Pairing
from battle_assistant.season.by_hand import paper_for, with_paper
from battle_assistant.season.chronicle import SEASON_SYSTEM
from battle_assistant.season.names import LONGEST_REASON
from battle_assistant.systems.mighty_realms.season.decisions import PaperResult
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Wording

_NOT_PLAYED = "not-played"


class PaperEditor(Presenter[None]):
    def __init__(self, editing: Editing, number: int, pairing: Pairing) -> None:
        super().__init__(editing.app)
        self._editing, self._number, self._pairing = editing, number, pairing
        self._occasion = BattleId.of(pairing.stated)
        self._before = paper = paper_for(editing.chronicle.round(number), pairing.stated)
        self._winner = (paper.winner or _NOT_PLAYED) if paper else None
        self._values: dict[str, Any] = {}
        if paper:
            self._values = paper.model_dump(include={"conquered", "claim", "remark"})
            self._values |= paper.resource_points.model_dump(exclude_none=True)

    def page(self) -> Page:
        can_save = self._winner is not None
        bar = [Button("next", _("Save"), self._save, key="n", kind="main", enabled=can_save)]
        if self._before:
            bar.insert(
                0, Button("remove", _("Remove my entry"), self._remove, key="x", icon="delete")
            )
        return Page(
            say(self._occasion.title),
            subtitle=_("Result from paper"),
            tools=[self.back(_("Cancel"))],
            body=list(self._body()),
            bar=bar,
        )

    def _body(self) -> Iterator[Part]:
        options = [
            *(
                Option(side, Phrase("{player} wins", player=self._occasion.player(side)), side=side)
                for side in SIDES
            ),
            Option("draw", Phrase("Draw")),
            Option(_NOT_PLAYED, Phrase("Not played")),
        ]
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
        """Only Mighty Realms reports territories and resource points."""
        if self._winner and self._editing.chronicle.system == SEASON_SYSTEM:
            for side in SIDES:
                label = Phrase("Resource points for {player}", player=self._occasion.player(side))
                yield Number(side, label, -100_000, default=0, step=25, side=side)
            if self._winner in ("attacker", _NOT_PLAYED):
                yield Flag("conquered", Phrase("The attacker takes the territory"))
            if self._winner == "defender":
                yield Words("claim", Phrase("Claimed after a complete victory"))
        yield Words("remark", Phrase("Remark (optional)"), longest=LONGEST_REASON)

    def _choose(self, winner: str) -> None:
        self._winner, self._values["conquered"] = winner, winner == "attacker"

    def _finish(self, paper: PaperResult | None, words: Wording) -> None:
        chronicle = with_paper(self._editing.chronicle, self._number, self._pairing.stated, paper)
        self._editing.change(chronicle, words)
        self.close()

    def _save(self) -> None:
        occasion, values = self._occasion, {one.key: self._value(one) for one in self._fields()}
        paid = {side: points for side in SIDES if (points := values.pop(side, 0))}
        paper = {
            "attacker": occasion.attacker,
            "defender": occasion.defender,
            "territory": occasion.territory,
            "winner": None if self._winner == _NOT_PLAYED else self._winner,
            "resource_points": paid,
        }
        words = Phrase("Result entered: {battle}", battle=occasion.title)
        self._finish(PaperResult.read(paper | values), words)

    def _remove(self) -> None:
        self._finish(None, Phrase("Entry removed: {battle}", battle=self._occasion.title))
