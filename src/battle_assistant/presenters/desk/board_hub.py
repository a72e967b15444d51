"""The first screen of a campaign that is played on a board until one side has won."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import forms_of
from battle_assistant.presenters.desk.hub import Hub, Work
from battle_assistant.presenters.desk.map_view import MapView
from battle_assistant.presenters.desk.painting import Painter
from battle_assistant.presenters.desk.posters import share_button
from battle_assistant.presenters.desk.rounds import RoundList
from battle_assistant.presenters.parts import Button, Part, Strip, Text
from battle_assistant.presenters.patterns import as_main
from battle_assistant.text.language import _
from battle_assistant.wording import Wording


class BoardHub(Hub):
    """A hub with a board: its preparation, its rounds and its end.

    Each kind of campaign says how it is prepared, what a round asks for, and who has won.
    """

    view: type[MapView] = MapView
    painter: type[Painter]

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.map = self.view(self)

    def preparation(self) -> tuple[Strip | None, Work]:
        raise NotImplementedError

    def round_stage(self, reckoning: Any) -> tuple[Wording, Strip | None, Work]:
        raise NotImplementedError

    def verdict(self, world: Any) -> Wording:
        """Says who has won, once the rules have ended the campaign."""
        raise NotImplementedError

    def own_places(self) -> Iterable[Button]:
        return ()

    def arranged(self, now: Sequence[Part], places: Part) -> Sequence[Part]:
        return [self.map.beside(now, places)] if self.editing.chronicle.map else [*now, places]

    def notices(self) -> Iterator[Part]:
        # Before the first round, the next step mends what does not fit.
        if self.chronicle.rounds:
            yield from super().notices()
        if self.course.is_held_up:
            waiting = _("A correction has opened this round again. The later rounds wait for it.")
            yield Text("held-up", waiting, "label", icon="warning")

    def stage(self) -> tuple[Wording, Strip | None, Work]:
        course = self.course
        if not course.rounds:
            return _("Prepare the campaign"), *self.preparation()
        if course.open_round:
            return self.round_stage(course.open_round)
        return self.round_name(course.rounds[-1].number), None, self._between_rounds()

    def _between_rounds(self) -> Work:
        course, number = self.course, self.course.rounds[-1].number
        if not course.is_over_after(number):
            return Work(_("After round {round}", round=number), "", [], self.begin_button())
        share = as_main(share_button(self, number, _("Share the map"), key="n"))
        if course.season.is_over(course.world()):
            return Work(self.verdict(course.world()), "", [], share)
        return Work(_("The last round is played"), "", [], share, [self.one_more_button()])

    def places(self) -> Iterator[Button]:
        yield from self.own_places()
        if rounds := self.course.rounds:
            whole_round = forms_of(self.editing).whole_round
            yield self.link("round", _("This round"), "d", "list", whole_round, rounds[-1].number)
            yield self.link("rounds", _("All rounds"), "l", "rounds", RoundList)
        if self.editing.chronicle.map:
            yield self.link("edit-map", _("Edit the map"), "k", "correct", self.painter)
