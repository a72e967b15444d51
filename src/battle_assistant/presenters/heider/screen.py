"""The desk's screens, as they know a Heider campaign."""

from battle_assistant.presenters.desk.screen import DeskRoundScreen, DeskScreen
from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.reckoning import (
    HeiderCourse,
    HeiderReckoning,
    rules_in,
)


class HeiderScreen(DeskScreen):
    course: HeiderCourse
    chronicle: HeiderChronicle

    @property
    def rules(self) -> HeiderRules:
        return rules_in(self.course)


class RoundScreen(DeskRoundScreen, HeiderScreen):
    reckoning: HeiderReckoning

    @property
    def rules(self) -> HeiderRules:
        return self.reckoning.rules
