"""A Heider campaign on the screens: from an empty one to its end, and off the happy path."""

import random

import pytest

from battle_assistant.presenters.desk.forms import open_campaign
from battle_assistant.presenters.turn.messages import Messages
from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from tests.presenters.heider.heath import (
    EXAMPLE,
    OPENING,
    collect,
    fight,
    heath,
    send,
    type_in,
    war,
)
from tests.presenters.mighty_realms.club import club_in, season
from tests.presenters.mighty_realms.gm import running
from tests.presenters.rambling import ramble

AT_THE_VILLAGE = (
    "[{round: 1, orders: {Ute: {move: C2}, Mia: {move: C2}, Jan: {move: E2}}},"
    " {round: 2, secret: yes}]"
)


def marked(device):
    return sorted(name for name, one in device.places.items() if one.mark == "open")


def armies(gm):
    return gm.campaign.course.rounds[-1].after.armies


async def _nothing(*_seen):
    pass


async def test_four_play_a_war_to_its_end_by_phone(tmp_path):
    async with heath(tmp_path) as club:
        await war(club, _nothing)
        course = club.gm.campaign.course
        assert "Victory: Horde (Jan, Tom)" in club.gm.text
        assert (course.last_closed, course.open_round, course.problems) == (5, None, [])
        # The upkeep eats the income, but a looted marker pays the last. 40 and 70 are loot.
        assert course.world().armies["Jan"][3:8] == ("B2", 200, 300 + 40 + 70 + 20, 0, 4)


async def test_a_new_campaign_asks_for_players_a_map_and_the_switches(home):
    async with running(home, HeiderChronicle(name="Heide")) as gm:
        await gm.tap("#next")
        for name, people in (("Ute", "Elves"), ("ute", "Orcs")):
            await gm.type("#player", name)
            await gm.tap(people, "#another")
        assert "listed twice" in gm.notice and gm.campaign.chronicle.player_names == ["Ute"]
        await gm.type("#player", "Jan")
        await gm.tap("#next", "#next", "#next")
        assert "starves in its own capital" in gm.text
        await gm.tap("#field-gold-preset-100", "#field-horde_upkeep-preset-50", "#next")
        assert gm.page.title == "Round 1 · Planning"
        assert {
            one.player: one.gold for one in gm.campaign.course.rounds[0].supplied.armies.values()
        } == {"Ute": 100, "Jan": 50}


async def test_a_campaign_under_way_is_painted(home):
    listed = [{"player": "Ute", "faction": "alliance"}, {"player": "Jan", "faction": "legion"}]
    async with running(home, HeiderChronicle.read({"name": "Heide", "armies": listed})) as gm:
        await gm.tap("#grid")
        assert "The capital of the Alliance is missing." in gm.text
        await gm.tap("#brush-capital")
        await gm.touch("A9", "B2")
        await gm.tap("#field-whose", "Legion")
        await gm.touch("H8")
        for brush, squares in (
            ("road", ["C2", "D2"]),
            ("tower-square", ["D2"]),
            ("army", ["D2"]),
        ):
            await gm.tap(f"#brush-{brush}")
            await gm.touch(*squares)
        await gm.tap("#brush-built", "#field-whose", "Alliance")
        await gm.touch("D2", "C2")
        await gm.tap("#brush-stores")
        await gm.touch("D2", "D2")
        await gm.tap("#next", "#next")
        await gm.number("first", 7)
        await gm.tap("#next")
        now = gm.campaign.course.open_round
        assert (now.number, now.supplied.walls) == (7, {"C2": "alliance"})
        assert (now.supplied.armies["Ute"].at, now.supplied.armies["Ute"].supplies) == ("D2", 2)
        assert "A8" not in gm.campaign.chronicle.map.cells


