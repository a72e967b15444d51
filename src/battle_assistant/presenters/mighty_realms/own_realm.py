"""A player's first screen in a Mighty Realms season."""

from collections.abc import Iterator, Sequence

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.mighty_realms.builds import RealmBuilds
from battle_assistant.presenters.mighty_realms.map_view import RealmsMapView
from battle_assistant.presenters.mighty_realms.own_orders import OwnOrders, order_in_full
from battle_assistant.presenters.mighty_realms.reactions import Reactions
from battle_assistant.presenters.mighty_realms.realms import RealmSheet, figure_tiles
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen, Standings
from battle_assistant.presenters.parts import Button, Part
from battle_assistant.presenters.turn.hub import TurnHub
from battle_assistant.systems.mighty_realms.season.answers import REACTING, RealmsAnswer
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse
from battle_assistant.systems.mighty_realms.season.sheets import Sheet, sheet
from battle_assistant.systems.mighty_realms.season.telling import world_now
from battle_assistant.systems.mighty_realms.season.trades import goods_of
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Plural, Wording


class OwnRealm(TurnHub, RealmsScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._map = RealmsMapView(self)

    @property
    def course(self) -> RealmsCourse:
        """The campaign as the GM has sent it, without what the player is trying out."""
        return self.message.course

    @property
    def _sheet(self) -> Sheet | None:
        """The player's own figures. A latecomer has none before he joins."""
        world = world_now(self.course.rounds[-1])
        return sheet(self.course, world, self.player) if self.player in world.realms else None

    def realm_words(self) -> Wording:
        if not (own := self._sheet):
            return ""
        count = len(own.territories)
        land = Plural("{count} territory", "{count} territories", count)
        return Joined([land, Phrase("{amount} RP", amount=own.resource_points.total)], " · ")

    def arranged(self, now: Sequence[Part], places: Part) -> Sequence[Part]:
        now = [*now, figure_tiles(own)] if (own := self._sheet) else now
        return [self._map.beside(now, places)] if self.chronicle.drawn_map else [*now, places]

    def task(self) -> tuple[Wording, Button]:
        number = self.chronicle.latest_round
        if self.message.phase == "orders":
            edit = self.link(
                "edit", _("Give orders"), "c", "attacker", OwnOrders, number, self.player
            )
            return Phrase("Your orders are due"), edit
        if self.message.phase == "reactions":
            edit = self.link("edit", _("Defences and support"), "c", "defender", Reactions, number)
            return Phrase("Your reaction is due"), edit
        edit = self.link(
            "edit", _("Trade and build"), "c", "building", RealmBuilds, number, self.player
        )
        return Phrase("Your builds are due"), edit

    def entries(self) -> Sequence[Wording]:
        answer = self.turn.answer
        if not isinstance(answer, RealmsAnswer):
            return []
        orders = [one for one in answer.orders if one.points]
        if self.message.phase == "reactions":
            orders = [one for one in orders if one.action in REACTING and one.target]
        gifts = (
            Phrase("To {player}: {goods}", player=one.to, goods=goods_of(self.rules, one))
            for one in answer.trades
        )
        upgrades = (self.rules.upgrade_name(one.name) for one in answer.builds.upgrades)
        built = Joined([*upgrades, *(one.name for one in answer.builds.territories)])
        armies = (Joined([order_in_full(one), one.points], " · ") for one in orders)
        return [*armies, *gifts, *([Phrase("Builds: {what}", what=built)] if built else [])]

    def further_places(self) -> Iterator[Button]:
        if self._sheet:
            yield self.link("realm", _("My realm"), "r", "capital", RealmSheet, self.player)
        yield self.link("standings", _("Ranking"), "t", "chart", Standings)
        number = self.chronicle.latest_round
        yield self.link("bulletin", _("Bulletin"), "b", "briefing", BulletinScreen, number)
