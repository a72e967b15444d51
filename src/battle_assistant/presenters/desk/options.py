"""What concerns a whole campaign: its name and rules, its steps, its file, and deleting it."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.questions import Words
from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.files.plain_text import text_in
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import forms_for, forms_of
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.desk.terms import (
    HouseTableChoice,
    Measurements,
    Rulings,
    measured_scenarios,
)
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.errands import PICK, Parcel
from battle_assistant.presenters.handing import file_button
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Intent, Page, Row, Rows, Text
from battle_assistant.presenters.patterns import entry, under_heading
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.rulebooks.campaigns import seasons_of
from battle_assistant.season.edits import changed, with_name
from battle_assistant.session.campaign_sources import chronicle_in
from battle_assistant.session.open_campaign import Edit
from battle_assistant.session.switches import shared_fields
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Plural, Refusal


def _entry(name: str, label: str, detail: str, intent: Intent, key: str, icon: str) -> Button:
    return entry(name, label, detail, intent, key=key, icon=icon)


class CampaignOptions(DeskScreen, kind="options"):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        # Not with the house tables, so that faulty ones can still be removed here.
        self._rules = shipped_rules(editing.chronicle.system)

    def content(self) -> Page:
        body = [
            *under_heading(_("Rules"), "rules", [*self._rule_entries()]),
            *under_heading(_("Campaign"), "campaign", [*self._campaign_entries()]),
        ]
        subtitle = f"{say(self.chronicle.name)} · {say(self._rules.pack.name)}"
        return Page(
            _("Rulings and options"), subtitle=subtitle, body=body, bar=[self.done_button()]
        )

    def _rule_entries(self) -> Iterator[Button]:
        if shared_fields(self._rules):
            detail = _("Where the rules leave you a choice")
            yield _entry("rulings", _("Rulings"), detail, self.opener(Rulings), "r", "ruling")
        if measured_scenarios(self._rules):
            label, detail = _("Measurements"), _("Your group's distances for each scenario")
            yield _entry("measurements", label, detail, self.opener(Measurements), "m", "setup")
        yield from forms_for(seasons_of(self.chronicle.system)[0]).rule_options(self)
        has_tables = self.chronicle.terms().house_tables
        detail = _("They go out with every round") if has_tables else _("none")
        yield _entry(
            "tables", _("House tables"), detail, self.opener(HouseTableChoice), "t", "rules"
        )

    def _campaign_entries(self) -> Iterator[Button]:
        editing, chronicle = self.editing, self.editing.chronicle
        yield _entry("name", _("Rename"), say(chronicle.name), self._ask_name, "a", "correct")
        yield from forms_of(editing).campaign_options(self)
        steps = Plural(
            "{count} step can be undone",
            "{count} steps can be undone",
            len(editing.campaign.history),
        )
        yield _entry("history", _("Your steps"), say(steps), self.opener(Steps), "h", "log")
        label = _("Export as a file")
        detail = _("For you alone: it holds everything, secret orders too")
        yield file_button(
            self.app, "export", label, self._file, key="e", kind="option", detail=detail
        )
        label, detail = _("Import a file"), _("Replaces this campaign. You can undo that.")
        yield entry("import", label, detail, self._import, key="i", icon="file", errand=PICK)
        detail = _("You can bring it back from the list of campaigns")
        yield _entry("delete", _("Delete the campaign"), detail, self._delete, "x", "delete")

    def _ask_name(self) -> None:
        words = Words("name", Phrase("The campaign's name"), self.editing.chronicle.name)
        self.app.open(Prompt(self.app, words, self._rename))

    async def _rename(self, name: str) -> None:
        words = Phrase("{old} renamed to {new}", old=self.chronicle.name, new=name)
        await self.editing.change(with_name(self.chronicle, name), words)

    def _file(self) -> Parcel:
        chronicle = self.editing.chronicle
        return Parcel(f"{file_stem(chronicle.name, 'GM')}.yaml", season_text(chronicle).encode())

    async def _import(self) -> None:
        for file in await self.app.host.pick_files(self.app, _("Import a file")):
            editing, new = self.editing, chronicle_in(text_in(file.content, file.name), file.name)
            if (new.system, type(new)) != (self.chronicle.system, type(self.chronicle)):
                raise Refusal(
                    Phrase("This is another kind of campaign. Open it from the list of campaigns.")
                )
            question = _("Replace {old} with {new}?", old=editing.chronicle.name, new=new.name)
            if await confirm(self.app, question, [_("You can undo that.")], _("Replace")):
                own = changed(new, id=self.chronicle.id)
                await editing.change(own, Phrase("File imported: {name}", name=file.name))

    async def _delete(self) -> None:
        question = _("Delete {name}?", name=self.chronicle.name)
        detail = _("You can bring it back from the list of campaigns")
        if await confirm(self.app, question, [f"{detail}."], _("Delete")):
            self.editing.delete()


class Steps(Presenter[None]):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.app)
        self._editing = editing

    def page(self) -> Page:
        steps = enumerate(reversed(self._editing.campaign.history), start=1)
        rows = [Row(say(step.words), "", partial(self._undo, step, count)) for count, step in steps]
        advice = _("Tap a step to undo it with all that followed it.")
        return Page(
            _("Your steps"),
            subtitle=say(self._editing.chronicle.name),
            head=[Text("advice", advice if rows else _("There is nothing to undo."), "label")],
            body=[Rows("rows", rows)],
            view=str(len(rows)),
        )

    async def _undo(self, step: Edit, count: int) -> None:
        question = Plural("Undo {count} step?", "Undo {count} steps?", count)
        detail = _("The campaign goes back to before this one: {step}", step=step.words)
        if await confirm(self.app, question, [detail], _("Undo")):
            self._editing.undo(step)
