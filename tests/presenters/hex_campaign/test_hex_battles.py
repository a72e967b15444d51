"""A hex campaign's battles: from the map to the table and back."""

from battle_assistant.exchange.standing import season_fields, standing_of
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.presenters.starting import place_of, return_to
from tests.presenters.desk import paste
from tests.presenters.driver import playing
from tests.presenters.hex_campaign.table import at_the_map, fight, pieces
from tests.systems.hex_campaign.season.field import A, band, campaign, move


def near(*rounds, **more):
    """Gruft on C3 has its back to Klaue on C2, and its right to Zahn on D2."""
    ute = [band("Klaue", "C2", "south"), band("Zahn", "D2", "south-west", 900)]
    jan = [band("Gruft", "C3", "south", 1200), band("Nachhut", "F5", "north")]
    return campaign(*rounds or [[]], ute=ute, jan=jan, first=2, **more)


async def attack(two, start="C2"):
    await two.touch(start, "C3")
    await two.tap(f"from {start}", "Attack now")


def setup_of(two):
    return two.app.stack[-1].moves.battle.setup


async def test_an_attack_shows_each_approach_and_opens_its_battle(home):
    async with at_the_map(home, near()) as two:
        await two.touch("C2", "C3")
        assert "Rear · Ambush" in two.text
        assert "960 (80% of 1200)" in two.text
        await two.tap("from B2")
        assert "Rear flank · Ambush" in two.text
        assert "1080 (90% of 1200)" in two.text
        await two.tap("Attack now")
        setup = setup_of(two)
        assert (setup.campaign, setup.round, setup.territory.name) == ("Lustria", 2, "C3")
        assert (setup.approach, setup.defender.name) == ("rear-flank", "Gruft")
        await fight(two, 1, 6)
        await two.tap("Back to the map")
        assert pieces(two)["Klaue"] == ("C3", 2, 1500)
        assert pieces(two)["Gruft"] == ("C2", 3, 600)
        await two.tap("#back", "#back")
        assert not two.find("#resume-1")


async def test_a_blocked_way_back_needs_no_question_and_no_die(home):
    async with at_the_map(home, near()) as two:
        await attack(two, "D2")
        await fight(two, 1)
        await two.tap("Back to the map")
        assert two.notice == "Zahn holds C3. Gruft is destroyed. (Blocked retreat)"


async def test_the_campaign_waits_for_its_battle_however_it_is_resumed(home):
    async with at_the_map(home, near()) as two:
        await attack(two)
        place = place_of(two.app)
    async with playing(home) as two:
        await two.do(lambda: return_to(two.app, place))
        await two.tap("#next", "#back")
        await two.touch("D2")
        assert not any(one.mark for one in two.places.values())
        await two.tap("#undo")
        await attack(two)
        assert len(two.app.shelf.listings()) == 1
    async with playing(home) as two:
        await two.tap("#resume-1", "#menu", "#end")
        await two.option(2)
        await two.dice(5)
        await two.tap("Back to the map")
        assert pieces(two)["Klaue"] == ("C2", 3, 500)


async def test_a_corrected_battle_flows_in(home):
    async with at_the_map(home, near()) as two:
        await attack(two)
        await fight(two, 1, 6)
        await two.tap("Back to the map", "#next", "#next")
        await two.tap("#rounds", "#round-2", "#battle-0", "Open the battle", "#undo", "#yes")
        await two.dice(5)
        await two.tap("#menu", "#home", "#desk", "#campaign-1", "Take the corrected outcome")
        assert "400 points" in two.dialog
        await two.tap("#yes")
        assert pieces(two)["Gruft"] == ("C2", 3, 400)
        assert not two.find("Take the corrected outcome")


async def test_an_outcome_that_is_undone_or_taken_out_can_be_taken_again(home):
    async with at_the_map(home, near()) as two:
        await attack(two)
        await fight(two, 3)
        assert "back where and as it began" in two.text
        await two.tap("Back to the map", "#undo", "Take its outcome")
        await two.tap("#round", "#battle-0", "Take out", "#next", "Take its outcome")
        assert two.page.title == "Round 2 · Ute's turn"
        assert not two.app.stack[-1].chronicle.round(2).taken_out


async def test_a_correction_on_the_map_reaches_a_battle_that_has_begun(home):
    async with at_the_map(home, near()) as two:
        await attack(two)
        await two.tap("#back", "#detachments", "Gruft")
        await two.number("points", 1000)
        await two.tap("#next", "#next", "Resume the battle")
        assert setup_of(two).defender.points == 1000


async def test_a_change_of_the_set_up_keeps_what_the_map_knows(home):
    async with at_the_map(home, near()) as two:
        await attack(two, "D2")
        await two.tap("#menu", "#setup", "#field-quick_rule")
        while two.page.title != "Briefing" and not hasattr(two.app.stack[-1], "moves"):
            await two.tap("#next")
        assert setup_of(two).quick_rule
        assert setup_of(two).defender.retreat_blocked


async def test_a_table_ruling_on_the_losers_points_holds(home):
    async with at_the_map(home, near()) as two:
        await attack(two)
        await fight(two, 1, 1)
        await two.do(lambda: two.app.stack[-1].moves.rule("loser_points", 250, "Gnade"))
        await two.tap("Back to the map")
        assert pieces(two)["Gruft"] == ("C2", 3, 250)


async def test_an_outcome_is_typed_with_a_real_die_or_agreed_points(home):
    async with at_the_map(home, near([move("Klaue", A)])) as two:
        await two.tap("#enter", "Ute wins")
        await two.dice(5)
        await two.tap("Save")
        assert pieces(two)["Gruft"] == ("C2", 3, 400)
        await two.tap("#round", "#battle-0", "#agree", "#digit-9", "#next", "House rule")
        await two.tap("Save", "#next")
        assert pieces(two)["Gruft"] == ("C2", 3, 9)


async def elsewhere(two, home, *ending):
    """The waiting battle's result, as another device sends it."""
    await two.tap("#send", "#next", "#back")
    async with playing(home) as other:
        await other.tap("#campaign")
        await paste(other, two.host.clipboard)
        rows = other.page.part("rows").rows
        await other.do(rows[-1].intent)
        await other.tap("Start the battle")
        await fight(other, *ending)
        await other.tap("#copy")
        return other.host.clipboard


async def test_two_battles_on_one_hex_stay_apart_on_another_device(home, tmp_path):
    async with at_the_map(home, near()) as two:
        results = []
        for start, ending in (("C2", (3,)), ("D2", (2, 6))):
            await attack(two, start)
            await two.tap("#back")
            results.append(await elsewhere(two, tmp_path / "phone", *ending))
            await two.tap("#collect")
            await paste(two, results[-1])
            await two.tap("#back")
        assert pieces(two)["Zahn"] == ("D2", 4, 450)
    (file := tmp_path / "season.yaml").write_text(
        file_text(near([move("Klaue", A), move("Zahn", A)])), encoding="utf-8"
    )
    (chat := tmp_path / "chat.txt").write_text("\n\n".join(results), encoding="utf-8")
    found = season_fields(standing_of(file, [chat]))
    assert found["problems"] == []
    assert [one["winner"] for one in found["battles"]] == ["draw", "defender"]
