"""The desk's screens, as they know a Mighty Realms season."""

from collections.abc import Collection
from functools import partial

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskRoundScreen, DeskScreen
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.patterns import main_button
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse, RealmsReckoning
from battle_assistant.text.language import _


class SeasonScreen(DeskScreen):
    @property
    def course(self) -> RealmsCourse:
        return self.editing.campaign.course

    @property
    def chronicle(self) -> RealmsChronicle:
        chronicle: RealmsChronicle = self.editing.chronicle
        return chronicle

    @property
    def rules(self) -> RealmRules:
        return RealmRules.of(self.course.rules(self.chronicle.latest_round))

    @property
    def shown_round(self) -> int | None:
        """The round whose map belongs to this screen. None before the first."""
        return self.chronicle.latest_round if self.chronicle.rounds else None


class RoundScreen(DeskRoundScreen, SeasonScreen):
    @property
    def reckoning(self) -> RealmsReckoning:
        return self.course.round(self.number)

    @property
    def rules(self) -> RealmRules:
        return self.reckoning.rules

    @property
    def shown_round(self) -> int:
        return self.number


class NamedScreen(RoundScreen):
    """A screen about what a round files under the name of one player or territory."""

    def __init__(self, editing: Editing, number: int, name: str) -> None:
        super().__init__(editing, number, name)
        self.name = name

    def names(self) -> Collection[str]:
        """All that have such a screen in this round."""
        raise NotImplementedError

    @property
    def is_there(self) -> bool:
        return super().is_there and self.name in self.names()

    def on_to(self, waiting: Collection[str]) -> Button:
        """Leads to the same screen for the next player who is waiting, or else out."""
        if final := self.editing.final_button():
            return final
        names = [*self.names()]
        if not (later := [one for one in names[names.index(self.name) + 1 :] if one in waiting]):
            return self.done_button()
        following = type(self)(self.editing, self.number, later[0])
        label = _("On to {player}", player=later[0])
        return main_button(label, partial(self.app.switch_to, following))
