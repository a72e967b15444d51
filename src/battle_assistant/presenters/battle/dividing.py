"""A player's own choice of the units for a relief force, for waves or for zones."""

from functools import partial

from battle_assistant.armies.summary import traits
from battle_assistant.battle.divisions import Division, Places, Portion
from battle_assistant.battle.panels import Line, notes
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Meter, Page, Panels, Text
from battle_assistant.presenters.patterns import entry
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Plural


class DividingScreen(Presenter[Places]):
    """A broken limit is named and stops nobody, as whole units cannot always meet it."""

    def __init__(self, app: Navigator, division: Division, places: Places) -> None:
        super().__init__(app)
        self._division, self._places = division, places

    def page(self) -> Page:
        division, places = self._division, self._places
        meters = [
            self._meter(at, portion)
            for at, portion in enumerate(division.portions)
            if portion.least or portion.most is not None
        ]
        faults = [Line(fault, tone="warning") for fault in division.faults(places)]
        # One line above the units, so that they do not move away under the finger.
        verdict = notes(None, faults[:1] or [Line(_("All limits are kept."), tone="done")])
        further = [Panels("faults", notes(None, faults[1:]), columns=False)] if faults[1:] else []
        units = [self._unit_button(at) for at in range(len(places))]
        reset = Button(
            "proposal",
            _("As proposed"),
            partial(self._take, division.proposed),
            key="o",
            enabled=places != division.proposed,
        )
        return Page(
            say(division.title),
            subtitle=say(division.player),
            tools=[self.back(_("Cancel"))],
            head=[Group("meters", meters, "row"), Panels("verdict", verdict, columns=False)],
            body=[
                Text("advice", _("Tap a unit to move it."), "aside"),
                Group("units", units, "tiles", 34),
                *further,
            ],
            bar=[reset, self.done_button(partial(self.close, places))],
        )

    def _meter(self, at: int, portion: Portion) -> Meter:
        points, least, most = self._division.points(self._places, at), portion.least, portion.most
        if most is None:
            limit = _("at least {points}", points=least)
        else:
            limit = f"{least}–{most}" if least else _("at most {points}", points=most)
        headline, total = f"{say(portion.label)}: {points}", most or least or 1
        return Meter(
            f"portion-{at + 1}",
            min(points, total),
            total,
            headline,
            headline=headline,
            remark=limit,
            side=self._division.side,
        )

    def _unit_button(self, at: int) -> Button:
        division, place = self._division, self._places[at]
        label, unit = division.army.named[at]
        models = Plural("{count} model", "{count} models", unit.models) if unit.models > 1 else None
        moved = list(self._places)
        moved[at] = (place + 1) % len(division.portions)
        return entry(
            f"unit-{at + 1}",
            division.portions[place].label,
            Joined([models, traits(unit) or None]),
            partial(self._take, tuple(moved)),
            value=f"{say(label)} ({unit.points})",
            chosen=place == 0,
            repeats=True,
        )

    def _take(self, places: Places) -> None:
        self._places = places
