"""A backup's campaign and settings, on devices that have their own."""

import base64
import json

import pytest

from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.files.writing import set_date, write_file
from battle_assistant.session import kept_campaign as kept
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.session.players import Players
from battle_assistant.session.received import Filing
from battle_assistant.session.restoring import restore
from battle_assistant.session.round_results import RoundResults
from battle_assistant.storage.backup import make_backup
from battle_assistant.storage.preferences import Preferences
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import say
from tests.battles import start
from tests.presenters.driver import playing
from tests.storage.folders import VERSION_1, files_in, on_day, put


def campaign_text(name, number, upgrades=()):
    players = [{"name": "Ute", "upgrades": upgrades}]
    return json.dumps({"name": name, "round": number, "players": players})


@pytest.fixture
def source(tmp_path):
    preferences = Preferences(tmp_path / "source")
    kept.keep_campaign(preferences, campaign_text("Nordmark", 3, ["temple"]), "sent.yaml")
    on_day(preferences.home / "campaign.yaml", 5)
    return preferences


@pytest.fixture
def device(home):
    return Preferences(home)


@pytest.fixture
def build_in(tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "shipped", lambda folder: tmp_path / "site")
    return lambda text: put(tmp_path, "site/campaign.json", text)


def restored(device, source):
    account = restore(device, make_backup(source.home, pytest.fail), "backup.zip")
    return " ".join(say(one, "en") for one in (*account.faults, *account.done))


def in_force(device):
    campaign = kept.kept_campaign(Preferences(device.home))
    return campaign.name, campaign.round


def remembered(preferences):
    return Players(preferences, "mighty-realms")


@pytest.mark.parametrize("built_in", [("Nordmark", 1), ("Nordmark", 3), ("Südmark", 7)])
@pytest.mark.parametrize("taken_up", [True, False])
def test_the_backups_campaign_replaces_a_built_in_one(device, source, build_in, built_in, taken_up):
    build_in(text := campaign_text(*built_in))
    if taken_up:
        kept.kept_campaign(device)
    told = restored(device, source)
    assert "The campaign is back: Nordmark · campaign round 3." in told
    assert f"It replaces {built_in[0]} · campaign round {built_in[1]}" in told
    assert in_force(device) == ("Nordmark", 3)
    assert device.get("campaign.title", {})["en"] == "Nordmark · campaign round 3"
    assert files_in(device.home)["set-aside/campaign.yaml"] == text.encode()
    assert list(remembered(device).all()["Ute"]["upgrades"]) == ["temple"]


@pytest.mark.parametrize(("number", "day"), [(4, 1), (3, 6)])
def test_a_later_round_or_a_later_file_stays_with_its_players(device, source, number, day):
    kept.keep_campaign(device, campaign_text("Nordmark", number, ["academy"]), "sent.yaml")
    on_day(device.home / "campaign.yaml", day)
    assert f"campaign round {number}, is newer, and stays" in restored(device, source)
    assert in_force(device) == ("Nordmark", number)
    assert device.get("draft.mighty-realms", {})["round"] == number
    assert list(remembered(device).all()["Ute"]["upgrades"]) == ["academy"]
    assert b"temple" in files_in(device.home)["set-aside/campaign.yaml"]


def test_a_campaign_file_that_is_refused_is_named_and_the_rest_comes_back(device, source):
    put(source.home, "campaign.yaml", "name: X\nround: soon")
    source.set("theme", "light")
    assert "campaign.yaml, line 2: It was not restored. round: A whole" in restored(device, source)
    assert device.get("theme", "") == "light"


@pytest.mark.parametrize(("day", "faction"), [(1, "skaven"), (3, "ogres")])
def test_players_are_merged_and_the_side_that_played_last_knows_best(device, source, day, faction):
    on_day(start(source.home).save.path, day)
    on_day(start(device.home).save.path, 2)
    remembered(source).remember({"Björn": {"faction": "ogres"}, "Mia": {"faction": "empire"}})
    remembered(device).remember({"Björn": {"faction": "skaven"}, "Jan": {"faction": "dwarfs"}})
    assert "Mia" in restored(device, source)
    factions = {name: force.get("faction") for name, force in remembered(device).all().items()}
    assert factions == {"Björn": faction, "Mia": "empire", "Jan": "dwarfs", "Ute": None}


def test_a_players_two_armies_are_not_mixed(device, source):
    remembered(source).remember({"Mia": {"points": 500}})
    remembered(device).remember({"Mia": {"points": 2000, "war_machines.cannon": 2}})
    restored(device, source)
    assert remembered(device).all()["Mia"] == {"points": 500}


def test_another_devices_folders_and_build_are_not_taken_over(device, source):
    for key in ("picker_folder", "export_folder", "tablet.version"):
        source.set(key, "theirs")
    restored(device, source)
    assert b"theirs" not in files_in(device.home)["preferences.json"]


async def test_language_and_colours_take_effect_at_once(home, source):
    source.set("language", "de")
    source.set("theme", "light")
    async with playing(home, language=None) as player:
        player.host.files = {"backup.zip": make_backup(source.home, pytest.fail)}
        await player.tap("#settings", "English", "Dark", "#restore")
        assert "Die Kampagne ist wieder da: Nordmark" in player.text
        assert player.app.theme == "light"
        await player.tap("#back")
        assert "Neue Schlacht" in player.text
        assert "Nordmark" in player.text


async def test_a_backup_that_lacks_something_says_so(home):
    put(home, "battles/torn.battle.sqlite")
    async with playing(home) as player:
        await player.tap("#settings", "#backup")
        assert "torn.battle.sqlite: It is in the backup" in player.text


def assert_is_the_released_tablet(home):
    preferences = Preferences(home)
    assert (preferences.get("language", ""), preferences.get("theme", "")) == ("de", "light")
    assert remembered(preferences).all().keys() == {"Ute", "Jan", "Mia", "Björn"}
    siege, field = Shelf(home).listings()
    assert (siege.card.territory, siege.card.finished) == ("Karak Dron", False)
    assert (field.card.territory, field.card.exported) == ("Nebelfurt", True)
    assert OpenBattle.resume(siege.path).battle.question.key == "defender_purchases"
    assert OpenBattle.resume(field.path).result().revision == 1
    results = RoundResults(home, Filing(names=["Grenzlande"]), kept.kept_campaign(preferences))
    list(results.load())
    report = make_report(results.inbox())
    assert (report.campaign, report.round) == ("Grenzlande", 3)
    assert [(one.entry.code, one.entry.checked.status) for one in report.battles] == [
        ("GTGW-GYWL", "verified")
    ]


def test_a_released_tablets_backup_restores_whole(device, build_in):
    build_in(campaign_text("Grenzlande", 1))
    device.set("language", "en")
    content = (VERSION_1 / "tablet-backup.zip").read_bytes()
    for _ in range(2):
        assert restore(device, content, "backup.zip").faults == []
        assert_is_the_released_tablet(device.home)


def test_a_released_tablets_own_files_open_whole(home):
    for file in json.loads((VERSION_1 / "tablet-store.json").read_bytes())["files"]:
        path = home / file["path"].removeprefix("/saves/")
        write_file(path, base64.b64decode(file["content"]))
        set_date(path, int(file["modified"]) * 10**6)
    assert_is_the_released_tablet(home)
