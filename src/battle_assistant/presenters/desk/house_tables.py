"""The house tables that travel with a campaign."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.partial import SetupKeys
from battle_assistant.exchange.chat.round_codes import campaign_document
from battle_assistant.exchange.checking import kind_of
from battle_assistant.exchange.round_report.inbox import text_in
from battle_assistant.files.documents import Document
from battle_assistant.files.writing import file_stem
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.handing import file_button
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import open_button, paste_button, remove_button
from battle_assistant.rulebooks import changed_parts
from battle_assistant.rulebooks.house import house_folder
from battle_assistant.session.campaign_sources import chronicle_in, device_tables, house_tables_in
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal


class HouseTableChoice(DeskScreen):
    @property
    def _tables(self) -> SetupKeys:
        return self.chronicle.terms().house_tables

    def content(self) -> Page:
        advice = _("House tables change prices and tables. They go out with every round.")
        body: list[Part] = [
            Text("told", self._told(), "question"),
            Text("advice", f"{advice} {self.since_when}", "aside"),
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
        chronicle = self.editing.chronicle
        text = file_text({"system": chronicle.system, **self._tables})
        return Parcel(f"{file_stem(chronicle.name, 'house-tables')}.yaml", text.encode())
