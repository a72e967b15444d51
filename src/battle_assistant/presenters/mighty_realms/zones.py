"""The group's own deployment zones, which go out with every round."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.ground import PARTS
from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.panels import Schematic
from battle_assistant.battle.questions import Choice, Number, Option
from battle_assistant.files.documents import parse_document
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.zone_draft import ZoneDraft
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase


def _pack(editing: Editing) -> RealmsPack:
    pack = editing.battle_rules.pack
    assert isinstance(pack, RealmsPack)
    return pack


class DeploymentZones(DeskScreen):
    def content(self) -> Page:
        pack = _pack(self.editing)
        scenarios = []
        for key, scenario in pack.scenarios.items():
            whose = _("Your own") if key in pack.zones else ""
            edit = self.opener(ZonesOfScenario, key)
            scenarios.append(entry(f"scenario-{key}", scenario.name, whose, edit, arrow="on"))
        lead = _(
            "The rules' diagrams are missing, so the app suggests a layout. "
            "Choose a scenario to set your group's own."
        )
        return Page(
            _("Deployment zones"),
            body=[Text("lead", lead), Group("scenarios", scenarios, "tiles", 30)],
        )


class ZonesOfScenario(Presenter[None]):
    """Changes a draft, which is one step of the campaign when it is saved."""

    def __init__(self, editing: Editing, key: str) -> None:
        super().__init__(editing.app)
        self._editing, self._draft = editing, ZoneDraft(_pack(editing), key)
        self._at = next(iter(self._draft.movable), None)

    def page(self) -> Page:
        areas = self._draft.areas
        drawing = Panels("drawing", [Schematic(None, areas)] if areas else [], columns=False)
        halves = [Group("table", [drawing]), Group("zone", list(self._controls()))]
        return Page(
            say(self._draft.name),
            subtitle=_("Deployment zones"),
            body=[Group("editor", halves, "halves")],
            bar=[
                Button("suggested", _("Back to the suggestion"), self._start_again, key="v"),
                main_button(_("Save"), self._save),
            ],
        )

    def _controls(self) -> Iterator[Part]:
        movable, areas = self._draft.movable, self._draft.areas
        if self._at is not None:
            options = [
                Option(str(at), Phrase("{number}. {zone}", number=number, zone=areas[at].label))
                for number, at in enumerate(movable, start=1)
            ]
            choice = Choice("zone", Phrase("Zone to change"), options)
            yield control(self.app, choice, str(self._at), self._choose)
            yield Text("unit", _("The table is 12 parts wide and 12 parts deep."), "aside")
            box = self._draft.box(self._at)
            fields = [
                Number("left", Phrase("From the left"), 0, PARTS - 1),
                Number("top", Phrase("From the top"), 0, PARTS - 1),
                Number("width", Phrase("Width"), 1, PARTS),
                Number("depth", Phrase("Depth"), 1, PARTS),
            ]
            for at, field in enumerate(fields):
                yield control(self.app, field, box[at], partial(self._draft.set, self._at, at))
        more, has_room = [], self._draft.has_room
        for side in SIDES:
            label, add = _("New zone: {side}", side=side_name(side)), partial(self._add, side)
            more.append(Button(f"add-{side}", label, add, side=side, enabled=has_room))
        remove = Button(
            "remove", _("Remove this zone"), self._remove, enabled=len(movable) > 1, removes=True
        )
        yield Group("more", [*more, remove], "tiles", 22)

    def _choose(self, at: str) -> None:
        self._at = int(at)

    def _add(self, side: Side) -> None:
        self._draft.add(side)
        self._at = self._draft.movable[-1]

    def _remove(self) -> None:
        assert self._at is not None
        self._draft.remove(self._at)
        self._at = self._draft.movable[0]

    def _start_again(self) -> None:
        self._draft.start_again()
        self._at = next(iter(self._draft.movable), None)

    async def _save(self) -> None:
        words = Phrase("Zones of {scenario} changed", scenario=self._draft.name)
        tables = self._draft.laid_over(self._editing.chronicle.terms().house_tables)
        # As text, like any table from a file, so that an export comes back as the same campaign.
        tables = dict(parse_document(file_text(tables), "").mapping) if tables else {}
        await self._editing.change_term("house_tables", tables, words)
        self.close()
