"""Territories from a spreadsheet. The text stays in its box until every line is in order."""

from collections.abc import Iterator

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.exchange.round_report.inbox import text_in
from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.mighty_realms.realm_form import RealmForm
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen, main_button
from battle_assistant.presenters.parts import Page, Panels, Part, Text, TextField
from battle_assistant.presenters.patterns import open_button, paste_button
from battle_assistant.season.chronicle import Territory
from battle_assistant.season.edits import with_territories
from battle_assistant.systems.mighty_realms.season.founding import owners_without_realm
from battle_assistant.systems.mighty_realms.season.territory_table import Pasted, read_territories
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Plural, Refusal, Wording

_LONGEST_QUOTE = 60


class TableImport(SeasonScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._text = ""
        self._read: tuple[object, Pasted] = (None, Pasted())

    @property
    def _pasted(self) -> Pasted:
        """Read anew only when the text or the season has changed."""
        source = (self._text, self.chronicle)
        if self._read[0] != source:
            try:
                pasted = read_territories(self._text, _("Table"), self.chronicle, self.rules)
            except FileFault as fault:
                pasted = Pasted(faults=[fault] if self._text.strip() else [])
            self._read = (source, pasted)
        return self._read[1]

    def content(self) -> Page:
        pasted = self._pasted
        advice = _(
            "Copy the cells in your spreadsheet, or open it as a CSV file. It needs the columns "
            "Name and Type, and may have Owner, River, Coast, Wooded, Artefact and Neighbours."
        )
        box = TextField("table", self._text, self._type, label=_("Table"), has_lines=True)
        bar = [
            paste_button(self._paste),
            open_button(self._open),
        ]
        if pasted.territories and not pasted.faults:
            count = len(pasted.territories)
            label = Plural("Take {count} territory", "Take {count} territories", count)
            bar.append(main_button(label, self._take))
        body = [Text("advice", advice, "aside"), box, *self._verdict(pasted)]
        return Page(_("From a spreadsheet"), body=body, bar=bar)

    def _verdict(self, pasted: Pasted) -> Iterator[Part]:
        if pasted.faults:
            rows = self._text.splitlines()
            lines = [self._fault_line(one, rows) for one in pasted.faults]
            yield Panels("faults", [Notes(_("Mend these lines in the box"), lines)], columns=False)
            return
        known = {one.name for one in self.chronicle.territories}
        listed: list[tuple[Wording, list[str]]] = [
            (Phrase("New"), [one.name for one in pasted.territories if one.name not in known]),
            (Phrase("Changed"), [one.name for one in pasted.territories if one.name in known]),
            (Phrase("Realms to add next"), pasted.new_owners),
            (Phrase("Columns left out"), pasted.ignored_columns),
        ]
        if lines := [Line(Joined(names), label) for label, names in listed if names]:
            yield Panels("found", [Notes(None, lines, folds="lines")], columns=False)

    def _fault_line(self, fault: FileFault, rows: list[str]) -> Line:
        """With the line's own words, as a box has no line numbers."""
        if not fault.line or fault.line > len(rows):
            return Line(fault.cause, tone="warning")
        quote = " ".join(rows[fault.line - 1].split())[:_LONGEST_QUOTE]
        return Line(
            fault.cause, Phrase("Line {line} ({quote})", line=fault.line, quote=quote), "warning"
        )

    def _type(self, text: str) -> None:
        self._text = text

    async def _paste(self) -> None:
        self._text = await self.app.host.paste(self.app, _("From a spreadsheet")) or self._text

    async def _open(self) -> None:
        for picked in await self.app.host.pick_files(self.app, _("From a spreadsheet")):
            if picked.content.startswith(b"PK\x03\x04"):
                raise Refusal(Phrase("Save the spreadsheet as a CSV file, or copy its cells."))
            self._text = text_in(picked.content, picked.name)

    def _merged(self) -> Iterator[Territory]:
        """What the table has no column for stays as it was, such as a rolled artefact."""
        known = {one.name: one for one in self.chronicle.territories}
        for one in self._pasted.territories:
            given = {key: getattr(one, key) for key in self._pasted.columns}
            yield known.get(one.name, one).model_copy(update=given)

    def _take(self) -> None:
        count = Plural("{count} territory", "{count} territories", len(self._pasted.territories))
        self.editing.change(with_territories(self.chronicle, self._merged()), count)
        if owners := owners_without_realm(self.chronicle):
            self.app.switch_to(RealmForm(self.editing, owners[0]))
            self.app.tell(_("The table is in. Now give each of its owners a realm."))
        else:
            self.close()
