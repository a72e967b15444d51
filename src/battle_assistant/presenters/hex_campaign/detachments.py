"""Dividing each player's points into named detachments."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Number, Question, Words
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.hex_campaign.scenes import banner_of
from battle_assistant.presenters.hex_campaign.screen import HexScreen
from battle_assistant.presenters.parts import Button, Group, Meter, Page, Part, Text
from battle_assistant.presenters.patterns import entry, main_button, remove_button
from battle_assistant.season.edits import with_entry, with_place_renamed
from battle_assistant.spelling import read_line
from battle_assistant.systems.hex_campaign.season.chronicle import Mustered
from battle_assistant.systems.hex_campaign.season.deployment import PlayersSpot
from battle_assistant.systems.hex_campaign.season.edits import (
    free_name,
    points_left,
    with_rest_divided,
)
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal


class Detachments(HexScreen, kind="hex-detachments"):
    @property
    def is_there(self) -> bool:
        return bool(self.chronicle.players)

    def content(self) -> Page:
        sides = range(len(self.chronicle.players))
        cards = [Group(f"side-{side}", [*self._side(side)], "card") for side in sides]
        cap = _("A detachment may have {cap}: the smaller collection.", cap=self.chronicle.cap)
        body: list[Part] = [Text("cap", cap, "aside"), Group("sides", cards, "halves")]
        body += self.at_the_start()
        return Page(_("Detachments"), body=body, bar=[self.done_button()])

    def _side(self, side: int) -> Iterator[Part]:
        chronicle, own = self.chronicle, self.course.opening.of_side(side)
        total, left = chronicle.points, points_left(chronicle, side)
        name = chronicle.players[side].player
        told = _("{player}: {used} of {total}", player=name, used=total - left, total=total)
        yield Meter(f"points-{side}", total - left, total, told, headline=told)
        for one in own:
            edit, banner = self.opener(DetachmentForm, side, one.number), banner_of(chronicle, one)
            yield entry(
                f"own-{side}-{one.number}", one.name, "", edit, value=str(one.points), banner=banner
            )
        add = self.opener(DetachmentForm, side, len(own))
        rest = partial(self._divide, side)
        tools = [
            Button(f"add-{side}", _("Add one"), add, icon="more"),
            Button(f"divide-{side}", _("Divide the rest"), rest, enabled=left > 0),
        ]
        yield Group(f"tools-{side}", tools, "row")

    async def _divide(self, side: int) -> None:
        await self.editing.change(with_rest_divided(self.chronicle, side), _("Divide the rest"))


class DetachmentForm(HexScreen):
    """The form for one detachment. A `position` past the player's last adds one."""

    def __init__(self, editing: Editing, side: int, position: int) -> None:
        super().__init__(editing)
        self._spot, self._start = PlayersSpot(side=side, position=position), self.chronicle
        chronicle, own = self._start, self._start.players[side].detachments
        self._old = own[position] if position < len(own) else None
        self._room = points_left(chronicle, side) + (self._old.points if self._old else 0)
        most = min(self._room, chronicle.cap) if self._room > 0 else chronicle.cap
        new = Mustered(name=free_name(chronicle, side), points=most)
        self._draft: dict[str, Any] = dict(self._old or new)
        self._presets = [most // 2 // 50 * 50, most]

    @property
    def is_there(self) -> bool:
        return self.chronicle is self._start

    def content(self) -> Page:
        limits = {"left": max(self._room, 0), "cap": self.chronicle.cap}
        room = Phrase("{left} are left for it, and the cap is {cap}.", **limits)
        fields: list[Question[Any]] = [
            Words("name", Phrase("Name")),
            Number("points", Phrase("Points"), 1, step=50, presets=self._presets, help=room),
        ]
        if self.chronicle.is_under_way:
            fields.append(Number("defeats", Phrase("Earlier defeats"), high=9))
        bar = [main_button(_("Save"), self._save)]
        if self._old:
            bar.insert(0, remove_button(_("Remove"), self._remove))
        body = [self.field(self._draft, one) for one in fields]
        return Page(_("Detachment"), body=body, bar=bar, floats=True)

    async def _save(self) -> None:
        chronicle, old, spots = self._start, self._old, [self._spot]
        if not read_line(self._draft["name"]):
            raise Refusal(Phrase("Each detachment needs a name."))
        new = Mustered.read(self._draft)
        if old and old.name != new.name and chronicle.rounds:
            chronicle = with_place_renamed(chronicle, old.name, new.name)
        if not old or new.points > old.points:
            spots.append(PlayersSpot(side=self._spot.side))
        words = Phrase("Detachment {name}", name=new.name)
        if await self.change_opening(with_entry(chronicle, self._spot, new), words, *spots):
            self.close()

    async def _remove(self) -> None:
        words = _("{name} removed", name=say(self._old.name if self._old else ""))
        await self.editing.change(with_entry(self._start, self._spot, None), words)
        self.close()
