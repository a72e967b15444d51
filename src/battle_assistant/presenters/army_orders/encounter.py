"""One encounter: the GM says how it came about and how a fight ended, and sees what follows."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.questions import Choice, Flag, Option, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import DIRECTION
from battle_assistant.presenters.army_orders.screen import RoundScreen
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, entry, remove_button
from battle_assistant.season.edits import with_entry
from battle_assistant.season.findings import MISSING, Spot
from battle_assistant.systems.army_orders.meeting import conquers
from battle_assistant.systems.army_orders.season.decisions import DRAW, NEITHER, Encounter
from battle_assistant.systems.army_orders.season.encounters import Meeting, title_of
from battle_assistant.systems.army_orders.season.standing import verdict
from battle_assistant.systems.army_orders.setup import LONGEST_SPECIAL_ORDER
from battle_assistant.systems.army_orders.summary import COMPASS
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

_TOGETHER = ""
_FATES = [
    Option("stays", Phrase("Stays")),
    Option("withdraws", Phrase("Withdraws")),
    Option("destroyed", Phrase("Wiped out")),
]
# With one of these, the encounter may take another course.
_DECISIVE = ("first", "comes_to", "attacks_allies", "faster", "winner")


def _with(entry: Encounter, side: Side | None, keys: Mapping[str, object]) -> Encounter:
    """The encounter with other values for its own keys, or for those of one side's army."""
    if not side:
        return Encounter.read({**dict(entry), **keys})
    armies = [{**dict(one), **keys} if at == side else one for at, one in entry.parties.items()]
    return _with(entry, None, {"armies": armies})


