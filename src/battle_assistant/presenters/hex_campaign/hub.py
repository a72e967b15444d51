"""The first screen of a hex campaign: its preparation, a turn, or the battle that waits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from battle_assistant.presenters.desk.board_hub import BoardHub
from battle_assistant.presenters.desk.hub import Work, with_round_closed
from battle_assistant.presenters.desk.painting import BoardWays
from battle_assistant.presenters.desk.problems import go_to
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.hex_campaign.deployment import Deployment, HexPainter
from battle_assistant.presenters.hex_campaign.detachments import Detachments
from battle_assistant.presenters.hex_campaign.fighting import Fight, fights_in
from battle_assistant.presenters.hex_campaign.map_files import map_from
from battle_assistant.presenters.hex_campaign.map_view import HexMapView
from battle_assistant.presenters.hex_campaign.outcomes import OutcomeEditor
from battle_assistant.presenters.hex_campaign.players import HexPlayers
from battle_assistant.presenters.hex_campaign.scenes import banner_of
from battle_assistant.presenters.hex_campaign.screen import HexScreen
from battle_assistant.presenters.hex_campaign.telling import clash_parts
from battle_assistant.presenters.navigator import Bookmark
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Part, Strip
from battle_assistant.presenters.patterns import as_main, entry, main_button
from battle_assistant.season.edits import changed, changed_round, with_next_round
from battle_assistant.systems.hex_campaign.season.chronicle import HexChronicle, HexMap
from battle_assistant.systems.hex_campaign.season.new_map import GRID
from battle_assistant.systems.hex_campaign.season.reckoning import HexReckoning
from battle_assistant.systems.hex_campaign.season.standing import winner_in
from battle_assistant.systems.hex_campaign.season.world import World
from battle_assistant.text.language import _, language
from battle_assistant.wording import Joined, Phrase, Wording


class HexHub(BoardHub, HexScreen):
    view, painter = HexMapView, HexPainter
    map: HexMapView

    def reopen(self, bookmark: Bookmark) -> None:
        if bookmark.kind != "battle":
            super().reopen(bookmark)
        for fight in fights_in(self.editing) if bookmark.kind == "battle" else ():
            if fight.path and fight.path.name == bookmark.text:
                fight.open()

    def back(self, label: str | None = None, intent: Intent | None = None) -> Button:
        """The Back button, which first puts down a detachment that is in hand."""
        return super().back(label, self.map.put_down if self.map.mover else intent)

    @property
    def depth(self) -> int:
        return 2 if self.map.mover else 1

    def content(self) -> Page:
        """The page. Planning a move is one view, so that the map keeps its cursor."""
        page, reckoning = super().content(), self.course.open_round
        if not (reckoning and self.map.movable()):
            return page
        return replace(page, view=f"{reckoning.number} {reckoning.turn} {len(reckoning.moments)}")

    def notices(self) -> Iterator[Part]:
        yield from super().notices()
        corrected = (one for one in fights_in(self.editing) if one.is_corrected())
        for at, one in enumerate(self.remembered("corrected", self.course, lambda: [*corrected])):
            label, title = _("Take the corrected outcome"), one.battle.title
            yield entry(f"corrected-{at}", label, title, one.take, needs_attention=True)

    def own_places(self) -> Iterator[Button]:
        if self.chronicle.players:
            yield self.link("players", _("Players"), "g", "player", HexPlayers)
            yield self.link("detachments", _("Detachments"), "a", "list", Detachments)
        if self.chronicle.map and self.chronicle.place_names:
            yield self.link("deployment", _("Deployment"), "f", "deployment", Deployment)

    def verdict(self, world: World) -> Wording:
        return Phrase("{player} has won the campaign.", player=winner_in(self.course, world) or "")

    def preparation(self) -> tuple[Strip, Work]:
        step, work = self._preparing()
        steps = [_("Map"), _("Players"), _("Detachments"), _("Deployment")]
        return Strip("steps", steps, step), work

    def _preparing(self) -> tuple[int, Work]:
        chronicle, blank = self.chronicle, HexMap(grid="hex", size=(GRID.columns, GRID.rows))
        ways = BoardWays(
            self, map_from, blank, lambda new: changed(self.chronicle, map=new), HexPainter
        )
        if not chronicle.map:
            new, *others = ways.buttons()
            return 0, Work(_("Which map?"), "", others, as_main(replace(new, detail="")))
        if len(chronicle.players) < 2:
            enter = main_button(_("Enter the players"), self.opener(HexPlayers))
            advice = _("You can paint this map over, or take another.")
            return 1, Work(_("Who plays?"), advice, ways.buttons(), enter)
        if not all(one.detachments for one in chronicle.players):
            divide = main_button(_("Divide the points"), self.opener(Detachments))
            each = _("Each of you divides {points} points.", points=chronicle.points)
            return 2, Work(_("Detachments"), each, [], divide)
        if not all(one.stand for one in self.course.opening.detachments.values()):
            deploy = main_button(_("Deploy"), self.opener(Deployment))
            return 3, Work(
                _("Deployment"), _("Each detachment needs a hex and a facing."), [], deploy
            )
        if problems := [one for one in self.course.opening_findings if one.is_problem]:
            mend = main_button(_("Mend it"), partial(go_to, self, problems[0]))
            return 3, Work(_("The deployment does not fit"), problems[0].message, [], mend)
        words = Phrase("Begin round {round}", round=chronicle.starts_in)
        begin = partial(self.editing.change, with_next_round(chronicle, chronicle.starts_in), words)
        first = _("{player} moves first.", player=chronicle.player_names[0])
        return 3, Work(_("All are deployed"), first, [], main_button(words, begin))

    def round_stage(self, reckoning: HexReckoning) -> tuple[Wording, Strip | None, Work]:
        if not reckoning.before.is_deployed:
            return _("Prepare the campaign"), *self.preparation()
        title, player = (
            self.round_name(reckoning.number),
            self.chronicle.player_names[reckoning.turn],
        )
        if reckoning.awaited:
            return Joined([title, _("Battle")], " · "), None, self._battle(reckoning)
        if reckoning.after.winner is not None:
            end = main_button(_("End the campaign"), partial(self._close, self.chronicle), "won")
            return title, None, Work(self.verdict(reckoning.after), "", [], end)
        whose = _("{player}'s turn", player=player)
        return Joined([title, whose], " · "), None, self._turn(reckoning, player)

    def _turn(self, reckoning: HexReckoning, player: str) -> Work:
        label, chronicle = _("End {player}'s turn", player=player), self.chronicle
        end = main_button(
            label, partial(self._close if reckoning.turn else self._hand_over, chronicle)
        )
        if mover := self.map.mover:
            return mover.work(
                end, [Button("cancel", _("Cancel"), self.map.put_down, key="x", removes=True)]
            )
        items = [
            entry(
                f"own-{one.number}",
                one.name,
                one.told(),
                partial(self.map.pick_up, one.name),
                banner=banner_of(chronicle, one),
            )
            for one in self.map.movable()
        ]
        advice = _("Tap a detachment to see where it can go.") if items else _("All have moved.")
        return Work(_("{player} moves", player=player), advice, items, end)

    async def _hand_over(self, chronicle: HexChronicle) -> None:
        """Ends the first turn in the chronicle that the page shows, as a key may come twice."""
        words = _("End {player}'s turn", player=chronicle.player_names[0])
        await self.editing.change(
            changed_round(chronicle, chronicle.latest_round, second_turn=True), words
        )

    async def _close(self, chronicle: HexChronicle) -> None:
        words = Phrase("Round {round} closed", round=chronicle.latest_round)
        await self.editing.change(with_round_closed(self, chronicle), words)

    def _battle(self, reckoning: HexReckoning) -> Work:
        fight, number = Fight(self.editing, battle := reckoning.awaited[0]), reckoning.number
        go = main_button(_("To the battle"), fight.open, "battle")
        advice = _("The campaign waits for it.")
        if card := fight.card():
            go = replace(go, label=_("Resume the battle"))
        if card and card.finished:
            advice = card.status.get(language(), "")
            go = main_button(_("Take its outcome"), fight.take, "campaign")
        elsewhere = [
            self.link("send", _("Send the round"), "v", "share", SendRound, number),
            self.link("collect", _("Collect results"), "e", "received", CollectResults, number),
        ]
        typed = self.link("enter", _("Enter the outcome"), "t", "correct", OutcomeEditor, battle)
        parts = clash_parts(fight.clash)
        headline = _("The battle for {cell}", cell=battle.territory)
        return Work(
            headline, advice, [], go, [typed], parts, [Group("elsewhere", elsewhere, "tiles", 22)]
        )
