"""The house tables that travel with a campaign."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.exchange.chat.round_codes import campaign_document
from battle_assistant.exchange.checking import kind_of
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.exchange.round_report.inbox import text_in
from battle_assistant.files.documents import Document
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.handing import hand_over
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import open_button, paste_button
from battle_assistant.rulebooks import changed_parts
from battle_assistant.rulebooks.house import house_folder
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.season.edits import changed, with_house_tables
from battle_assistant.session.campaign_sources import (
    chronicle_in,
    playable_chronicle,
    with_device_tables,
)
from battle_assistant.systems.mighty_realms.season.prices import rules_of
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Refusal


def tables_told(chronicle: Chronicle) -> str:
    if not chronicle.house_tables:
        return _("This campaign has no house tables.")
    parts = changed_parts(rules_of(chronicle)) or list(chronicle.house_tables)
    return _("The house tables change: {parts}.", parts=Joined(parts))


class HouseTableChoice(DeskScreen):
    def page(self) -> Page:
        chronicle = self.editing.chronicle
        advice = _("House tables change prices and tables. They go out with every round.")
        return self.framed(
            _("House tables"),
            [
                Text("told", tables_told(chronicle), "question"),
                Text("advice", advice, "aside"),
                Group("ways", list(self._ways()), "tiles", 25),
            ],
            [self.done_button()],
        )

    def _ways(self) -> Iterator[Part]:
        yield open_button(self._open)
        yield paste_button(self._paste)
        if house_folder().is_dir():
            yield Button(
                "device", _("Take this device's"), self._from_device, key="d", icon="system"
            )
        if self.editing.chronicle.house_tables:
            errand = Errand("hand-over", self._file)
            yield Button("export", _("Export"), self._export, key="e", icon="share", errand=errand)
            yield Button("remove", _("Remove"), self._remove, key="x", icon="delete")

    def _change(self, chronicle: Chronicle) -> None:
        self.editing.change(playable_chronicle(chronicle), Phrase("House tables changed"))

    def _take(self, text: str, name: str) -> None:
        document = campaign_document(text, name)
        if kind_of(document) in ("campaign", "season"):
            other = chronicle_in(text, name)
            if not other.house_tables:
                raise document.fault(Phrase("This campaign has no house tables."))
            document = Document(name, {"system": other.system, **other.house_tables})
        self._change(with_house_tables(self.editing.chronicle, document))

    async def _open(self) -> None:
        for file in await self.app.host.pick_files(self.app, _("House tables")):
            self._take(text_in(file.content, file.name), file.name)

    async def _paste(self) -> None:
        await take_paste(self.app, _("House tables"), partial(self._take, name=_("Pasted text")))

    def _from_device(self) -> None:
        chronicle = self.editing.chronicle
        if (taken := with_device_tables(chronicle)) is chronicle:
            raise Refusal(Phrase("This device has no house tables for this rule system."))
        self._change(taken)

    def _remove(self) -> None:
        self._change(changed(self.editing.chronicle, house_tables={}))

    def _file(self) -> Parcel:
        chronicle = self.editing.chronicle
        text = file_text({"system": chronicle.system, **chronicle.house_tables})
        return Parcel(f"{file_stem(chronicle.name, 'house-tables')}.yaml", text.encode())

    async def _export(self) -> None:
        await hand_over(self.app, self._file())
