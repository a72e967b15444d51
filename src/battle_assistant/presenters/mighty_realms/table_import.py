"""Territories from a spreadsheet: the text, what the GM says about it, and a preview."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Choice, Flag, Option, Several, options_of
from battle_assistant.files.cells import read_rows
from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import text_in
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.mighty_realms.realm_form import RealmForm
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.parts import Group, Page, Panels, Part, Table, Text, TextField
from battle_assistant.presenters.patterns import (
    CARD_WIDTH,
    entry,
    main_button,
    open_button,
    paste_button,
)
from battle_assistant.spelling import did_you_mean, printable, quoted
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.founding import (
    owners_without_realm,
)
from battle_assistant.systems.mighty_realms.season.map_edits import with_table
from battle_assistant.systems.mighty_realms.season.territory_table import (
    IMPASSABLE,
    MOST_FAULTS,
    MOST_ROWS,
    Pasted,
    Told,
    read_territories,
)
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Refusal, Wording

_LONGEST_QUOTE = 60
_MOST_SHOWN = 200
_LABELS = {
    "name": Phrase("Name"),
    "type": Phrase("Kind of territory"),
    "owner": Phrase("Owner"),
    "river": Phrase("River"),
    "coast": Phrase("Coast"),
    "fully_wooded": Phrase("Fully wooded"),
    "artefact": Phrase("Artefact"),
    "neighbours": Phrase("Neighbours"),
    "at": Phrase("Cell"),
}


class TableImport(RealmsScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._text, self._told = "", Told()
        self._shows_box, self._shows_columns = True, False

    @property
    def _pasted(self) -> Pasted:
        return self.remembered("pasted", (self._text, self._told, self.chronicle), self._read)

    def _read(self) -> Pasted:
        try:
            rows = read_rows(self._text, _("Table"), MOST_ROWS + 1)
            return read_territories(rows, self._told, self.chronicle, self.rules)
        except FileFault as fault:
            return Pasted(faults=[(fault.line or 0, Refusal(fault.cause))])
        except Refusal as refusal:
            return Pasted(faults=[(0, refusal)] if self._text.strip() else [])

    def content(self) -> Page:
        pasted = self._pasted
        advice = _(
            "Copy the cells in your spreadsheet, or open it as a CSV file. It needs the columns "
            "Name and Type, and may have Owner, River, Coast, Wooded, Artefact and Neighbours."
        )
        box = TextField("table", self._text, self._type, label=_("Table"), has_lines=True)
        bar = [paste_button(self._paste), open_button(self._open)]
        if pasted.territories and not pasted.faults and None not in pasted.unknown_types.values():
            count = len(pasted.territories)
            label = Plural("Take {count} territory", "Take {count} territories", count)
            bar.append(main_button(label, self._take))
        shows_box = self._shows_box or pasted.faults or not pasted.titles
        body: list[Part] = [Text("advice", advice, "aside"), box] if shows_box else []
        body += self._warnings(pasted)
        body += [*self._questions(pasted), *self._preview(pasted)] if pasted.titles else []
        return Page(_("From a spreadsheet"), body=body, bar=bar)

    def _warnings(self, pasted: Pasted) -> Iterator[Part]:
        rows = self._text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        lines = [Line(one, tone="warning") for one in pasted.merged.values()][:MOST_FAULTS]
        for line, fault in pasted.faults:
            # With the line's own words, as a box has no line numbers.
            quote = " ".join(printable(rows[line - 1]).split())[:_LONGEST_QUOTE]
            where = Phrase("Line {line} ({quote})", line=line, quote=quote) if line else None
            column = _LABELS.get(str(fault.place[0])) if fault.place else None
            lines.append(Line(Joined([column, fault.reason], ": "), where, "warning"))
        if lines:
            title = _("Mend these lines in the box") if pasted.faults else None
            yield Panels("faults", [Notes(title, lines)], columns=False)

    def _questions(self, pasted: Pasted) -> Iterator[Part]:
        kinds = options_of(self.rules.pack.territories)
        known = [word for one in kinds for word in one.spellings]
        kinds.insert(0, Option(IMPASSABLE, Phrase("Impassable, no territory"), icon="locked"))
        fields = []
        for at, (word, meaning) in enumerate([*pasted.unknown_types.items()][:MOST_FAULTS]):
            label = Phrase("What is {word}?", word=quoted(word))
            choice = Choice(f"type-{at}", label, kinds, help=did_you_mean(word, known))
            fields.append(control(self.app, choice, meaning, partial(self._explain, word)))
        if owners := pasted.is_nobody:
            options = [Option(one, printable(one)[:_LONGEST_QUOTE]) for one in owners]
            several = Several("nobody", Phrase("Owners that mean nobody"), options[:_MOST_SHOWN])
            fields.append(control(self.app, several, [*filter(owners.get, owners)], self._unown))
        if pasted.has_strays:
            flag = Flag("strays", Phrase("Leave out neighbours that are not on the map"))
            drop = partial(self._tell, "drops_strays")
            fields.append(control(self.app, flag, self._told.drops_strays, drop))
        if not (shows_columns := self._shows_columns or pasted.open_columns):
            show = partial(setattr, self, "_shows_columns", True)
            fields.append(entry("choose", _("Choose the columns"), "", show, key="c"))
        if not (self._shows_box or pasted.faults):
            show = partial(setattr, self, "_shows_box", True)
            fields.append(entry("edit", _("Edit the text"), "", show, key="e"))
        yield from [Group("questions", fields, "tiles", CARD_WIDTH)] if fields else []
        if shows_columns:
            yield Text("columns-label", _("Which column is which?"), "label")
            yield Group("columns", [*self._columns(pasted)], "tiles", CARD_WIDTH)

    def _columns(self, pasted: Pasted) -> Iterator[Part]:
        titles = (printable(one)[:_LONGEST_QUOTE] for one in pasted.titles[:_MOST_SHOWN])
        options = [Option(str(at), one or f"({at + 1})") for at, one in enumerate(titles)]
        options.append(Option("", Phrase("No column")))
        for key, label in _LABELS.items():
            value = None if key in pasted.open_columns else str(pasted.columns.get(key, ""))
            choice = Choice(f"column-{key}", label, options)
            yield control(self.app, choice, value, partial(self._assign, key))
        flag = Flag("headings", Phrase("The table has headings"))
        yield control(self.app, flag, pasted.has_headings, partial(self._tell, "has_headings"))

    def _preview(self, pasted: Pasted) -> Iterator[Part]:
        if not pasted.territories:
            return
        known, taken = {one.name for one in self.chronicle.territories}, pasted.territories
        players = {None, *(one.player for one in self.chronicle.realms)}
        unread = (one for at, one in enumerate(pasted.titles) if at not in pasted.columns.values())
        listed: list[tuple[Wording, Iterable[str | None]]] = [
            (Phrase("Changed"), [one.name for one in taken if one.name in known]),
            (Phrase("Realms to add next"), [o.owner for o in taken if o.owner not in players]),
            (Phrase("Impassable, no territory"), reversed(pasted.impassable.values())),
            (Phrase("Columns left out"), unread),
        ]
        lines = [Line(Joined(dict.fromkeys(names)), label) for label, names in listed]
        if lines := [one for one in lines if one.text]:
            yield Panels("found", [Notes(None, lines, folds="lines")], columns=False)
        columns = [say(_LABELS[key]) for key in pasted.columns]
        rows = [
            [say(self._cell(one, key)) for key in pasted.columns] for one in taken[:_MOST_SHOWN]
        ]
        title = _("Preview: {shown} of {count}", shown=len(rows), count=len(taken))
        yield Table("preview", title, columns, rows, [" · ".join(filter(None, o)) for o in rows])

    def _cell(self, territory: MapTerritory, key: str) -> Wording:
        match key, getattr(territory, key):
            case "type", kind:
                return self.rules.type_name(kind)
            case "artefact", artefact:
                return self.rules.artefact_name(artefact) if artefact else ""
            case "neighbours", names:
                return Joined(names)
            case _, bool(is_ticked):
                return _LABELS[key] if is_ticked else ""
        return getattr(territory, key) or (Phrase("Neutral") if key == "owner" else "")

    def _tell(self, key: str, value: Any) -> None:
        self._told = replace(self._told, **{key: value})

    def _assign(self, key: str, column: str) -> None:
        self._shows_columns = True
        self._tell("columns", {**self._told.columns, key: int(column) if column else None})

    def _explain(self, word: str, meaning: str) -> None:
        self._tell("types", {**self._told.types, word: meaning})

    def _unown(self, nobody: list[str]) -> None:
        self._tell("is_nobody", {one: one in nobody for one in self._pasted.is_nobody})

    def _type(self, text: str) -> None:
        titles, self._text, self._shows_box = self._pasted.titles, text, True
        if self._pasted.titles != titles:
            # The GM's columns were those of another table.
            self._told = replace(self._told, has_headings=None, columns={})

    def _bring(self, text: str) -> None:
        """Takes a pasted or opened text, and gives the box's room to the preview."""
        self._type(text)
        self._shows_box = self._shows_columns = False

    async def _paste(self) -> None:
        self._bring(await self.app.host.paste(self.app, _("From a spreadsheet")) or self._text)

    async def _open(self) -> None:
        for picked in await self.app.host.pick_files(self.app, _("From a spreadsheet")):
            if picked.content.startswith(b"PK\x03\x04"):
                raise Refusal(Phrase("Save the spreadsheet as a CSV file, or copy its cells."))
            self._bring(text_in(picked.content, picked.name))

    def _merged(self) -> Iterator[MapTerritory]:
        """The table's territories. What it has no column for stays as it was."""
        known = {one.name: one for one in self.chronicle.territories}
        for one in self._pasted.territories:
            given = {key: getattr(one, key) for key in self._pasted.columns}
            yield known.get(one.name, one).model_copy(update=given)

    async def _take(self) -> None:
        count = Plural("{count} territory", "{count} territories", len(self._pasted.territories))
        await self.editing.change(with_table(self.chronicle, self._merged()), count)
        if owners := owners_without_realm(self.chronicle):
            self.app.switch_to(RealmForm(self.editing, owners[0]))
            self.app.tell(_("The table is in. Now give each of its owners a realm."))
        else:
            self.close()
