"""All that does not fit, and all that the GM has allowed. Each entry leads to its place."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from battle_assistant.presenters.desk.forms import forms_of
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.parts import Button, Page, Part, Row, Rows
from battle_assistant.presenters.patterns import empty_state, entry
from battle_assistant.season.edits import with_entry
from battle_assistant.season.findings import Finding
from battle_assistant.text.language import _, say
from battle_assistant.wording import Plural


def problems_button(screen: DeskScreen) -> Iterator[Button]:
    """The way to the problems. It tells only their number, as one may give an order away."""
    if count := len(screen.course.misfits):
        label = Plural("{count} entry does not fit", "{count} entries do not fit", count)
        detail = _("It has no effect until you mend or allow it.")
        show = screen.opener(Problems)
        yield entry("problems", label, detail, show, key="p", icon="warning", needs_attention=True)


async def go_to(screen: DeskScreen, finding: Finding) -> None:
    """Opens the screen on which an entry is mended, or else offers to take it out."""
    place, spot = forms_of(screen.editing).place_of(screen.editing, finding), finding.spot
    if place and place.is_there:
        screen.app.open(place)
    elif await confirm(screen.app, _("Take this entry out?"), [finding.message], _("Take out")):
        # Its player or territory is gone, and so is the use of all that is filed under that name.
        spot = replace(spot, listing=None, position=None) if spot.name else spot
        await screen.editing.change(with_entry(screen.chronicle, spot, None), _("Take out"))


class Problems(DeskScreen, kind="problems"):
    @property
    def has_secret(self) -> bool:
        return any(one.is_secret for one in self.course.rounds)

    def content(self) -> Page:
        findings = sorted(self.course.findings(), key=lambda one: not one.is_problem)
        body: list[Part] = [Rows("rows", [*map(self._row, findings)])] if findings else []
        if not self.course.problems:
            body.insert(0, empty_state("fits", _("Everything fits."), "yes"))
        return Page(_("Problems and exceptions"), body=body, bar=[self.done_button()])

    def _row(self, finding: Finding) -> Row:
        number, message = finding.spot.round, say(finding.message)
        when = _("At the start") if number is None else _("Round {round}", round=number)
        show = partial(go_to, self, finding)
        if finding.is_problem:
            return Row(message, when, show, "warning", when)
        group = _("Allowed, or only a warning")
        return Row(message, f"{when} · {group}", show, "ruling", group, when)
