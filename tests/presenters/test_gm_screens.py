import json

import pytest

from battle_assistant.exchange.result_essentials import check_code
from battle_assistant.session import kept_campaign as kept
from battle_assistant.session.players import Players
from tests.exchange.conftest import home
from tests.exchange.table import EXAMPLE, HELD, campaign_of, chatted, exported, fight, finish
from tests.presenters.driver import playing

__all__ = ["home"]

NEXT_ROUND = (
    EXAMPLE.replace("round: 3", "round: 4")
    .replace("upgrades: [academy]", "upgrades: [academy, temple]")
    .replace("wizard_tower: true", "")
) + "house_tables: {forfeit_payout: 200}\n"


async def open_campaign(player, text=EXAMPLE):
    device = player.host
    device.files = {"DOC-0001": text}
    await player.tap("#campaign", "#open")
    return device


@pytest.mark.parametrize("by_keys", [False, True])
async def test_a_pairing_starts_with_everything_filled_in(home, by_keys):
    async with playing(home, by_keys=by_keys) as player:
        await open_campaign(player)
        await player.row("Karak Dron")
        await player.tap("Start the battle")
        setup = player.battle.setup
    assert (setup.campaign, setup.round, setup.territory.type) == ("Grenzlande", 3, "capital")
    assert (setup.attacker.war_machines, setup.defender.ally.player) == (
        {"stone-thrower": 2},
        "Mia",
    )
    assert setup.defender.artefact == "griffon-blade"


async def test_a_pairing_with_gaps_asks_for_them_and_keeps_the_rest(home):
    async with playing(home) as player:
        await open_campaign(player)
        await player.row("Salzhügel")
        assert "Björn: Points" in player.text
        await player.tap("Fill in the rest")
        assert "1/2 Attacker · Björn" in player.text
        assert "Still to be said: Points" in player.text
        await player.tap("#next")
        assert "Points: 1000" in player.dialog
        await player.tap("#yes", "1500", "#next")
        setup = player.battle.setup
    assert (setup.attacker.player, setup.attacker.upgrades) == ("Björn", ("butchery",))
    assert (setup.attacker.points, setup.defender.points) == (1000, 1500)
    assert (setup.territory.name, setup.round, len(setup.measurements)) == ("Salzhügel", 3, 1)


async def test_a_gap_is_filled_from_the_players_last_army_in_one_tap(home):
    async with playing(home) as player:
        await open_campaign(player)
        Players(player.app.preferences, "mighty-realms").remember({"Björn": {"points": 1750}})
        await player.row("Salzhügel")
        await player.tap("#next", "Fill in Björn's last army", "#next")
        assert not player.find("#last-army")
        await player.tap("1500", "#next")
        assert player.battle.setup.attacker.points == 1750


async def test_a_gap_cannot_be_skipped_by_way_of_the_army_lists(home):
    async with playing(home) as player:
        await open_campaign(player, EXAMPLE.replace("type: forest, ", ""))
        await player.row("Nebelfurt")
        await player.tap("Army lists", "#next", "#next")
        assert "Still to be said: Territory" in player.text
        await player.tap("#next")
        assert "Please choose: Territory" in player.text


async def test_only_this_rounds_battle_is_offered_to_resume(home):
    async with playing(home) as player:
        await player.tap("#example-siege", "#menu", "#home")
        await open_campaign(player)
        await player.row("Karak Dron")
        assert not player.find("#resume")
        await player.tap("Start the battle", "#menu", "#home", "#campaign")
        await player.row("Karak Dron")
        assert player.find("#resume")
        await player.tap("#back", "#back")
        await open_campaign(player, NEXT_ROUND)
        assert "last time" not in player.text
        await player.row("Karak Dron")
        assert not player.find("#resume")


async def test_next_rounds_file_updates_the_players_and_leaves_old_battles_alone(home):
    async with playing(home) as player:
        await open_campaign(player)
        await player.row("Nebelfurt")
        await player.tap("Start the battle")
    async with playing(home) as player:
        assert "Grenzlande · campaign round 3" in player.text
        await open_campaign(player, NEXT_ROUND)
        remembered = player.app.preferences.get("players.mighty-realms", {})
        assert remembered["Mia"]["upgrades"] == ["academy", "temple"]
        assert not remembered["Björn"]["wizard_tower"]
        await player.tap("#back", "New battle")
        assert "house tables change: forfeit_payout" in player.text
        await player.tap("#back", "#resume-1")
        old = player.battle
    assert (old.setup.round, old.setup.attacker.upgrades) == (3, ("academy",))
    assert old.rules.pack.forfeit_payout == 150


