"""The editor, on hexes and on a club's picture."""

import io
import shutil

import pytest
from PIL import Image

from battle_assistant.season.edits import changed
from battle_assistant.storage.backup import make_backup, restore_backup
from battle_assistant.storage.pictures import kept_picture
from battle_assistant.systems.mighty_realms.season.borders import Borders
from battle_assistant.systems.mighty_realms.season.founding import territory_of
from battle_assistant.systems.mighty_realms.season.map_edits import listed_borders
from tests.presenters.mighty_realms.gm import running
from tests.presenters.mighty_realms.mapped import PICTURE, drawn_picture, example

BEFORE_THE_START = changed(example(), rounds=())


def territory(gm, name):
    return territory_of(gm.campaign.chronicle, name)


def named_at(gm, pin):
    return next(one.name for one in gm.campaign.chronicle.territories if one.pin == pin)


@pytest.mark.parametrize(
    ("taps", "places", "change"),
    [
        (["#paint", "Ruins"], ["Rehwald"], {"type": "ruins"}),
        (["#tool-owner", "#paint", "Mia"], ["Rehwald"], {"owner": "Mia"}),
        (["#tool-river"], ["Rehwald"], {"river": True}),
        (["#tool-move"], ["Rehwald", "F8"], {"at": "F8"}),
        (["#tool-border"], ["Rehwald", "Ritterwald"], {"neighbours": ("Ritterwald",)}),
    ],
)
async def test_each_tool_makes_its_change_and_undo_takes_it_back(home, taps, places, change):
    async with running(home, BEFORE_THE_START) as gm:
        before, old = gm.campaign.chronicle, territory(gm, "Rehwald")
        await gm.tap("#edit-map", *taps)
        await gm.touch(*places)
        assert territory(gm, "Rehwald") == old.model_copy(update=change)
        await gm.tap("#undo")
        assert gm.campaign.chronicle == before


async def test_land_that_nobody_can_reach_is_named_until_a_ferry_leads_there(home):
    async with running(home, BEFORE_THE_START) as gm:
        await gm.tap("#edit-map")
        await gm.touch("A1")
        island = gm.campaign.chronicle.territories[-1].name
        assert f"No way leads from the main land to {island}." in gm.text
        assert gm.places[island].mark == "flawed"
        await gm.tap("#tool-border")
        await gm.touch(island, "Mondbusch")
        assert "No way leads" not in gm.text


async def test_mountains_take_a_territorys_place_but_never_a_capitals(home):
    async with running(home, BEFORE_THE_START) as gm:
        await gm.tap("#edit-map", "#paint", "Mountains")
        await gm.touch("Rehwald", "Nordhall")
        assert gm.notice == "Nordhall is Jan's capital."
        assert (gm.places["I5"].kind, territory(gm, "Rehwald")) == ("mountains", None)
        assert territory(gm, "Nordhall")


async def test_a_renamed_territory_keeps_its_story_and_a_name_is_not_used_twice(home):
    async with running(home, example()) as gm:
        await gm.tap("#edit-map", "#tool-name")
        await gm.touch("Kieszeche")
        await gm.type("#text", "rehwald", enter=True)
        assert "listed twice" in gm.notice
        await gm.type("#text", "Goldloch", enter=True)
        assert (gm.owner("Goldloch"), gm.campaign.course.misfits) == ("Ute", [])


async def test_a_change_that_would_undo_an_old_conquest_asks_first(home):
    async with running(home, example()) as gm:
        await gm.tap("#edit-map", "#tool-move")
        await gm.touch("Stillwall", "A1")
        assert "Stillwall: Neutral instead of Mia" in gm.dialog
        await gm.tap("#no")
        assert territory(gm, "Stillwall").at == "G7"


async def test_more_room_keeps_every_border(home):
    async with running(home, BEFORE_THE_START) as gm:
        await gm.tap("#edit-map", "#room")
    old, new = Borders(BEFORE_THE_START), Borders(gm.campaign.chronicle)
    assert gm.campaign.chronicle.map.size == (18, 12)
    assert all(old.next_to(one) == new.next_to(one) for one in BEFORE_THE_START.place_names)


async def test_a_table_is_placed_afterwards_with_a_tap_for_each_territory(home):
    async with running(home) as gm:
        await gm.set_up()
        before = gm.campaign.chronicle.territories
        await gm.tap("#map-choice", "#grid")
        cells = [f"{column}{row}" for row in range(1, 5) for column in "ABCDE"]
        for one, cell in zip(before, cells, strict=True):
            assert f"Tap where {one.name} lies." in gm.text
            await gm.touch(cell)
        # One tap too many.
        await gm.touch("H7")
    assert [one.at for one in gm.campaign.chronicle.territories] == cells


async def test_a_border_that_the_gm_has_switched_off_stays_off_as_pins_are_added(home):
    async with running(home) as gm:
        await gm.give_picture("#picture", PICTURE)
        await gm.touch((20, 20), (40, 20))
        ((one, other),) = listed_borders(gm.campaign.chronicle)
        await gm.tap("#tool-border")
        await gm.touch(f"{one} and {other} border.")
        await gm.tap("#tool-land")
        await gm.touch((60, 20))
        new = {named_at(gm, (40, 20)), named_at(gm, (60, 20))}
        assert [set(pair) for pair in listed_borders(gm.campaign.chronicle)] == [new]
        await gm.tap("#tool-move")
        await gm.touch(named_at(gm, (60, 20)), (70, 60))
        assert named_at(gm, (70, 60)) in new


async def test_a_picture_is_scaled_down_kept_in_the_backup_and_can_be_added_again(home, tmp_path):
    async with running(home) as gm:
        await gm.give_picture("#picture", drawn_picture((4096, 3072), "JPEG"))
        await gm.touch((20, 20), (40, 20))
        await gm.tap("#next")
        pinned, name = gm.campaign.chronicle.territories, gm.campaign.chronicle.map.picture
        restore_backup(other := tmp_path / "other", make_backup(home, pytest.fail), "backup.zip")
        assert Image.open(io.BytesIO(kept_picture(other, name))).size == (2048, 1536)
        shutil.rmtree(home / "pictures")
        await gm.touch(pinned[0].name)
        await gm.give_picture("Add the map's picture", PICTURE)
        assert not gm.find("Add the map's picture")
    assert gm.campaign.chronicle.territories == pinned


def _huge():
    Image.new("1", (9000, 9000)).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(_huge(), "50 million pixels", id="huge"),
        pytest.param(PICTURE[: len(PICTURE) // 2], "damaged", id="cut off"),
        pytest.param(b"<svg/>", "no JPEG", id="no picture"),
        pytest.param(b"", "no JPEG", id="empty"),
    ],
)
async def test_a_bad_picture_is_refused_and_changes_nothing(home, content, cause):
    async with running(home) as gm:
        await gm.give_picture("#picture", content)
        assert gm.notice.startswith("karte.png") and cause in gm.notice
    assert not gm.campaign.history
