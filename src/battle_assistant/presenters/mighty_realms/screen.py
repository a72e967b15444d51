"""The desk's screens, as they know a Mighty Realms season."""

from functools import partial

from battle_assistant.presenters.desk.screen import DeskNamedScreen, DeskRoundScreen, DeskScreen
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.reckoning import (
    RealmsCourse,
    RealmsReckoning,
    reckon,
)


class RealmsScreen(DeskScreen):
    chronicle: RealmsChronicle

    @property
    def course(self) -> RealmsCourse:
        return self.editing.campaign.course

    @property
    def rules(self) -> RealmRules:
        return RealmRules.of(self.course.rules(self.chronicle.latest_round))

    @property
    def shown_round(self) -> int | None:
        """The round whose map belongs to this screen. None before the first."""
        return self.chronicle.latest_round if self.chronicle.rounds else None


class RoundScreen(DeskRoundScreen, RealmsScreen):
    reckoning: RealmsReckoning

    @property
    def rules(self) -> RealmRules:
        return self.reckoning.rules

    @property
    def shown_round(self) -> int:
        return self.number

    def before_builds(self, trades: int | None = None) -> RealmsReckoning:
        """The round worked out without builds and drop-outs, and with only so many trades."""
        now, rules = self.reckoning, self.course.rules(self.number)
        earlier = {"trades": now.entries.trades[:trades], "builds": {}, "drop_outs": ()}
        entries = now.entries.model_copy(update=earlier)
        work_out = partial(reckon, rules, self.chronicle, now.before, entries)
        return self.remembered("before-builds", (now.before, entries), work_out)


class NamedScreen(DeskNamedScreen, RoundScreen):
    """A screen about one player or territory in one round."""
