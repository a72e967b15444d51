"""A frame of every kind of screen, drawn without Pyodide."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from battle_assistant.battle.rolls import Roll
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.rulebooks import system_names
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.tablet.frames import Frames
from battle_assistant.tablet.host import TabletHost
from battle_assistant.tablet.link import Link
from battle_assistant.text.language import say
from tests.battles import example
from tests.exchange.table import EXAMPLE, campaign_of, chatted, exported, fight
from tests.presenters.driver import playing
from tests.presenters.test_army import LIST
from tests.tablet.gallery_desk import desk
from tests.tablet.gallery_devices import devices
from tests.tablet.gallery_dice import dice
from tests.tablet.gallery_heider import heider
from tests.tablet.gallery_hexes import hexes_played, hexes_prepared
from tests.tablet.gallery_lists import army_lists
from tests.tablet.gallery_maps import battles_on_the_map, new_map, picture_map
from tests.tablet.gallery_moments import moments
from tests.tablet.gallery_orders import encounters, order_sheets
from tests.tablet.gallery_own_turns import own_turns
from tests.tablet.gallery_season import season, two_attackers
from tests.tablet.gallery_setup import setups, undecided
from tests.tablet.stand_in import STATUS, sealing

OTHER_SYSTEMS = ("heider", "army-orders", "hex-campaign", "tournament")


class Tour:
    def __init__(self, player, frames):
        self.player, self._frames = player, frames

    async def look(self, name, *taps):
        await self.player.tap(*taps)
        self.look_at(self.player, name)

    def look_at(self, device, name):
        self._frames[name] = Frames(device.app, "").now()

    async def bring(self, button, errand, outcome):
        self.player.host.brought = {errand: outcome}
        await self.player.tap(button)

    async def play_on(self, name, answers):
        """Looks at the first question of each family, up to the rounds or the result."""
        player = self.player
        while question := player.battle.question:
            family = f"{name}-{question.key.partition('.')[0]}"
            if player.page.part("curtain"):
                await self.look("curtain")
                await player.tap("#next")
            if question.key in answers and hasattr(question, "wares"):
                for ware, count in answers[question.key].items():
                    await player.tap(*[f"#ware-{ware}-more"] * int(count))
            if player.page.part("section-gate") and hasattr(question, "options"):
                family += "-on-the-fortress"
            if family not in self._frames:
                await self.look(family)
            if question.key not in answers and isinstance(question, Roll):
                await player.tap("#roll")
                continue
            value = answers[question.key] if question.key in answers else question.fallback()
            await player.do(lambda: player.session.answer(question.key, value))  # noqa: B023

    async def whole_example(self, name):
        file = read_battle_file(read_document(shipped("examples") / f"{name}.yaml"))
        player = self.player
        await player.resume(OpenBattle.start(player.app.shelf, file.rules, file.setup, "example"))
        await self.play_on(name, file.envelope.answers)
        if player.battle.board:
            await self.look(f"{name}-round")
            await player.tap("#end")
            await self.play_on(name, file.envelope.answers)
        await self.look(f"{name}-result")


async def _first_steps(tour):
    player = tour.player
    await tour.look("home-first-visit")
    await tour.look("settings", "#settings")
    await tour.look("look-up", "#back", "#rules")
    await player.type("#search", "Nebel")
    await tour.look("search")
    await player.type("#search", "")
    await player.row("")
    await tour.look("article")
    await tour.look("set-up-territory", "#back", "#back", "#new", "#field-territory.type-option-15")
    await player.tap("#next")
    await player.type("#field-attacker.player-text", "Ute")
    await tour.look("set-up-faction")
    await tour.look("set-up-army", "#field-attacker.faction-option-3")
    await tour.look("picker", "#field-attacker.faction")
    await tour.look("several-picker", "#option-3", "#field-attacker.upgrades", "#option-1")
    await tour.look("number-pad", "#next", "#field-attacker.points-number", "#digit-1")
    await tour.look("list-source", "#back", "#army")
    await tour.look("paste-box", "#paste")
    await player.tap("#back")
    await tour.bring("#paste", "paste", LIST)
    await tour.look("list-check")
    await tour.look("unit", "#unit-1")
    await player.tap("#next", "#next", "#previous")
    for system in OTHER_SYSTEMS:
        await tour.look("systems", "#system")
        await tour.look(f"{system}-set-up", say(system_names()[system]))


async def _battles(tour):
    player, home = tour.player, tour.player.app.home
    for name in ("field-battle", "siege", *OTHER_SYSTEMS):
        await tour.whole_example(name)
    await player.resume(example(home, "field-battle", scenario=[1, 3], weather=[1, 1], winds=[1]))
    await tour.look("round-with-rolls-due", "#roll-all", "#next", "#next", "#face-4")
    await player.resume(example(home, "siege", "occupants.wall-3.hits"))
    await tour.look("pool")
    await player.resume(example(home, "field-battle", scenario=[3, 4], weather=[5, 6]))
    await tour.look("round-with-a-roll-on-demand", "#action-1", "#face-2")
    await tour.look("round-at-the-end", *["#next"] * 11)
    await player.resume(example(home, "siege"))
    await tour.look("round-of-a-siege", *["#next"] * 5)
    await tour.look("section", "#section-wall-4", "Ute")
    await tour.look("briefing", "#next", "#briefing")
    await tour.look("menu", "#back", "#menu")
    await tour.look("answers", "#correct")
    await tour.look("log", "#back", "#log")
    await tour.look("confirmation", "#back", "#back", "#roll", "#undo")
    await tour.look("home", "#no", "#menu", "#home")
    await tour.look("archive", "#all")


async def _game_master(tour):
    player = tour.player
    await tour.look("campaign-empty", "#campaign")
    await tour.bring("#paste", "paste", EXAMPLE)
    await tour.look("campaign")
    await player.row("Karak Dron")
    await tour.look("pairing")
    await tour.look("report-empty", "#back", "#back", "#desk", "#report")
    with TemporaryDirectory() as other:
        campaign = campaign_of()
        results = [
            exported(fight(Path(other), campaign, 0, {})),
            chatted(fight(Path(other), campaign)),
        ]
    for text in results:
        await tour.bring("#paste", "paste", text)
    await tour.look("report-results")
    await tour.look("report", "#report")
    await tour.look("report-export", "#export")
    await tour.look("second-tap", "#option-1")


@asynccontextmanager
async def _touring(language, frames):
    host = TabletHost(Link(lambda _message: None, STATUS, sealing))
    with TemporaryDirectory() as home:
        async with playing(Path(home), language, host) as player:
            yield Tour(player, frames)


async def frames_of(language, *walks):
    frames = {}
    for walk in walks:
        async with _touring(language, frames) as tour:
            await walk(tour)
    return frames


async def all_frames(language):
    maps = (new_map, picture_map, battles_on_the_map, own_turns)
    others = (heider, hexes_prepared, hexes_played, order_sheets, encounters)
    campaigns = (season, two_attackers, _game_master, desk, *maps, *others)
    battles = (_battles, army_lists, moments, dice, devices)
    return await frames_of(language, _first_steps, setups, undecided, *battles, *campaigns)


def gallery(language):
    return asyncio.run(all_frames(language))
