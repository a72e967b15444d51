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
    @property
    def course(self) -> HeiderCourse:
        return self.editing.campaign.course

    @property
    def chronicle(self) -> HeiderChronicle:
        chronicle: HeiderChronicle = self.editing.chronicle
        return chronicle

    @property
    def rules(self) -> HeiderRules:
        return rules_in(self.course)


class RoundScreen(DeskRoundScreen, HeiderScreen):
    @property
    def reckoning(self) -> HeiderReckoning:
        return self.course.round(self.number)

    @property
    def rules(self) -> HeiderRules:
        return self.reckoning.rules
