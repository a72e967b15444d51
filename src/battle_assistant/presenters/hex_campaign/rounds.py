"""One round with all its moves, and the correction of a move on the map as it was then."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.hub import Hub, Work
from battle_assistant.presenters.desk.picks import Pick, pick
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.screen import DeskRoundScreen
from battle_assistant.presenters.hex_campaign.moving import Mover
from battle_assistant.presenters.hex_campaign.outcomes import OutcomeEditor
from battle_assistant.presenters.hex_campaign.scenes import banner_of, world_scene
from battle_assistant.presenters.hex_campaign.screen import HexScreen
from battle_assistant.presenters.hex_campaign.telling import approach_of, way_told
from battle_assistant.presenters.navigator import Bookmark
from battle_assistant.presenters.parts import Button, Group, Map, Page, Part, Text
from battle_assistant.presenters.patterns import empty_state, entry, mapped, remove_button
from battle_assistant.season.findings import MISSING, Spot
from battle_assistant.systems.hex_campaign.season.chronicle import Move
from battle_assistant.systems.hex_campaign.season.reckoning import BattleSpot, HexReckoning
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

_CANNOT_MOVE = Phrase("It is not on the map, or a battle before its move has no outcome.")


class RoundScreen(DeskRoundScreen, HexScreen):
    reckoning: HexReckoning


class WholeRound(RoundScreen, kind="hex-round"):
    def content(self) -> Page:
        moves = enumerate(self.reckoning.entries.moves)
        cards = [Group(f"entry-{at}", [*self._move(at, one)], "card") for at, one in moves]
        body = [Group("moves", cards, "tiles", 36)] if cards else []
        bar = [Button("add", _("Add a move"), self._add, key="a", icon="more")]
        if self.reckoning.fought:
            label = _("Collect results")
            bar.append(self.link("collect", label, "e", "received", CollectResults, self.number))
        return Page(
            _("The round's moves"),
            body=body or [empty_state("no-moves", _("Nobody has moved."))],
            bar=[*bar, self.done_button()],
        )

    def _move(self, at: int, move: Move) -> Iterator[Part]:
        reckoning, spot = self.reckoning, Spot(self.number, "moves", position=at)
        march = next((one for one in reckoning.marches if one.position == at), None)
        detail = _("It has no effect.") if at < len(reckoning.moments) else _("It waits.")
        if march:
            detail = say(Joined([march.way.start.at.name, march.way.end.told()], " → "))
        one = reckoning.before.detachments.get(move.detachment)
        banner = one and banner_of(self.chronicle, one)
        change = partial(self._change, at, move)
        yield entry(f"move-{at}", move.detachment, detail, change, banner=banner)
        if march:
            yield Text(f"way-{at}", say(way_told(march.marching, march.way)), "aside")
        yield from self.remarks_on(f"move-{at}", reckoning.findings_at(spot))
        battle_spot = BattleSpot(self.number, "moves", position=at)
        if strays := [o for o in reckoning.findings_at(battle_spot) if o.fault.kind != MISSING]:
            remove = partial(self.put, battle_spot, None, _("Take out"))
            why = strays[0].fault.message
            yield entry(f"stray-{at}", _("Take out"), why, remove, icon="warning", removes=True)
        for battle, (its, clash) in reckoning.fought.items():
            if its is march:
                enemy = _("against {name}", name=clash.detachment("defender").name)
                told = (
                    clash.told(its.outcome) if its.outcome else _("The battle has no outcome yet.")
                )
                label, edit = (
                    Joined([enemy, approach_of(clash)], " · "),
                    self.opener(OutcomeEditor, battle),
                )
                yield entry(f"battle-{at}", label, told, edit, icon="battle")

    def _change(self, at: int, move: Move) -> None:
        self.app.open(MoveEditor(self.editing, self.number, at, move.detachment, move))

    async def _add(self) -> None:
        """Asks for a detachment, and plans its move as the last of its player's turn."""
        reckoning = self.reckoning
        moved, known = {o.marching.detachment.name for o in reckoning.marches}, reckoning.before
        picks = [
            Pick(one.name, one.name, one.told(), group=self.chronicle.player_names[one.side])
            for one in known.on_map.values()
            if one.name not in moved
        ]
        if name := await pick(self.app, _("Add a move"), picks):
            side = known.detachments[name].side
            later = (o.position for o in reckoning.marches if o.marching.detachment.side > side)
            at = next(later, len(reckoning.entries.moves))
            self.app.open(MoveEditor(self.editing, self.number, at, name, None))


class MoveEditor(RoundScreen, Hub):
    """The editor of one move. Without an `old` one, it goes in before that at `position`."""

    def __init__(
        self, editing: Editing, number: int, position: int, name: str, old: Move | None
    ) -> None:
        super().__init__(editing, number)
        self._position, self._old, self._start = position, old, self.chronicle
        reckoning, self._mover = self.reckoning, None
        worlds = [*reckoning.moments, *([] if reckoning.missing else [reckoning.after])]
        is_known = position < len(worlds) and reckoning.before.is_deployed
        if is_known and (marching := reckoning.ground.marching(worlds[position], name)):
            ground = world_scene(self.course, worlds[position])
            self._mover = Mover(self, reckoning, marching, ground, position, old, self._leave)
        elif not old:
            raise Refusal(_CANNOT_MOVE)

    @property
    def is_there(self) -> bool:
        return self.chronicle is self._start

    def bookmark(self) -> Bookmark:
        """A restart shows the round again."""
        return Bookmark("move")

    def stage(self) -> tuple[Wording, None, Work]:
        remove = [remove_button(_("Take out"), self._remove)] if self._old else []
        work = Work(_("This move has no effect"), _CANNOT_MOVE, [], self.done_button(), remove)
        if self._mover:
            work = self._mover.work(self.done_button(), remove)
        return _("Correct a move"), None, work

    def notices(self) -> list[Part]:
        return []

    def places(self) -> list[Button]:
        return []

    def arranged(self, now: Sequence[Part], places: Part) -> Sequence[Part]:
        if not (mover := self._mover):
            return now
        return [mapped([Map("map", mover.scene, mover.tapped, chosen=mover.chosen)], now)]

    async def _leave(self) -> None:
        self.close()

    async def _remove(self) -> None:
        if self.is_there:
            await self.put(Spot(self.number, "moves", position=self._position), None, _("Take out"))
        self.close()
