"""A move while it is planned: the detachment's reach, then the hex, then the facing or approach."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from battle_assistant.presenters.desk.hub import Work
from battle_assistant.presenters.desk.screen import DeskRoundScreen
from battle_assistant.presenters.hex_campaign.scenes import piece_of
from battle_assistant.presenters.hex_campaign.screen import HexScreen, compass
from battle_assistant.presenters.hex_campaign.telling import approach_of, clash_parts, way_told
from battle_assistant.presenters.parts import Button, Text
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.season.edits import changed_round
from battle_assistant.season.findings import Spot
from battle_assistant.season.grid import GridCell, cell_named
from battle_assistant.systems.hex_campaign.season.chronicle import Move
from battle_assistant.systems.hex_campaign.season.clashes import Clash
from battle_assistant.systems.hex_campaign.season.costs import in_figures
from battle_assistant.systems.hex_campaign.season.movement import Marching, Way
from battle_assistant.systems.hex_campaign.season.reckoning import HexReckoning
from battle_assistant.systems.hex_campaign.season.world import Stand
from battle_assistant.text.language import _, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Refusal


def _by_hex(ways: Mapping[Stand, Way]) -> dict[GridCell, list[Way]]:
    found = defaultdict(list)
    for end, way in ways.items():
        found[end.at].append(way)
    return found


class Mover:
    """One detachment's move while it is planned.

    It goes in at a `position` of the round, in place of the `old` move if there is one. `ground` is
    the map at that moment, and `then` follows once the move is saved.
    """

    def __init__(
        self,
        screen: HexScreen,
        reckoning: HexReckoning,
        marching: Marching,
        ground: Scene,
        position: int,
        old: Move | None,
        then: Callable[[], Awaitable[None]],
    ) -> None:
        self._screen, self._chronicle, self._reckoning = screen, screen.chronicle, reckoning
        self.marching, self._ground, self._then = marching, ground, then
        self._position, self._old = position, old
        self._reach = _by_hex(marching.reach())
        # The ways to the tapped hex, and the one that the main button takes.
        self._ways: list[Way] = []
        self.way: Way | None = None
        self.scene = self._with_trail(self._marked, marching.way_of(old.steps if old else ()))

    @property
    def chosen(self) -> str:
        return (self.way.end if self.way else self.marching.start).at.name

    @cached_property
    def _marked(self) -> Scene:
        places = []
        for cell, (way, *_dearer) in self._reach.items():
            place, cost = self._ground.by_key[cell.name], in_figures(way.cost)
            if cell != self.marching.start.at:
                places.append(place._replace(mark="open", note=cost, told=f"{place.told} · {cost}"))
        return self._ground.with_places(places)

    def _clash(self, way: Way) -> Clash | None:
        return self._reckoning.ground.clash(self.marching, way.end)

    def tapped(self, key: str) -> None:
        """Picks the way to a hex, even one beyond reach, as the players may allow the move."""
        cell = cell_named(key)
        ways = self._reach.get(cell) or _by_hex(self.marching.reach(is_limited=False)).get(cell)
        if not ways:
            raise Refusal(Phrase("No move can end on {cell}.", cell=key))
        self._ways = sorted(ways, key=self._merit)
        self._take(self._ways[0])

    def _merit(self, way: Way) -> tuple[int, bool, float]:
        """Sorts the ways to one hex: the best attack first, and otherwise the cheapest."""
        if not (clash := self._clash(way)):
            return 0, False, way.cost
        return clash.fielded("defender"), clash.attack.scenario != "ambush", way.cost

    def _take(self, way: Way) -> None:
        self.way, places, marching = way, self._marked.by_key, self.marching
        end, is_attack = places[way.end.at.name], bool(marching.enemy_at(way.end))
        arrived = end._replace(pieces=(piece_of(self._chronicle, marching.detachment, way.end),))
        scene = self._marked.with_places([end._replace(has_battle=True) if is_attack else arrived])
        self.scene = self._with_trail(scene, way)

    def _with_trail(self, scene: Scene, way: Way) -> Scene:
        cells = dict.fromkeys([way.start.at, *(leg.to.at for leg in way.legs)])
        trail = [place.at for cell in cells if (place := self._ground.by_key.get(cell.name))]
        return replace(scene, trail=trail) if len(trail) > 1 else scene

    def work(self, meanwhile: Button, others: Sequence[Button]) -> Work:
        """What the page asks now. `meanwhile` is its next step until a hex is tapped."""
        name, way = self.marching.detachment.name, self.way
        if not way:
            advice = _(
                "Each marked hex shows what it costs of {most} movement points. "
                "To turn on the spot, tap its own hex.",
                most=in_figures(self.marching.army.movement),
            )
            return Work(_("Where does {name} go?", name=name), advice, [], meanwhile, others)
        told = Text("way", say(way_told(self.marching, way)), "aside")
        is_far = way.cost > self.marching.army.movement
        go, cell = partial(self._save, way), way.end.at.name
        if clash := self._clash(way):
            enemy = clash.detachment("defender").name
            headline, label = _("{name} attacks {enemy}", name=name, enemy=enemy), _("Attack now")
            parts = clash_parts(clash)
            items = [*self._approaches()] if len(self._ways) > 1 else []
            work = Work(
                headline, "", items, main_button(label, go, "battle"), others, parts, [told]
            )
        else:
            ways = {one.end.facing: one for one in self._ways}
            costs = {facing: in_figures(one.cost) for facing, one in ways.items()}
            facings = compass(costs, lambda facing: self._save(ways[facing]), way.end.facing)
            headline = _("Which way does {name} face?", name=name)
            move = main_button(_("Move to {cell}", cell=cell), go)
            work = Work(headline, "", [], move, others, [facings, told])
        if not is_far:
            return work
        allow = replace(work.next_step, label=_("Allow it anyway"), icon="ruling")
        return replace(work, headline=_("{cell} is out of reach", cell=cell), next_step=allow)

    def _approaches(self) -> Iterator[Button]:
        for way in self._ways:
            if clash := self._clash(way):
                through = _("from {cell}", cell=way.end.behind.at.name)
                cost = _("{cost} movement points", cost=in_figures(way.cost))
                yield entry(
                    f"approach-{way.end.facing}",
                    Joined([approach_of(clash), f"{clash.attack.defender_percent}%"], " · "),
                    Joined([through, cost], " · "),
                    partial(self._take, way),
                    chosen=way is self.way,
                )

    async def _save(self, way: Way) -> None:
        """Saves the move in the chronicle that the page shows, as a key may come twice."""
        number, at, name = self._reckoning.number, self._position, self.marching.detachment.name
        old, clash = self._old and self._old.battle, self._clash(way)
        kept = old if old and clash and clash.is_settled_by(old) else None
        move, moves = (
            Move(detachment=name, steps=way.steps, battle=kept),
            [*self._reckoning.entries.moves],
        )
        moves[at : at + bool(self._old)] = [move]
        start = changed_round(self._chronicle, number, moves=moves)
        words = Phrase("{name} to {cell}", name=name, cell=way.end.at.name)
        round_, spot = (
            DeskRoundScreen(self._screen.editing, number),
            Spot(number, "moves", position=at),
        )
        if await round_.put_checked(spot, move, words, start):
            await self._then()
