"""Who plays on a map, and where: the players with their factions, their dice, and their starts."""

from collections.abc import Sequence
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.presenters.desk.rolling import Rolling
from battle_assistant.presenters.mighty_realms.choosing import faction_tiles
from battle_assistant.presenters.mighty_realms.on_the_map import why_not
from battle_assistant.presenters.mighty_realms.scenes import scene_of, with_offers
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.parts import (
    Map,
    Page,
    Panels,
    Part,
    Text,
    TextField,
)
from battle_assistant.presenters.patterns import app_dice, entry, mapped, under_heading
from battle_assistant.season.edits import changed
from battle_assistant.spelling import read_line
from battle_assistant.systems.mighty_realms.season.chronicle import Settler
from battle_assistant.systems.mighty_realms.season.offers import Offer, place_offers
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse
from battle_assistant.systems.mighty_realms.season.starts import (
    Starts,
    free_capitals,
    in_picking_order,
    start_roll,
    with_roll,
    yet_to_roll,
)
from battle_assistant.text.language import _, cached_by_language
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Refusal


class Settlers(RealmsScreen, kind="settlers"):
    """Enters the players, with a name and one tap each, until every capital has one."""

    _name = ""

    @property
    def is_there(self) -> bool:
        return not self.chronicle.rounds

    def content(self) -> Page:
        settlers = self.chronicle.settlers
        number = len(self.chronicle.realms) + len(settlers) + 1
        label, typed = _("Name of player {number}", number=number), partial(setattr, self, "_name")
        entered = [
            entry(
                f"settler-{at}",
                one.player,
                self.rules.faction_name(one.faction),
                partial(self._remove, one),
                icon="delete",
                removes=True,
            )
            for at, one in enumerate(settlers)
        ]
        body: list[Part] = [
            TextField("name", self._name, typed, label=label, longest=80, first=True),
            *faction_tiles(self.rules, self._add),
            *under_heading(_("Tap a player to take them out"), "settlers", entered),
        ]
        return Page(
            _("Who plays?"), body=body, bar=[self.done_button(self._finish)], view=str(number)
        )

    async def _add(self, faction: str) -> None:
        if not (player := read_line(self._name)):
            raise Refusal(Phrase("Enter the player's name, and then tap the faction."))
        settlers = [*self.chronicle.settlers, Settler(player=player, faction=faction)]
        await self.editing.change(changed(self.chronicle, settlers=settlers), player)
        self._name = ""
        if len(settlers) == len(free_capitals(self.chronicle)):
            self.close()

    def _finish(self) -> None:
        if player := read_line(self._name):
            raise Refusal(Phrase("Tap {player}'s faction, or erase the name.", player=player))
        self.close()

    async def _remove(self, settler: Settler) -> None:
        others = [one for one in self.chronicle.settlers if one != settler]
        words = Phrase("{player} taken out", player=settler.player)
        await self.editing.change(changed(self.chronicle, settlers=others), words)


@cached_by_language(1)
def _on_offer(course: RealmsCourse) -> tuple[Scene, dict[str, Offer]]:
    rules = RealmRules.of(course.rules(0))
    offers = place_offers(rules, course.opening, Starts(course.chronicle, course.opening).faults)
    return with_offers(scene_of(course, None), offers), {one.id: one for one in offers}


class StartPicking(RealmsScreen, Rolling, kind="starts"):
    """The screen for the starts: first the dice, then one tap on the map for each player."""

    _refused = ""

    @property
    def is_there(self) -> bool:
        return bool(
            self.chronicle.settlers and self.chronicle.drawn_map and not self.chronicle.rounds
        )

    def content(self) -> Page:
        if waiting := yet_to_roll(self.chronicle):
            return self._rolling(waiting[0])
        settler, (scene, offers) = (
            in_picking_order(self.chronicle)[0],
            _on_offer(self.course),
        )
        drawn = Map("map", scene, partial(self._tap, settler), chosen=self._refused)
        side: list[Part] = [
            why_not(offers.get(self._refused), self.close),
            Text("who", _("{player} picks a start", player=settler.player), "question"),
            Text("advice", _("Tap a marked territory."), "aside"),
            self._order(),
        ]
        return Page(_("Starts"), body=[mapped([drawn], side)], view=settler.player)

    def _order(self) -> Panels:
        lines = [
            Line(Joined(one.rolls) or "–", one.player) for one in in_picking_order(self.chronicle)
        ]
        return Panels("order", [Notes(Phrase("The highest picks first"), lines)], columns=False)

    def _rolling(self, settler: Settler) -> Page:
        roll, tie = start_roll(settler), [Line(_("A tie. Both roll again."), tone="warning")]
        by_app = app_dice(partial(self._roll, settler), self._roll_everything)
        throw, pad = self.dice(
            roll, tie if settler.rolls else [], partial(self._enter, settler), by_app
        )
        body = [Panels("roll-panels", [throw], columns=False), self._order()]
        return Page(_("Starts"), body=body, bar=[pad], view=roll.key)

    async def _enter(self, settler: Settler, faces: Sequence[int]) -> None:
        rolled = with_roll(self.chronicle, settler, sum(faces))
        await self.editing.change(rolled, start_roll(settler).label)

    async def _roll(self, settler: Settler) -> None:
        await self._enter(settler, self.editing.campaign.throw(start_roll(settler)))

    async def _roll_everything(self) -> None:
        chronicle = self.chronicle
        while waiting := yet_to_roll(chronicle):
            faces = self.editing.campaign.throw(start_roll(waiting[0]))
            chronicle = with_roll(chronicle, waiting[0], sum(faces))
        await self.editing.change(chronicle, Phrase("Roll for the starts"))

    async def _tap(self, settler: Settler, place: str) -> None:
        starts, self._refused = Starts(self.chronicle, self.course.opening), place
        if not any(starts.faults(place)):
            self._refused, words = "", Phrase("{player}'s realm", player=settler.player)
            await self.editing.change(starts.settled(settler, place), words)
            if not self.chronicle.settlers:
                self.close()
