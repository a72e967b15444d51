"""The group's own deployment zones, which go out with every round."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.panels import Schematic
from battle_assistant.battle.questions import Choice, Number, Option
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.season.prices import rules_of
from battle_assistant.season.zones import PARTS, box_of, new_zone, with_figure, with_zones
from battle_assistant.systems.mighty_realms.layout import area_of, own_zones, suggested_zones
from battle_assistant.systems.mighty_realms.pack import MOST_ZONES, RealmsPack
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase


def _pack(editing: Editing) -> RealmsPack:
    pack = rules_of(editing.chronicle).pack
    assert isinstance(pack, RealmsPack), "only Mighty Realms has zones"
    return pack


class DeploymentZones(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        # Faulty house tables are refused here, where that becomes a notice.
        _pack(editing)

    def page(self) -> Page:
        pack = _pack(self.editing)
        scenarios = [
            Button(
                f"scenario-{key}",
                say(scenario.name),
                partial(self._edit, key),
                kind="option",
                detail=_("Your own") if key in pack.zones else "",
                arrow="on",
            )
            for key, scenario in pack.scenarios.items()
        ]
        lead = _(
            "The rules' diagrams are missing, so the app suggests a layout. "
            "Choose a scenario to set your group's own."
        )
        return self.framed(
            _("Deployment zones"), [Text("lead", lead), Group("scenarios", scenarios, "tiles", 30)]
        )

    def _edit(self, key: str) -> None:
        self.app.open(ZonesOfScenario(self.editing, key))


class ZonesOfScenario(Presenter[None]):
    """Changes a draft, which is one step of the campaign when it is saved."""

    def __init__(self, editing: Editing, key: str) -> None:
        super().__init__(editing.app)
        self._editing, self._key, self._pack = editing, key, _pack(editing)
        self._suggested = list(suggested_zones(self._pack, key))
        self._zones = list(own_zones(self._pack, key) or self._suggested)
        self._at = next(iter(self._movable()), None)

    def _movable(self) -> list[int]:
        return [at for at, zone in enumerate(self._zones) if not zone.edge]

    def page(self) -> Page:
        areas = [area_of(zone, None) for zone in self._zones]
        drawing = Panels("drawing", [Schematic(None, areas)] if areas else [], columns=False)
        halves = [Group("table", [drawing]), Group("zone", list(self._controls()))]
        return Page(
            say(self._pack.scenarios[self._key].name),
            subtitle=_("Deployment zones"),
            tools=[self.back()],
            body=[Group("editor", halves, "halves")],
            bar=[
                Button("suggested", _("Back to the suggestion"), self._start_again, key="v"),
                Button("next", _("Save"), self._save, key="n", kind="main"),
            ],
        )

    def _controls(self) -> Iterator[Part]:
        movable = self._movable()
        if self._at is not None:
            options = [
                Option(str(at), Phrase("{number}. {zone}", number=number, zone=self._name(at)))
                for number, at in enumerate(movable, start=1)
            ]
            choice = Choice("zone", Phrase("Zone to change"), options)
            yield control(self.app, choice, str(self._at), self._choose)
            yield Text("unit", _("The table is 12 parts wide and 12 parts deep."), "aside")
            box = box_of(self._zones[self._at])
            fields = [
                Number("left", Phrase("From the left"), 0, PARTS - 1),
                Number("top", Phrase("From the top"), 0, PARTS - 1),
                Number("width", Phrase("Width"), 1, PARTS),
                Number("depth", Phrase("Depth"), 1, PARTS),
            ]
            for at, field in enumerate(fields):
                yield control(self.app, field, box[at], partial(self._set, at))
        more = [
            Button(
                f"add-{side}",
                _("New zone: {side}", side=side_name(side)),
                partial(self._add, side),
                side=side,
                enabled=len(self._zones) < MOST_ZONES,
            )
            for side in SIDES
        ]
        remove = Button("remove", _("Remove this zone"), self._remove, enabled=len(movable) > 1)
        yield Group("more", [*more, remove], "tiles", 22)

    def _name(self, at: int) -> str:
        return say(area_of(self._zones[at], None).label)

    def _choose(self, at: str) -> None:
        self._at = int(at)

    def _set(self, figure: int, value: int) -> None:
        assert self._at is not None
        self._zones[self._at] = with_figure(self._zones[self._at], figure, value)

    def _add(self, side: Side) -> None:
        self._zones.append(new_zone(side))
        self._at = len(self._zones) - 1

    def _remove(self) -> None:
        assert self._at is not None
        del self._zones[self._at]
        self._at = self._movable()[0]

    def _start_again(self) -> None:
        self._zones = list(self._suggested)
        self._at = next(iter(self._movable()), None)

    def _save(self) -> None:
        key, pack = self._key, self._pack
        words = Phrase("Zones of {scenario} changed", scenario=pack.scenarios[key].name)
        self._editing.change(with_zones(self._editing.chronicle, pack, key, self._zones), words)
        self.close()