async def test_a_battle_outside_the_pairings_has_the_campaigns_round_and_measurements(home):
    async with playing(home) as player:
        await open_campaign(player, EXAMPLE.replace("undecided: draw", "undecided: defender-wins"))
        await player.tap("#back", "New battle")
        setup = player.draft.setup()
        assert (setup["round"], setup["rulings"]["undecided"]) == (3, "defender-wins")
        assert list(setup["measurements"]) == ["open-battle"]
        await player.tap("#back", "#campaign", "#forget", "#yes", "#back", "New battle")
        setup = player.draft.setup()
        assert setup["rulings"]["undecided"] == "draw"
        assert not setup.keys() & {"campaign", "round", "measurements"}


async def test_a_refused_file_names_its_line_and_the_kept_one_stays(home):
    async with playing(home) as player:
        device = await open_campaign(player)
        device.clipboard = "name: X\nplayers:\n  - {name: '[bold]', faction: dwarvs}"
        await player.tap("#paste")
        assert "line 3" in player.text
        assert kept.kept_campaign(player.app.preferences).name == "Grenzlande"
        await player.tap("#back", "#forget", "#yes")
        assert kept.kept_campaign(player.app.preferences) is None


async def test_a_built_in_file_counts_until_a_later_one_arrives(home, tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "shipped", lambda folder: tmp_path)
    built_in = tmp_path / "campaign.json"
    built_in.write_text(json.dumps({"name": "Built in", "round": 1, "players": ["Ute"]}))
    async with playing(home) as player:
        assert kept.kept_campaign(player.app.preferences).name == "Built in"
        await open_campaign(player)
        assert kept.kept_campaign(player.app.preferences).name == "Grenzlande"
        built_in.write_text(json.dumps({"name": "Built in", "round": 5, "players": ["Ute"]}))
        assert kept.kept_campaign(player.app.preferences).round == 5


async def test_the_check_code_at_export_is_the_one_in_the_report(home):
    async with playing(home) as player:
        device = await open_campaign(player)
        await player.row("Nebelfurt")
        await player.tap("Start the battle")
        session = finish(player.session, HELD)
        player.app.changed()
        await player.tap("#copy")
        code = check_code(session.result())
        assert f"Check code: {code}" in player.text
        assert device.clipboard.splitlines()[-1].startswith(f"BA1-{code}-")
        await player.tap("#home", "#desk", "#report", "#paste", "#report")
        assert f"{code}: verified, by chat" in player.text


async def test_the_report_keeps_what_came_in_and_exports_every_format(home, tmp_path):
    campaign = campaign_of()
    siege, field = fight(tmp_path, campaign, 0, {}), fight(tmp_path, campaign)
    async with playing(home) as player:
        device = await open_campaign(player)
        device.files = {"../CON.battle.json": exported(siege), "cut.battle.json": "{"}
        device.clipboard = chatted(field)
        await player.tap("#back", "#desk", "#report", "#add", "#add", "#paste", "#report")
        assert "2 battles count, 2 problems" in player.text
    async with playing(home) as player:
        device = player.host
        await player.tap("#desk", "#report", "#report")
        for name in ("Page to print", "Plain text", "Markdown", "Spreadsheet", "JSON"):
            await player.tap("#export", name)
        suffixes = {name.rpartition(".")[2] for name in device.handed}
        assert suffixes == {"html", "txt", "md", "csv", "json"}
        report = json.loads(list(device.handed.values())[-1])
        assert [len(battle["sources"]) for battle in report["battles"]] == [1, 1]
        assert [problem["kind"] for problem in report["problems"]] == ["unreadable", "missing"]
        await player.tap("#back", "Nebelfurt", "#take-out", "#report")
        assert "1 battle counts" in player.text
        await player.tap("#back", "#clear", "#yes")
        assert "Results: 0 of 3" in player.text
        assert not player.find("Put back")


async def test_a_pairing_leads_to_the_army_lists_and_later_says_how_it_stands(home):
    async with playing(home) as player:
        await open_campaign(player)
        assert "last time" not in player.text
        await player.row("Karak Dron")
        await player.tap("Army lists")
        assert "Attacker" in player.text
        await player.tap("#back", "Start the battle", "#menu", "#home", "#campaign")
        assert player.text.count("last time: Winds of magic") == 1


async def test_a_check_that_the_gm_has_left_says_nothing_on_other_pages(home):
    notices = []
    async with playing(home) as player:
        player.host.files = {f"{number}.battle.json": "{" * number for number in range(1, 30)}
        await player.tap("#desk", "#report", "#add", "#back")
        player.app.press("report")
        player.app.press("back")
        player.app.on_change = lambda: notices.append(player.notice)
        await player.settle()
    assert not any(notices)
