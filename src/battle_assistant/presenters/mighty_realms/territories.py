"""All territories as they are now, by owner, with a search."""

from functools import partial

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.mighty_realms.bulletins import shown_worlds
from battle_assistant.presenters.mighty_realms.choosing import Finder, Pick, by_owner_and_name
from battle_assistant.presenters.mighty_realms.dice import Dungeons
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen
from battle_assistant.presenters.mighty_realms.table_import import TableImport
from battle_assistant.presenters.mighty_realms.territory_form import TerritoryForm
from battle_assistant.presenters.parts import Button, Page, Part
from battle_assistant.presenters.patterns import empty_state
from battle_assistant.systems.mighty_realms.season.chronicle import Territory
from battle_assistant.systems.mighty_realms.season.opening import empty_dungeons
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural


class TerritoryList(SeasonScreen, kind="territories"):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._finder = Finder()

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
            head = [self._finder.field()]
            body = [*self._finder.parts(picks, partial(self.opener, TerritoryForm))]
        add = self.opener(TerritoryForm, None, self._finder.group)
        bar = [
            self.link("table", _("From a spreadsheet"), "t", "paste", TableImport),
            Button("add", _("New territory"), add, key="a", kind="main", icon="more"),
        ]
        if empty_dungeons(self.rules, self.chronicle):
            label, roll = _("Roll the dungeons' artefacts"), self.opener(Dungeons)
            body.insert(0, Button("dungeons", label, roll, key="d", icon="roll"))
        title = say(Plural("{count} territory", "{count} territories", len(picks)))
        return Page(title, head=head, body=body, bar=bar)

    def _pick(self, one: Territory) -> Pick:
        river, coast = (
            Phrase("River") if one.river else None,
            Phrase("Coast") if one.coast else None,
        )
        artefact = self.rules.artefact_name(one.artefact) if one.artefact else None
        detail = Joined([self.rules.type_name(one.type), river, coast, artefact], " · ")
        return Pick(one.name, one.name, detail, one.type, one.owner or Phrase("Neutral"))
