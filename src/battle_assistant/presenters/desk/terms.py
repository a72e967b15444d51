"""The terms that go out with every round: the group's rulings, measurements and house tables."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.model import Entry
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.battle.questions import Choice, Question, Words
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.checking import kind_of
from battle_assistant.exchange.messages import campaign_document
from battle_assistant.files.documents import Document
from battle_assistant.files.plain_text import text_in
from battle_assistant.files.writing import file_stem
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.handing import file_button
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import entry, open_button, paste_button, remove_button
from battle_assistant.rulebooks import changed_parts
from battle_assistant.rulebooks.house import house_folder
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.session.campaign_sources import chronicle_in, device_tables, house_tables_in
from battle_assistant.session.switches import SWITCHES, shared_fields
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal

_LONGEST_MEASUREMENTS = 2000


def since_when(chronicle: AnyChronicle) -> str:
    """Says from which round on a change of rules holds, once there is a closed one."""
    if (number := chronicle.latest_round) == chronicle.first_round:
        return ""
    return _("A change holds from round {round} on.", round=number)


class Rulings(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._fields = shared_fields(editing.battle_rules)

    def content(self) -> Page:
        advice = _("A result that was played by other rulings does not count.")
        cards = (
            Group(f"ruling-{at}", [*self._card(one)], "card") for at, one in enumerate(self._fields)
        )
        body: list[Part] = [
            Text("advice", f"{advice} {since_when(self.chronicle)}", "aside"),
            *cards,
        ]
        return Page(_("Rulings"), body=body, bar=[self.done_button()])

    def _place(self, field: Question[Any]) -> tuple[str, str]:
        part = "rulings" if field.key.startswith(SWITCHES) else "setup"
        return part, field.key.removeprefix(SWITCHES)

    def _card(self, field: Question[Any]) -> Iterator[Part]:
        part, key = self._place(field)
        value = getattr(self.chronicle.terms(), part).get(key, field.fallback())
        # The explanation stands below the control, in sight whatever kind that is.
        bare, is_spread = replace(field, help=None), isinstance(field, Choice) and not field.help
        yield control(self.app, bare, value, partial(self._set, field), spread=is_spread)
        if field.help:
            yield Text(f"why-{field.key}", say(field.help), "aside")

    async def _set(self, field: Question[Any], value: object) -> None:
        part, key = self._place(field)
        values = {k: v for k, v in getattr(self.chronicle.terms(), part).items() if k != key}
        if value != field.fallback():
            values[key] = value
        words = Joined([field.label, field.describe(value)], ": ")
        await self.editing.change_term(part, values, words)


def measured_scenarios(rules: Rules) -> Mapping[str, Entry]:
    has_them = "measurements" in rules.system.setup_model.model_fields
    return getattr(rules.pack, "scenarios", {}) if has_them else {}


class Measurements(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._scenarios = measured_scenarios(editing.battle_rules)

    def content(self) -> Page:
        given = self.chronicle.terms().measurements
        advice = _(
            "The rules' diagrams are missing, so the app gives no distances. "
            "Write down your group's, and the players see them when they deploy."
        )
        buttons = [
            entry(f"scenario-{key}", one.name, given.get(key) or _("none"), partial(self._ask, key))
            for key, one in self._scenarios.items()
        ]
        return Page(
            _("Measurements"),
            body=[Text("advice", advice, "aside"), Group("scenarios", buttons, "tiles", 37)],
            bar=[self.done_button()],
        )

    def _ask(self, key: str) -> None:
        text = " ".join(self.chronicle.terms().measurements.get(key, "").split())
        advice = Phrase("Such as the table's size and the depth of the deployment zones.")
        words = Words(key, self._scenarios[key].name, text, _LONGEST_MEASUREMENTS, help=advice)
        self.app.open(Prompt(self.app, words, partial(self._set, key)))

    async def _set(self, key: str, text: str) -> None:
        given = {k: v for k, v in {**self.chronicle.terms().measurements, key: text}.items() if v}
        words = Phrase("Measurements changed: {scenario}", scenario=self._scenarios[key].name)
        await self.editing.change_term("measurements", given, words)


class HouseTableChoice(DeskScreen):
    @property
    def _tables(self) -> SetupKeys:
        return self.chronicle.terms().house_tables

    def content(self) -> Page:
        advice = _("House tables change prices and tables. They go out with every round.")
        body: list[Part] = [
            Text("told", self._told(), "question"),
            Text("advice", f"{advice} {since_when(self.chronicle)}", "aside"),
            Group("ways", list(self._ways()), "tiles", 25),
        ]
        return Page(_("House tables"), body=body, bar=[self.done_button()])

    def _told(self) -> str:
        if not self._tables:
            return _("This campaign has no house tables.")
        try:
            parts = changed_parts(self.editing.battle_rules) or list(self._tables)
        except Refusal as refusal:
            return say(refusal.reason)
        return _("The house tables change: {parts}.", parts=Joined(parts))

    def _ways(self) -> Iterator[Part]:
        yield open_button(self._open)
        yield paste_button(self._paste)
        if house_folder().is_dir():
            yield Button(
                "device", _("Take this device's"), self._from_device, key="d", icon="system"
            )
        if self._tables:
            yield file_button(self.app, "export", _("Export"), self._file, key="e")
            yield remove_button(_("Remove"), partial(self._change, {}))

    async def _change(self, tables: SetupKeys) -> None:
        await self.editing.change_term("house_tables", tables, Phrase("House tables changed"))

    def _read(self, text: str, name: str) -> SetupKeys:
        document = campaign_document(text, name)
        if kind_of(document) in ("campaign", "season"):
            other = chronicle_in(text, name)
            if not (tables := other.terms().house_tables):
                raise document.fault(Phrase("This campaign has no house tables."))
            document = Document(name, {"system": other.system, **tables})
        return house_tables_in(document, self.chronicle.system)

    async def _open(self) -> None:
        for file in await self.app.host.pick_files(self.app, _("House tables")):
            await self._change(self._read(text_in(file.content, file.name), file.name))

    async def _paste(self) -> None:
        read = partial(self._read, name=_("Pasted text"))
        if text := await take_paste(self.app, _("House tables"), read):
            await self._change(read(text))

    async def _from_device(self) -> None:
        if not (tables := device_tables(self.chronicle.system)):
            raise Refusal(Phrase("This device has no house tables for this rule system."))
        await self._change(tables)

    def _file(self) -> Parcel:
        text = file_text({"system": self.chronicle.system, **self._tables})
        return Parcel(f"{file_stem(self.chronicle.name, 'house-tables')}.yaml", text.encode())