async def test_a_player_sees_what_a_move_brings_and_the_chain_that_would_supply_him(tmp_path):
    async with club_in(tmp_path, season(EXAMPLE)) as club:
        await (mia := await club.phone("Mia")).read(await club.message())
        assert marked(mia) == ["A5", "B4", "B6", "C5"]
        await mia.touch("C5")
        assert "Village (Neutral) is razed. Village is built. +5 gold a round." in mia.text
        assert "Road to Farm B4" in mia.text and "A Solid Defence" in mia.text
        assert mia.page.part("map").scene.trail == [mia.places[o].at for o in ("C5", "B5", "B4")]
        await mia.touch("A5")
        assert "That costs 1 supply marker." in mia.text and not mia.page.part("map").scene.trail
        await mia.touch("D5")
        assert "D5 does not border B5." in mia.text and not mia.find("#exception")
        await mia.tap("#undo")
        assert mia.turn.answer.orders.move == "C5"


async def test_nothing_shows_an_order_before_the_reveal(tmp_path):
    async with heath(tmp_path) as club:
        gm = club.gm
        await gm.tap("Ute")
        await gm.touch("A2")
        await gm.tap("#back")
        await (jan := await club.phone("Jan")).read(await club.message())
        assert not jan.turn.campaign.chronicle.rounds[-1].orders
        for way in ("#bulletin", "#round", "#standing-0"):
            assert not gm.places["A2"].pieces and not gm.page.part("map").scene.arrows
            await gm.tap(way)
            assert "A2" not in gm.text
            await gm.tap("#back")


async def test_all_orders_make_codes_of_one_length_and_a_later_one_counts(tmp_path):
    async with heath(tmp_path) as club:
        message = await club.message()
        first = [
            await send(club, message, *one) for one in (("Ute", None), ("Mia", "C2"), ("Jan", 120))
        ]
        assert len({len(one.split()[-1]) for one in first}) == 1
        ute = await club.phone("Ute")
        await ute.tap("#edit")
        await ute.touch("B3")
        await club.paste(await ute.send(), *first)
        await club.gm.tap("#reveal")
        assert "These armies stay where they are: Tom." in club.gm.dialog
        await club.gm.tap("#yes")
        assert [(one.at, one.points) for one in armies(club.gm).values()] == [
            ("B3", 250), ("C2", 250), ("F2", 370), ("F2", 250),
        ]  # fmt: skip


async def test_the_gm_overrules_a_move_with_a_reason(tmp_path):
    async with heath(tmp_path) as club:
        await (gm := club.gm).tap("Ute")
        await gm.touch("A6")
        await gm.tap("#exception", "House rule")
        assert "The GM allows it: House rule" in gm.text and armies(gm)["Ute"].at == "A6"


async def test_three_meet_and_the_winner_fights_the_second_battle_with_what_he_has_left(tmp_path):
    async with heath(tmp_path, AT_THE_VILLAGE) as club:
        gm, jan = club.gm, await club.phone("Jan")
        await type_in(gm, Ute="D2", Mia="D2", Jan="D2")
        await gm.tap("#next", "Mia against Jan")
        won = await fight(jan, await club.message(), winner="defender", defender_left=180)
        await gm.tap("#next")
        await club.paste(won)
        while not gm.page.part("map"):
            await gm.tap("#back")
        assert "The round has changed since it went out" in gm.text
        lost = await fight(jan, await club.message(), winner="attacker")
        assert jan.battle.state.setup["defender"]["points"] == 180
        await gm.tap("#next")
        await club.paste(won, lost)
        assert [one.at for one in armies(gm).values()] == ["D2", "B2", "F2", "F2"]


async def test_a_hungry_army_is_asked_only_for_its_units(tmp_path):
    opening = OPENING.replace("people: dwarfs", "people: dwarfs, at: D1, hunger: 1")
    opening = opening.replace("people: orcs", "people: orcs, at: E1")
    async with heath(tmp_path, opening=opening) as club:
        await collect(club, (None, None, "D1", None))
        await club.gm.tap("#next")
        await (ute := await club.phone("Ute")).read(await club.message())
        await ute.tap("#next", "#next", "#field-defender.unit_count-preset-3", "#next")
        setup = ute.battle.state.setup
        assert (setup["defender"]["hunger"], setup["defender"]["unit_count"]) == (2, 3)
        assert "Wrack and Run" in ute.text


