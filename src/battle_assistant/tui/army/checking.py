"""A list as it was read, for the player to confirm or put right."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual.content import Content
from textual.widget import Widget

from battle_assistant.armies import summary
from battle_assistant.armies.correcting import confirmed, with_unit
from battle_assistant.battle.army import Unit
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.questions import Flag, Question
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.list_choice import ListChoice
from battle_assistant.text.language import _, say
from battle_assistant.tui.army.source import SourcePage
from battle_assistant.tui.army.unit import UnitPage
from battle_assistant.tui.dialogs import Confirm
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Tap, Tiles, assistant
from battle_assistant.tui.widgets.fields import Switch
from battle_assistant.tui.widgets.labels import Aside, Heading
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.wording import Joined, Plural, Wording


def _title(draft: SetupDraft, page: SetupPage) -> Wording:
    return Joined([_("Army list"), draft.player(page) or page.title], " · ")


async def choose_list(screen: Widget, draft: SetupDraft, page: SetupPage) -> None:
    """Import a force's list, or look at the one it has. The draft holds the outcome."""
    app = assistant(screen)
    army = draft.army(page) or await app.push_screen_wait(SourcePage(_title(draft, page)))
    if army and page.lists:
        await app.push_screen_wait(ListPage(ListChoice(draft, page, page.lists, army)))


def _unit_caption(label: str, unit: Unit) -> Content:
    models = Plural("{count} model", "{count} models", unit.models) if unit.models > 1 else None
    traits = say(Joined([models, summary.traits(unit) or None]))
    return Content.assemble((label, "bold"), f" ({unit.points})", f"\n{traits}" if traits else "")


class ListPage(Page[None]):
    def __init__(self, choice: ListChoice) -> None:
        super().__init__(_title(choice.draft, choice.page))
        self._choice = choice

    def tools(self) -> Iterable[Widget]:
        yield Tap(_("Cancel"), self.leave, key="escape", id="back")

    def body(self) -> Iterable[Widget]:
        choice = self._choice
        yield Panels(self._overview(), id="overview")
        if disputed := [one for one in choice.fields if choice.is_disputed(*one)]:
            yield Heading(_("Take from the list?"))
            yield Tiles(*(self._switch(*one) for one in disputed), width=37)
        yield Heading(_("Tap a unit to put it right"))
        if any(unit.guessed for unit in choice.army.units):
            yield Aside(summary.GUESSES)
        units = [
            Tap(
                _unit_caption(label, unit),
                partial(self._correct, position),
                id=f"unit-{position + 1}",
                classes="option due" if unit.guessed else "option",
            )
            for position, (label, unit) in enumerate(choice.army.named)
        ]
        yield Tiles(*units, width=34)

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Replace"), self._replace, key="o", id="replace")
        if self._choice.draft.army(self._choice.page):
            yield Tap(_("Remove"), self._remove, key="x", id="remove")
        yield Tap(_("Use this list"), self._accept, key="n", main=True, id="next")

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
        return [
            Notes(heading, summary.overview(army)),
            *notes(_("For the set-up"), effects),
        ]

    def _switch(self, field: Question[Any], value: Any) -> Switch:
        choice = self._choice
        label = _(
            "{field}: {new} instead of {old}",
            field=field.label,
            new=field.describe(value),
            old=field.describe(choice.draft.value(field)),
        )

        def decide(takes: bool) -> None:
            choice.decide(field.key, takes)
            switch.show(takes)
            self.query_one("#overview", Panels).show(self._overview())

        switch = Switch(Flag(field.key, label), choice.takes(field, value), decide)
        return switch

    async def _correct(self, position: int) -> None:
        army = self._choice.army
        unit = await self.app.push_screen_wait(UnitPage(*army.named[position]))
        if unit and unit != army.units[position]:
            self._choice.army = with_unit(army, position, unit)
            await self.rebuild()

    async def _replace(self) -> None:
        old = self._choice
        if army := await self.app.push_screen_wait(SourcePage(self.heading)):
            self._choice = ListChoice(old.draft, old.page, old.use, army)
            await self.rebuild()

    async def _remove(self) -> None:
        stays = _("What it has filled in stays in the set-up.")
        if await self.app.push_screen_wait(Confirm(_("Remove the list?"), [stays], _("Remove"))):
            self._choice.draft.take_list(self._choice.page, None, {})
            self.leave()

    def _accept(self) -> None:
        self._choice.army = confirmed(self._choice.army)
        self._choice.accept()
        self.leave()