class EncounterForm(RoundScreen, kind="encounter"):
    def __init__(self, editing: Editing, number: int, position: int) -> None:
        super().__init__(editing, number, position)
        self._position, self._spot = position, Spot(number, "encounters", position=position)

    @property
    def is_there(self) -> bool:
        return super().is_there and self._position < len(self.reckoning.entries.encounters)

    @property
    def _entry(self) -> Encounter:
        return self.reckoning.entries.encounters[self._position]

    def content(self) -> Page:
        faults = [o for o in self.reckoning.findings_at(self._spot) if o.fault.kind != MISSING]
        body, head = [*self.remarks_on("entry", faults)], list[Part]()
        if met := self.reckoning.meetings.get(self._position):
            icon = "warning" if met.question else met.kind or ""
            head = [Text("verdict", say(met.question or verdict(met)), "label", icon=icon)]
            how = [
                Group("course", [*self._course(met)], "card"),
                Group("field", [*self._field(met)], "card"),
            ]
            armies = [Group(side, [*self._army(met, side)], "card") for side in SIDES]
            columns = [Group("how", how), Group("armies", armies)]
            body.append(Group("cards", columns, "tiles", CARD_WIDTH))
        bar = [remove_button(_("Take out"), self._remove), self.done_button()]
        return Page(say(title_of(self._entry)), head=head, body=body, bar=bar)

    def _ask(self, field: Choice | Flag, side: Side | None = None, *, spread: bool = True) -> Part:
        """The control for one of the entry's keys, or for a side's, as in `attacker-fate`."""
        key = field.key.removeprefix(f"{side}-")
        value = getattr(self._entry.parties[side] if side else self._entry, key)
        value = (value or _TOGETHER) if key == "first" else value
        return control(self.app, field, value, partial(self._set, side, key), spread=spread)

    def _special_order(self, met: Meeting, side: Side) -> Iterator[Part]:
        if special := met.special_of(side):
            player = met.entry.parties[side].player
            name = Phrase("{player}'s S{number}", player=player, number=special.special or 0)
            yield Text(f"{side}-special", say(Joined([name, special.text], ": ")))
            yield Text(f"{side}-reading", _("Here it comes to"), "label")
            read = met.entry.parties[side].comes_to
            yield self.order_row(f"{side}-read", read, partial(self._set, side, "comes_to"))
            if met.are_allied and not special.attacks_allies:
                flag = Flag(f"{side}-attacks_allies", Phrase("Expressly attack allies too"))
                yield self._ask(flag, side)

    def _course(self, met: Meeting) -> Iterator[Part]:
        for side in SIDES:
            yield from self._special_order(met, side)
        players = [Option(one.player, one.player) for one in met.entry.armies]
        together = Option(_TOGETHER, Phrase("Together"))
        yield self._ask(Choice("first", Phrase("Who was there first?"), [together, *players]))
        if met.pursuer:
            neither = Option(NEITHER, Phrase("Neither"))
            yield self._ask(Choice("faster", Phrase("Which army is faster?"), [*players, neither]))
        if met.is_fight or met.entry.winner:
            draw = Option(DRAW, Phrase("Draw"))
            yield self._ask(Choice("winner", Phrase("Who has won the fight?"), [*players, draw]))
            yield self._text(None, "outcome", Phrase("Losses and the like, for both reports"))

    def _field(self, met: Meeting) -> Iterator[Part]:
        yield self._text(None, "place", Phrase("The field's name, for both reports"), 80)
        yield self._ask(Flag("owned", Phrase("The field belongs to a realm")))
        alone = met.alone
        if alone and conquers(met.pack, met.orders[alone], is_owned=met.entry.owned):
            yield self._ask(Flag("unconquerable", Phrase("Terrain or strength forbid a conquest")))

    def _army(self, met: Meeting, side: Side) -> Iterator[Part]:
        party, order = met.entry.parties[side], met.pack.orders.get(met.orders.get(side, ""))
        title = Joined([party.player, party.army, order.name if order else None], " · ")
        yield Text(f"{side}-title", say(title), "heading")
        given, special = met.given[side], met.special_of(side)
        if not given:
            yield Text(f"{side}-why", _("It was given no order."), "aside")
        written = party.comes_to if special else given and given.order
        if order and written not in (None, met.orders[side]):
            yield Text(f"{side}-why", say(met.pack.readings["allies"]), "aside")
        if fate := met.fates.get(side):
            field = Choice(f"{side}-fate", Phrase("What becomes of it"), _FATES)
            change = partial(self._set_fate, met, side)
            yield control(self.app, field, fate, change, spread=met.winner == DRAW)
        if fate == "withdraws":
            yield from self._way_back(met, side)
        label = Phrase("For {player}'s report alone", player=party.player)
        yield self._text(side, "note", label)

    def _way_back(self, met: Meeting, side: Side) -> Iterator[Part]:
        why = Phrase("A foreign army blocks it, or this one has not moved")
        flag = Flag(f"{side}-way_back_blocked", Phrase("It has no way back"), help=why)
        yield control(self.app, flag, met.flees(side), partial(self._block, side))
        if met.flees(side):
            ways = [Option(key, name) for key, name in COMPASS.items()]
            yield self._ask(
                Choice(f"{side}-direction", Phrase("It flees"), ways), side, spread=False
            )
            if not met.entry.parties[side].direction:
                roll = partial(self._roll, side)
                yield Button(f"{side}-roll", _("Roll for us"), roll, icon="roll", rolls=True)

    def _text(
        self, side: Side | None, key: str, label: Wording, longest: int = LONGEST_SPECIAL_ORDER
    ) -> Button:
        text = getattr(self._entry.parties[side] if side else self._entry, key)
        prompt = partial(Prompt, self.app, Words(key, label, text, longest))
        name, use = f"{side or 'both'}-{key}", partial(self._set, side, key)
        return entry(name, label, text, lambda: self.app.open(prompt(use)), icon="correct")

    async def _set(self, side: Side | None, key: str, value: Any) -> None:
        """Saves one key. A change of the encounter's course drops what the GM has ruled on it."""
        entry = _with(self._entry, side, {key: value or None})
        if key in _DECISIVE and entry != self._entry:
            for one in SIDES:
                entry = _with(entry, one, {"fate": None})
            entry = _with(entry, None, {"allowed": None})
            tried = self.editing.campaign.course_of(with_entry(self.chronicle, self._spot, entry))
            if tried.round(self.number).meetings[self._position].has_stray_winner:
                entry = _with(entry, None, {"winner": None, "outcome": None})
        await self.put(self._spot, entry, title_of(entry))

    async def _block(self, side: Side, is_blocked: bool) -> None:
        entry = _with(self._entry, side, {"way_back_blocked": is_blocked, "direction": None})
        await self.put(self._spot, entry, title_of(entry))

    async def _set_fate(self, met: Meeting, side: Side, fate: str) -> None:
        own = None if fate == met.fates_by_the_rules[side] else fate
        entry = _with(self._entry, side, {"fate": own})
        if not (met.has_stray_winner or any(one.fate for one in entry.armies)):
            entry = _with(entry, None, {"allowed": None})
        await self.put_checked(self._spot, entry, title_of(entry))

    async def _roll(self, side: Side) -> None:
        one, other = (self._entry.parties[at] for at in (side, opponent(side)))
        # By the armies, so that entering the encounter again is no reroll.
        roll = Roll(f"flight.{self.number}.{one.player}.{one.army}.{other.army}", "", [DIRECTION])
        (face,) = self.editing.campaign.throw(roll)
        await self._set(side, "direction", list(COMPASS)[face - 1])

    async def _remove(self) -> None:
        await self.put(self._spot, None, Phrase("Take out"))
        self.close()