async def test_a_draw_from_paper_asks_for_the_way_back(tmp_path):
    opening = OPENING.replace("people: dwarfs", "people: dwarfs, at: C3")
    async with heath(
        tmp_path, opening=opening.replace("people: orcs", "people: orcs, at: D3")
    ) as club:
        await type_in(gm := club.gm, Jan="C3")
        await gm.tap("#battle-0", "#next")
        assert gm.notice == "Who has won the battle?"
        await gm.tap("Draw", "#next", "#next")
        assert marked(gm) == ["C2", "D3"]
        await gm.touch("C2")
        assert "Ute goes back to B3." in gm.text and "The round is played" in gm.text


async def test_a_correction_that_brings_about_a_battle_holds_the_later_rounds_up(tmp_path):
    async with club_in(tmp_path, season(EXAMPLE)) as club:
        await (gm := club.gm).tap("#rounds", "#round-2", "#battle-0", "#remove")
        assert "the later rounds wait" in gm.dialog
        await gm.tap("#yes", "#back", "#back")
        assert gm.page.title == "Round 2 · Battles" and len(gm.campaign.chronicle.rounds) == 4
        await gm.tap("#battle-0", "Ute")
        await gm.number("attacker", 150)
        await gm.tap("#next")
        assert gm.page.title == "Round 4 · Planning"
        assert (armies(gm)["Ute"].points, armies(gm)["Jan"].points) == (250, 500)
        await gm.tap("#undo", "#undo")
        assert armies(gm)["Ute"].points == 300


async def test_a_double_tap_closes_one_round(tmp_path):
    async with heath(tmp_path) as club:
        await type_in(gm := club.gm, Ute="C2")
        close = gm.find("#next")[0].intent
        await gm.do(close)
        await gm.do(close)
        assert gm.campaign.chronicle.latest_round == 2


async def test_the_sheet_shows_each_figures_items_and_the_gm_adjusts_them(tmp_path):
    async with club_in(tmp_path, season(EXAMPLE)) as club:
        await (gm := club.gm).tap("#standing-2", "#adjust", "#field-gold-more")
        await gm.type("#field-reason-text", "Painted")
        await gm.tap("#next", "#yes")
        assert [row[1] for row in gm.page.part("items-0").rows] == [300, -20, -250, 20, 10, -20]
        assert gm.page.part("items-0").title == "Gold: 40"


async def test_a_latecomer_changes_no_closed_round(tmp_path):
    async with club_in(tmp_path, season(EXAMPLE)) as club:
        await (gm := club.gm).tap("#armies", "#add", "Goblins")
        await gm.type("#player", "Pia")
        await gm.tap("#next")
        assert not gm.dialog and gm.campaign.course.open_round.supplied.armies["Pia"].at == "F2"


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("start", ["empty", "example", "village", "player"])
async def test_no_walk_raises_anything(tmp_path, start, seed):
    chronicle = {
        "empty": HeiderChronicle(name="Heide"),
        "village": season(f"{OPENING}rounds: {AT_THE_VILLAGE}"),
    }.get(start) or season(EXAMPLE)
    chance = random.Random(f"{start} {seed}")
    async with club_in(tmp_path, chronicle, "de" if seed % 2 else "en") as club:
        gm = club.gm
        if start == "village":
            await type_in(gm, Ute="D2", Mia="D2", Jan="D2")
        if start != "player":
            await ramble(gm, chance, 250, lambda: open_campaign(gm.app, gm.campaign))
            return
        await (ute := await club.phone("Ute")).read(message := await club.message())
        await ramble(ute, chance, 150, lambda: Messages(ute.app).take(message, "chat"))
