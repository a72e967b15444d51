"""All that does not fit, and all that the GM has allowed. Each entry leads to its place."""

from collections.abc import Callable, Iterator
from functools import partial

from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.mighty_realms.builds import RealmBuilds
from battle_assistant.presenters.mighty_realms.choosing import Pick, row_of
from battle_assistant.presenters.mighty_realms.dealings import Dealings
from battle_assistant.presenters.mighty_realms.dice import Dungeons, Expeditions
from battle_assistant.presenters.mighty_realms.leaving import Leaving
from battle_assistant.presenters.mighty_realms.orders import RealmOrders
from battle_assistant.presenters.mighty_realms.outcomes import OutcomeEditor
from battle_assistant.presenters.mighty_realms.realm_form import RealmForm
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen, entry
from battle_assistant.presenters.mighty_realms.territory_form import TerritoryForm
from battle_assistant.presenters.parts import Button, Page, Part, Rows
from battle_assistant.presenters.patterns import empty_state
from battle_assistant.season.edits import without_entries
from battle_assistant.season.findings import Finding
from battle_assistant.systems.mighty_realms.season.opening import empty_dungeons
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Plural


def problems_button(screen: SeasonScreen) -> Iterator[Button]:
    """Only their number, as a problem may tell of a secret order."""
    if count := len(screen.course.problems):
        label = Plural("{count} entry does not fit", "{count} entries do not fit", count)
        detail = _("It has no effect until you mend or allow it.")
        show = screen.opener(Problems)
        yield entry("problems", label, detail, show, key="p", icon="warning", needs_attention=True)


class Problems(SeasonScreen, kind="problems"):
    @property
    def has_secret(self) -> bool:
        return any(one.is_secret for one in self.course.rounds)

    def content(self) -> Page:
        findings = sorted(self.course.findings(), key=lambda one: not one.is_problem)
        rows = [row_of(self._pick(one), partial(self._go_to, one)) for one in findings]
        body: list[Part] = [Rows("rows", rows)] if rows else []
        if not self.course.problems:
            body.insert(0, empty_state("fits", _("Everything fits."), "yes"))
        return Page(_("Problems and exceptions"), body=body, bar=[self.done_button()])

    def _pick(self, finding: Finding) -> Pick:
        number = finding.spot.round
        when = _("Realms and territories") if number is None else _("Round {round}", round=number)
        if finding.is_problem:
            return Pick("", finding.message, "", "warning", when)
        return Pick("", finding.message, when, "ruling", Phrase("Allowed, or only a warning"))

    async def _go_to(self, finding: Finding) -> None:
        if (screen := self._place_of(finding)).is_there:
            self.app.open(screen)
        # Its realm or territory is gone, so there is no page for it.
        elif await confirm(self.app, _("Take this entry out?"), [finding.message], _("Take out")):
            self.editing.change(without_entries(self.chronicle, finding.spot), _("Take out"))

    def _place_of(self, finding: Finding) -> SeasonScreen:
        spot, editing, chronicle = finding.spot, self.editing, self.chronicle
        number, name, position = spot.round or 0, spot.name or "", spot.position or 0
        lacks_artefact = spot.part == "expeditions" and finding.fault.kind == "artefact"
        if lacks_artefact and empty_dungeons(self.rules, chronicle):
            return Dungeons(editing)
        places: dict[str, Callable[[], SeasonScreen]] = {
            "realms": lambda: RealmForm(editing, chronicle.realms[position].player),
            "territories": lambda: TerritoryForm(editing, chronicle.territories[position].name),
            "orders": lambda: RealmOrders(editing, number, name),
            "outcomes": lambda: OutcomeEditor(editing, number, name),
            "expeditions": lambda: Expeditions(editing, number),
            "upgrades": lambda: RealmBuilds(editing, number, name),
            "steps": lambda: RealmBuilds(editing, number, name),
            "drop_outs": lambda: Leaving(
                editing, number, chronicle.round(number).drop_outs[position].player
            ),
        }
        return places[spot.part]() if spot.part in places else Dealings(editing, number)
