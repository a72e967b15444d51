"""Realms and territories on screen."""

from battle_assistant.presenters.parts import Rows
from tests.presenters.mighty_realms.gm import MAP, in_round_1, running


async def found(gm, player, capital, faction="empire"):
    await gm.type("#field-player-text", player)
    await gm.type("#field-capital-text", capital)
    await gm.tap(f"#faction-{faction}")


def rows(gm):
    return [row.label for part in gm.page.parts() if isinstance(part, Rows) for row in part.rows]


async def test_a_campaign_under_way_is_entered_one_by_one(home):
    async with running(home) as gm:
        await gm.tap("#add")
        await found(gm, "Ute", "Rattenfels")
        await gm.tap("#another")
        await found(gm, "Jan", "Eisenhall")
        await gm.tap("#next", "#next")
        await gm.type("#field-name-text", "Weiler")
        await gm.tap("Village", "Jan", "#next", "#next", "Already under way", "#field-first-more")
        await gm.tap("#next", "Jan")
        await gm.number("resource_points", 725)
        await gm.tap("#field-upgrades", "Barracks", "#next", "#next", "#next")

        assert gm.page.title == "Round 3 · Orders"
        assert gm.figures("Jan") == (725, 2000 + 100 + 400, 1000 + 50 + 250, 2 + 5)


async def test_two_realms_share_neither_a_name_nor_a_capital(home):
    async with running(home) as gm:
        await gm.tap("#add")
        await found(gm, "Ute", "Rattenfels")
        await gm.tap("#another")
        await found(gm, "Jan", "rattenfels")
        await gm.tap("#next")
        assert gm.notice == "Rattenfels is another realm's capital."
        await found(gm, "ute", "Eisenhall")
        await gm.tap("#next")
        assert "listed twice" in gm.notice
        assert len(gm.campaign.chronicle.territories) == 1


async def test_a_faulty_table_stays_to_be_mended_and_names_its_line(home):
    async with running(home) as gm:
        await gm.tap("#table")
        await gm.give_text("#paste", faulty := MAP.replace("Tannicht;Wald", "Tannicht;"))
        assert "Line 6 (Tannicht;;Jan;)" in gm.text
        assert gm.page.part("table").value == faulty
        assert not gm.find("#next")
        await gm.type("#table", MAP)
        await gm.tap("Take 20 territories")
        assert gm.page.part("field-capital-text").value == "Rattenfels"


async def test_a_second_table_keeps_what_it_has_no_column_for(home):
    async with in_round_1(home) as gm:
        await gm.tap("#territories", "#table")
        await gm.give_file("#open", "map.csv", "Gebiet,Art,Fluss\nGruft,Dungeon,x".encode("utf-16"))
        await gm.tap("#next")
        gruft = gm.campaign.course.world().territories["Gruft"]
        assert (gruft.river, gruft.owner, gruft.artefact) == (True, "Ute", "talisman-of-ulric")


async def test_a_dungeon_rolls_again_for_an_artefact_that_is_taken(home):
    async with in_round_1(home) as gm:
        await gm.tap("#territories", "#table")
        await gm.give_text("#paste", "Loch;Dungeon\nKeller;Dungeon\nSchacht;Dungeon")
        await gm.tap("#next", "#dungeons", "#face-1", "#face-5")
        assert gm.notice == "The artefact for 6 is taken. Roll again."
        await gm.tap("#face-1", "#face-1", "#roll-all")
        given = [one.artefact for one in gm.campaign.chronicle.territories if one.artefact]
        assert given[2] == "cloak-of-ras-mangar"
        assert len(set(given)) == 5


async def test_one_of_many_territories_is_found_by_owner_or_by_a_search(home):
    async with in_round_1(home) as gm:
        await gm.tap("#territories", "#table")
        await gm.give_text("#paste", "\n".join(f"Feld {at};Hügel" for at in range(130)))
        await gm.tap("#next")
        assert len(rows(gm)) == 150
        await gm.tap("Pia")
        assert rows(gm) == ["Hain", "Schlund", "Silberturm"]
        await gm.type("#search", "TRÜM")
        assert rows(gm) == ["Trümmer"]
        await gm.type("#search", "village neutral")
        assert rows(gm) == ["Furt"]


async def test_a_latecomer_buys_in_this_round_and_marches_in_the_next(home):
    async with in_round_1(home) as gm:
        await gm.tap("#realms", "#add")
        await found(gm, "Sven", "Nordhall")
        await gm.tap("#next")
        assert "Joins in round 2" in gm.text
        await gm.tap("#back", "#reveal", "#yes", "#next", "Sven", "#upgrades-bowyer", "#next")
        await gm.close_round()
        assert gm.figures("Sven") == (0, 2000 + 150, 1000, 1 + 5)
