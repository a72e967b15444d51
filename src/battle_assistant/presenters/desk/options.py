"""What concerns a whole campaign: its name and rules, its steps, its file, and deleting it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from battle_assistant.battle.questions import Number, Words
from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.exchange.round_report.inbox import text_in
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.editing import Editing, is_season
from battle_assistant.presenters.desk.house_tables import HouseTableChoice
from battle_assistant.presenters.desk.measurements import Measurements, measured_scenarios
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.desk.rulings import Rulings
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.errands import PICK, Errand, Parcel
from battle_assistant.presenters.handing import hand_over
from battle_assistant.presenters.mighty_realms.zones import DeploymentZones
from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Row, Rows, Text
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.season.by_hand import with_first_round
from battle_assistant.season.edits import with_name
from battle_assistant.session.campaign_sources import chronicle_in
from battle_assistant.session.open_campaign import Edit
from battle_assistant.session.switches import shared_fields
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Plural, Refusal


def _entry(name: str, label: str, detail: str, intent: Intent, key: str, icon: str) -> Button:
    return Button(name, label, intent, key=key, kind="option", detail=detail, icon=icon)


class CampaignOptions(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        # Not with the house tables, so that faulty ones can still be removed here.
        self._rules = shipped_rules(editing.chronicle.system)

    def bookmark(self) -> Bookmark:
        return Bookmark("desk-options")

    def page(self) -> Page:
        return self.framed(
            _("Rulings and options"),
            [
                Text("rules-heading", _("Rules"), "heading"),
                Group("rules", list(self._rule_entries()), "tiles", 37),
                Text("campaign-heading", _("Campaign"), "heading"),
                Group("campaign", list(self._campaign_entries()), "tiles", 37),
            ],
            [self.done_button()],
            subtitle=f"{say(self.editing.chronicle.name)} · {say(self._rules.pack.name)}",
        )

    def _opener(self, screen: Callable[[Editing], Presenter[None]]) -> Intent:
        return lambda: self.app.open(screen(self.editing))

    def _rule_entries(self) -> Iterator[Button]:
        if shared_fields(self._rules):
            detail = _("Where the rules leave you a choice")
            yield _entry("rulings", _("Rulings"), detail, self._opener(Rulings), "r", "ruling")
        if measured_scenarios(self._rules):
            label, detail = _("Measurements"), _("Your group's distances for each scenario")
            yield _entry("measurements", label, detail, self._opener(Measurements), "m", "setup")
            label, detail = _("Deployment zones"), _("Where each side sets up")
            yield _entry("zones", label, detail, self._opener(DeploymentZones), "z", "deployment")
        has_tables = self.editing.chronicle.house_tables
        detail = _("They go out with every round") if has_tables else _("none")
        yield _entry(
            "tables", _("House tables"), detail, self._opener(HouseTableChoice), "t", "rules"
        )

    def _campaign_entries(self) -> Iterator[Button]:
        editing, chronicle = self.editing, self.editing.chronicle
        yield _entry("name", _("Rename"), say(chronicle.name), self._ask_name, "a", "correct")
        if not editing.is_season and len(chronicle.rounds) == 1:
            label = _("Start with another round")
            detail = _(
                "For a campaign that is under way. Now: {round}", round=chronicle.first_round
            )
            yield _entry("number", label, detail, self._renumber, "s", "next")
        steps = Plural(
            "{count} step can be undone",
            "{count} steps can be undone",
            len(editing.campaign.history),
        )
        yield _entry("history", _("Your steps"), say(steps), self._opener(History), "h", "log")
        detail = _("For you alone: it holds everything, secret orders too")
        export = _entry("export", _("Export as a file"), detail, self._export, "e", "share")
        yield replace(export, errand=Errand("hand-over", self._file))
        detail = _("Replaces this campaign. You can undo that.")
        yield replace(
            _entry("import", _("Import a file"), detail, self._import, "i", "file"), errand=PICK
        )
        detail = _("You can bring it back from the list of campaigns")
        yield _entry("delete", _("Delete the campaign"), detail, self._delete, "x", "delete")

    def _ask_name(self) -> None:
        words = Words("name", Phrase("The campaign's name"), self.editing.chronicle.name)
        self.app.open(Prompt(self.app, words, self._rename))

    def _rename(self, name: str) -> None:
        chronicle = self.editing.chronicle
        words = Phrase("{old} renamed to {new}", old=chronicle.name, new=name)
        self.editing.change(with_name(chronicle, name), words)

    async def _renumber(self) -> None:
        field = Number("round", Phrase("Start with another round"), 1, 999)
        if number := await self.app.ask(
            NumberPad(self.app, field, self.editing.chronicle.first_round)
        ):
            chronicle = with_first_round(self.editing.chronicle, number)
            self.editing.change(chronicle, Phrase("Round {round} started", round=number))

    def _file(self) -> Parcel:
        chronicle = self.editing.chronicle
        return Parcel(f"{file_stem(chronicle.name, 'GM')}.yaml", season_text(chronicle).encode())

    async def _export(self) -> None:
        await hand_over(self.app, self._file())

    async def _import(self) -> None:
        for file in await self.app.host.pick_files(self.app, _("Import a file")):
            editing, new = self.editing, chronicle_in(text_in(file.content, file.name), file.name)
            if (new.system, is_season(new)) != (editing.chronicle.system, editing.is_season):
                raise Refusal(
                    Phrase("This is another kind of campaign. Open it from the list of campaigns.")
                )
            question = _("Replace {old} with {new}?", old=editing.chronicle.name, new=new.name)
            if await confirm(self.app, question, [_("You can undo that.")], _("Replace")):
                editing.change(new, Phrase("File imported: {name}", name=file.name))

    async def _delete(self) -> None:
        editing = self.editing
        question = _("Delete {name}?", name=editing.chronicle.name)
        detail = _("You can bring it back from the list of campaigns")
        if await confirm(self.app, question, [f"{detail}."], _("Delete")):
            editing.delete()


class History(Presenter[None]):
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
            tools=[self.back()],
            head=[Text("advice", advice if rows else _("There is nothing to undo."), "label")],
            body=[Rows("rows", rows)],
            view=str(len(rows)),
        )

    async def _undo(self, step: Edit, count: int) -> None:
        question = Plural("Undo {count} step?", "Undo {count} steps?", count)
        detail = _("The campaign goes back to before this one: {step}", step=step.words)
        if await confirm(self.app, question, [detail], _("Undo")):
            self._editing.undo(step)
