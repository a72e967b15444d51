"""All territories as they are now, by owner, with a search."""

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.mighty_realms.bulletins import shown_worlds
from battle_assistant.presenters.mighty_realms.choosing import (
    Pick,
    by_owner_and_name,
    found_by,
    group_buttons,
    list_or_nothing,
    row_of,
    search_field,
)
from battle_assistant.presenters.mighty_realms.dice import Dungeons
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen
from battle_assistant.presenters.mighty_realms.table_import import TableImport
from battle_assistant.presenters.mighty_realms.territory_form import TerritoryForm
from battle_assistant.presenters.parts import Button, Page, Part, Row
from battle_assistant.presenters.patterns import empty_state
from battle_assistant.systems.mighty_realms.season.chronicle import Territory
from battle_assistant.systems.mighty_realms.season.opening import empty_dungeons
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural


class TerritoryList(SeasonScreen, kind="territories"):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._search = ""
        self._owner: str | None = None

    def content(self) -> Page:
        # Before the start, an owner may still be without a realm.
        territories = list(self.chronicle.territories)
        if self.chronicle.rounds:
            territories = list(shown_worlds(self.course)[-1].territories.values())
        picks = [self._pick(one) for one in by_owner_and_name(territories)]
        advice = _("Add the map's territories one by one, or bring them from a spreadsheet.")
        head: list[Part] = []
        body: list[Part] = [empty_state("advice", advice, "campaign")]
        if picks:
            head = [search_field(self._search, self._type)]
            groups = () if self._search else (one.group for one in picks)
            owners = group_buttons(groups, self._owner, self._choose)
            body = [*owners, list_or_nothing(self._rows(picks))]
        bar = [
            Button(
                "table", _("From a spreadsheet"), self.opener(TableImport), key="t", icon="paste"
            ),
            Button("add", _("New territory"), self._add, key="a", kind="main", icon="more"),
        ]
        if empty_dungeons(self.rules, self.chronicle):
            body.insert(
                0,
                Button(
                    "dungeons",
                    _("Roll the dungeons' artefacts"),
                    self.opener(Dungeons),
                    key="d",
                    icon="roll",
                ),
            )
        title = say(Plural("{count} territory", "{count} territories", len(picks)))
        return Page(title, head=head, body=body, bar=bar)

    def _pick(self, one: Territory) -> Pick:
        detail = Joined(
            [
                self.rules.type_name(one.type),
                Phrase("River") if one.river else None,
                Phrase("Coast") if one.coast else None,
                self.rules.artefact_name(one.artefact) if one.artefact else None,
            ],
            " · ",
        )
        return Pick(one.name, one.name, detail, one.type, one.owner or Phrase("Neutral"))

    def _rows(self, picks: list[Pick]) -> list[Row]:
        return [
            row_of(one, self.opener(TerritoryForm, one.id))
            for one in picks
            if self._owner in (None, say(one.group))
            and found_by(self._search, one.name, one.detail, one.group)
        ]

    def _type(self, text: str) -> None:
        self._search, self._owner = text, None

    def _choose(self, owner: str | None) -> None:
        self._search, self._owner = "", owner

    def _add(self) -> None:
        self.app.open(TerritoryForm(self.editing, None, self._owner))
