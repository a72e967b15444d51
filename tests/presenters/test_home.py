import subprocess
import sys

import pytest

from battle_assistant.files.writing import set_date
from battle_assistant.presenters.starting import place_of, return_to
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.storage.campaigns import campaign_listings, campaign_path
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from tests.battles import finish, go_on, start
from tests.presenters.device import Desktop
from tests.presenters.driver import playing


@pytest.mark.parametrize(("language", "label"), [("en", "New battle"), ("de", "Neue Schlacht")])
async def test_the_first_screen_offers_a_new_battle(home, language, label):
    async with playing(home, language) as player:
        assert label in player.text


@pytest.mark.parametrize(
    ("button", "territory"), [("#example-field", None), ("#example-siege", "capital-siege")]
)
async def test_an_example_starts_with_one_tap(home, button, territory):
    async with playing(home) as player:
        await player.tap(button)
        assert player.find("#roll")
        assert player.battle.state.outcome("scenario") == territory


def test_the_home_screen_imports_no_models_no_yaml_and_no_renderer(home):
    start(home)
    OpenCampaign.create(home, RealmsChronicle(name="Westmark"))
    script = """
import sys
from types import SimpleNamespace
from battle_assistant.cli import commands
from battle_assistant.presenters.starting import start

host = SimpleNamespace(quit=None, remarks=lambda *_, **__: ())
page = start(host).page()
assert page.part("resume-1") and page.part("own-campaign")
print(sorted({"pydantic", "yaml", "htpy", "textual"} & sys.modules.keys()))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"


async def test_deleting_a_battle_can_be_undone(home):
    path = start(home).save.path
    async with playing(home) as player:
        await player.tap("#all", "#delete")
        await player.row("Ute")
        assert not path.exists()
        await player.tap("#restore")
        await player.row("Ute")
        await player.tap("#open")
        await player.row("Ute")
        assert player.asked == "scenario"


async def test_a_damaged_save_is_reported_and_kept_while_the_others_open(home):
    start(home)
    damaged = start(home, attacker="Mia").save.path
    damaged.write_bytes(b"not a database")
    async with playing(home) as player:
        assert "cannot be opened: 1" in player.text
        await player.tap("#all")
        await player.row("damaged")
        assert "This save is damaged" in player.text
        await player.row("Ute")
        assert player.asked == "scenario"
    assert damaged.read_bytes() == b"not a database"


async def test_a_finished_battle_stays_on_the_home_screen_until_it_is_exported(home):
    finish(go_on(start(home)))
    async with playing(home) as player:
        assert "not exported yet" in player.text
        await player.tap("#resume-1", "#export", "#home")
        assert not player.find("#resume-1")


async def test_language_and_theme_are_remembered(home):
    async with playing(home, language=None) as player:
        await player.tap("#settings", "Deutsch", "Hell", "#back")
        assert "Neue Schlacht" in player.text
    async with playing(home, language=None) as player:
        assert "Neue Schlacht" in player.text
        assert player.app.theme == "light"


async def test_a_backup_made_on_one_device_is_restored_on_another(home, tmp_path):
    start(home)
    async with playing(home, host=Desktop()) as player:
        await player.tap("#settings", "#backup")
    async with playing(tmp_path / "other-device", host=Desktop()) as player:
        player.app.preferences.set("picker_folder", str(home / "exports"))
        await player.tap("#settings", "#restore")
        await player.row(".zip")
        assert "Battles restored: 1" in player.text
        await player.tap("#back")
        assert "Ute against Jan" in player.text


async def test_rules_are_looked_up_without_a_battle(home):
    async with playing(home) as player:
        await player.tap("#rules")
        await player.type("#search", "siedendes ol", enter=True)
        assert "S4, AP −1" in player.text


async def test_a_hit_of_the_look_up_shows_the_sentence_that_matched(home):
    async with playing(home) as player:
        await player.tap("#rules")
        await player.type("#search", "Abweichungswürfel")
        [hit] = next(part for part in player.page.body if part.id == "rows").rows
        assert "Pillar of Fire" in hit.gist


@pytest.mark.parametrize(
    ("language", "name", "village"),
    [("en", "Mistmark (example)", "Dewby"), ("de", "Nebelmark (Beispiel)", "Farnheim")],
)
async def test_the_example_campaign_opens_on_its_map(home, language, name, village):
    async with playing(home, language) as player:
        await player.tap("#example-campaign")
        assert player.page.subtitle == name
        assert village in player.places
        course = player.app.stack[-1].course
        problems = [one for past in course.rounds for one in past.findings if one.is_problem]
        assert [one.spot.part for one in problems] == ["outcomes"]
        assert [bool(one.outcome) for one in course.open_round.battles] == [True, False]


async def test_the_example_campaign_goes_on_where_it_was_left_until_it_is_deleted(home):
    async with playing(home) as player:
        await player.tap("#example-campaign", "#back", "#example-campaign", "#back")
        (listing,) = campaign_listings(home)
        OpenCampaign(listing.path).delete()
        await player.tap("#all", "#back")
        assert not player.find("#own-campaign")
        await player.tap("#example-campaign")
        assert [one.path != listing.path for one in campaign_listings(home)] == [True]


async def test_the_gm_goes_on_with_his_latest_campaign_also_after_a_restart(home):
    for age, name in enumerate(("Westmark", "Ostmark")):
        set_date(OpenCampaign.create(home, RealmsChronicle(name=name)).path, 10**18 - age * 10**10)
    campaign_path(home, "damaged").write_bytes(b"not a database")
    async with playing(home) as player:
        await player.tap("Go on with Westmark")
        place = place_of(player.app)
    async with playing(home) as player:
        await player.do(lambda: return_to(player.app, place))
        assert player.page.subtitle == "Westmark"
