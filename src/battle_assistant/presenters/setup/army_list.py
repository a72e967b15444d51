"""A list as it was read, for the player to confirm or put right."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from battle_assistant.armies import summary
from battle_assistant.armies.correcting import (
    confirmed,
    confirmed_unit,
    corrected,
    unit_fields,
    unit_value,
    with_unit,
)
from battle_assistant.armies.listing import ReadList
from battle_assistant.battle.army import Unit
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.questions import Flag, Question
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.fields import FIELD_WIDTH, control, switch
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.presenters.setup.army_source import ListSource
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.list_choice import ListChoice
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Plural, Wording


def _title(draft: SetupDraft, page: SetupPage) -> str:
    return say(Joined([_("Army list"), draft.player(page) or page.title], " · "))


async def choose_list(app: Navigator, draft: SetupDraft, page: SetupPage) -> None:
    """Import a force's list, or look at the one it has. The draft holds the outcome."""
    army = draft.army(page)
    read = ReadList(army) if army else await app.ask(ListSource(app, _title(draft, page)))
    if read and page.lists:
        await app.ask(ListCheck(app, ListChoice(draft, page, page.lists, read.army), read.remarks))


class ListCheck(Presenter[None]):
    def __init__(self, app: Navigator, choice: ListChoice, remarks: Sequence[Wording] = ()) -> None:
        super().__init__(app)
        self._choice, self._remarks = choice, remarks
        self._title = _title(choice.draft, choice.page)

    def page(self) -> Page:
        bar = [
            Button("replace", _("Replace"), self._replace, key="o"),
            main_button(_("Use this list"), self._accept),
        ]
        if self._choice.draft.army(self._choice.page):
            bar.insert(1, Button("remove", _("Remove"), self._remove, key="x"))
        return Page(self._title, tools=[self.back(_("Cancel"))], body=list(self._body()), bar=bar)

    def _body(self) -> Iterator[Part]:
        choice = self._choice
        if self._remarks:
            lines = [Line(remark, tone="warning") for remark in self._remarks]
            advice = _("If a unit is missing, give it points in the text and replace the list.")
            lines += [Line(advice, tone="aside")]
            yield Panels("remarks", [Notes(_("Please check"), lines)], columns=False)
        yield Panels("overview", self._overview())
        if disputed := [one for one in choice.fields if choice.is_disputed(*one)]:
            yield Text("disputed-heading", _("Take from the list?"), "heading")
            yield Group("disputed", [self._switch(*one) for one in disputed], "tiles", FIELD_WIDTH)
        yield Text("units-heading", _("Tap a unit to put it right"), "heading")
        if any(unit.guessed for unit in choice.army.units):
            yield Text("guesses", say(summary.GUESSES), "aside")
        units = [self._unit_button(at, *named) for at, named in enumerate(choice.army.named)]
        yield Group("units", units, "tiles", 34)

    def _unit_button(self, position: int, label: str, unit: Unit) -> Button:
        models = Plural("{count} model", "{count} models", unit.models) if unit.models > 1 else None
        return entry(
            f"unit-{position + 1}",
            f"{say(label)} ({unit.points})",
            Joined([models, summary.traits(unit) or None]),
            partial(self._correct, position),
            needs_attention=bool(unit.guessed),
        )

    def _overview(self) -> list[Panel]:
        choice, army = self._choice, self._choice.army
        filled = Joined(
            (
                Joined([field.label, field.describe(value)], ": ")
                for field, value in choice.fields
                if value and choice.takes(field, value)
            ),
            " · ",
        )
        doubts = [summary.total_doubt(army), *choice.warnings()]
        effects = [
            *([Line(filled, tone="strong")] if filled else ()),
            *([Line(choice.use.hint, tone="aside")] if choice.use.hint else ()),
            *(Line(doubt, tone="warning") for doubt in doubts if doubt),
        ]
        # A faction that was recognised shows among the filled fields.
        heading = summary.heading(army, with_army=not army.faction)
        return [Notes(heading, summary.overview(army)), *notes(_("For the set-up"), effects)]

    def _switch(self, field: Question[Any], value: Any) -> Button:
        choice = self._choice
        label = _(
            "{field}: {new} instead of {old}",
            field=field.label,
            new=field.describe(value),
            old=field.describe(choice.draft.value(field)),
        )
        decide = partial(choice.decide, field.key)
        return switch(Flag(field.key, label), choice.takes(field, value), decide)

    async def _correct(self, position: int) -> None:
        army = self._choice.army
        unit = await self.app.ask(UnitEditor(self.app, *army.named[position]))
        if unit and unit != army.units[position]:
            self._choice.army = with_unit(army, position, unit)

    async def _replace(self) -> None:
        old = self._choice
        if read := await self.app.ask(ListSource(self.app, self._title)):
            self._choice = ListChoice(old.draft, old.page, old.use, read.army)
            self._remarks = read.remarks

    async def _remove(self) -> None:
        stays = _("What it has filled in stays in the set-up.")
        if await confirm(self.app, _("Remove the list?"), [stays], _("Remove")):
            self._choice.draft.take_list(self._choice.page, None, {})
            self.close()

    def _accept(self) -> None:
        self._choice.army = confirmed(self._choice.army)
        self._choice.accept()
        self.close()


class UnitEditor(Presenter[Unit]):
    def __init__(self, app: Navigator, label: str, unit: Unit) -> None:
        super().__init__(app)
        self._label, self._unit = label, unit

    def page(self) -> Page:
        unit = self._unit
        # Only the main button says that the guesses are right.
        done = partial(self.close, confirmed_unit(unit))
        label = _("That is right") if unit.guessed else _("Done")
        controls = [
            control(self.app, field, unit_value(unit, field.key), partial(self._set, field.key))
            for field in unit_fields(unit)
        ]
        return Page(
            say(self._label),
            tools=[self.back(intent=partial(self.close, unit))],
            body=[Group("fields", controls, "tiles", FIELD_WIDTH)],
            bar=[main_button(label, done)],
            floats=True,
        )

    def _set(self, key: str, value: object) -> None:
        self._unit = corrected(self._unit, key, value)
