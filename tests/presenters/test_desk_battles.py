"""A result belongs to one battle of one campaign, whatever the GM changes around it."""

import json

import pytest

from battle_assistant.storage.campaigns import campaign_paths
from tests.exchange.table import HELD, chatted, fight
from tests.presenters.desk import campaign_in, create, sent
from tests.presenters.driver import playing
from tests.presenters.ostmark import (
    BY_HAND,
    KINDS,
    ROUTED,
    SEASON,
    AtTheDesk,
    code_in,
    reopened,
    results,
    revisions,
    round_file,
    taken_over,
)

each_kind = pytest.mark.parametrize("text", KINDS.values(), ids=KINDS)


@each_kind
@pytest.mark.parametrize("is_closed", [False, True])
async def test_the_recorded_result_holds_against_a_rival_and_the_gm_is_asked(home, text, is_closed):
    won, _, rival = results(text)
    async with taken_over(home, text) as gm:
        await gm.collect(1, won)
        if is_closed:
            await gm.begin_next_round()
        await gm.collect(1, rival)
        assert gm.winners() == ["attacker"]
        assert "The recorded one holds: Ben wins" in gm.text
    async with reopened(home) as gm:
        await gm.collect(1)
        assert gm.winners() == ["attacker"]
        await gm.tap(f"Accept {code_in(rival)}", *["#yes"] * is_closed)
        assert gm.winners() == ["defender"]
        assert "For you to decide" not in gm.text
        await gm.tap("#undo")
        assert gm.winners() == ["attacker"]


@each_kind
@pytest.mark.parametrize("order", [1, -1])
async def test_a_correction_holds_in_the_open_round_whichever_comes_first(home, text, order):
    async with taken_over(home, text) as gm:
        await gm.collect(1, *results(text)[:2][::order])
        assert gm.winners() == ["defender"]
        assert "For you to decide" not in gm.text


async def test_a_confirmed_claim_outlasts_a_correction_of_one_die(home):
    first, second = revisions(round_file(SEASON), ROUTED, {"winds": [6]})
    async with taken_over(home) as gm:
        await gm.collect(1, first)
        await gm.tap("#question-1", "Confirm Halde", "#next")
        await gm.give_text("#paste", second)
        assert code_in(second) in gm.text
        assert not gm.find("#question-1")
        await gm.begin_next_round()
        assert gm.owner("Halde") == "Ada"


@pytest.mark.parametrize("is_closed", [False, True])
async def test_an_outcome_does_not_pass_to_another_attacker(home, is_closed):
    yes = ["#yes"] * is_closed
    async with taken_over(home) as gm:
        await gm.collect(1, results(SEASON)[0])
        if is_closed:
            await gm.begin_next_round()
        await gm.to_round(1)
        await gm.tap("#orders-1", "#army-0-remove", *yes, "#back", "#orders-2")
        await gm.order(("attack", "Birkau"))
        await gm.tap(*yes, "#back")
        assert gm.winners() == [None]
        assert gm.campaign.course.round(1).after.territories["Birkau"].owner == "Ada"
        await gm.tap("#problems")
        assert "This is the outcome of Ben against Ada" in gm.text
        await gm.row("This is the outcome of")
        await gm.tap("#entry-0-remove")
        assert not gm.campaign.chronicle.round(1).outcomes


@each_kind
async def test_a_campaign_starts_empty_under_a_deleted_ones_name(home, text):
    async with taken_over(home, text) as gm:
        await gm.collect(1, results(text)[0])
        await gm.to_hub()
        await gm.tap("#options", "#delete", "#yes")
    async with taken_over(home, text) as gm:
        await gm.collect(1)
        assert "Results: 0 of 1" in gm.text
        assert not gm.find("#take-in")
        gm.app.go_home()
        await gm.tap("#desk", "Bring back Ostmark", "#campaign-1")
        assert AtTheDesk(gm).winners() == ["attacker"]


async def test_a_new_campaign_has_nothing_of_one_that_had_its_name_before(home):
    async with taken_over(home, BY_HAND) as gm:
        await gm.collect(1, results(BY_HAND)[0])
        await gm.to_hub()
        await gm.tap("#options", "#name")
        await gm.type("#text", "Altmark", enter=True)
        gm.app.go_home()
        await create(gm, name="Ostmark", players=("Ada", "Ben"))
        await gm.tap("#results")
        assert "Add the result files" in gm.text
        assert not gm.find("#take-in")


@each_kind
@pytest.mark.parametrize("takes_it_out", [False, True])
async def test_a_late_correction_is_offered_for_its_round_and_looking_changes_nothing(
    home, text, takes_it_out
):
    won, corrected, _ = results(text)
    async with taken_over(home, text) as gm:
        await gm.collect(1, won)
        await gm.begin_next_round()
        await gm.collect(2, corrected)
        assert gm.find("Go to round 1")
        await gm.tap(*[f"Take out {code_in(corrected)}"] * takes_it_out)
        before = gm.campaign.chronicle
        await gm.collect(1)
        assert gm.campaign.chronicle == before
        assert "Ada wins instead of Ben wins" in gm.text
        assert ("Birkau: Ada instead of Ben" in gm.text) == (text == SEASON)
        await gm.tap(f"Accept {code_in(corrected)}", "#no")
        assert gm.campaign.chronicle == before
        await gm.tap(f"Accept {code_in(corrected)}", "#yes")
        assert gm.winners() == ["defender"]
        assert "For you to decide" not in gm.text


async def test_a_late_result_for_a_closed_round_waits_for_a_yes(home):
    async with taken_over(home, BY_HAND) as gm:
        await gm.begin_next_round()
        await gm.collect(1, results(BY_HAND)[0])
        assert "Ben wins instead of no outcome" in gm.dialog
        await gm.tap("#no")
    async with reopened(home) as gm:
        await gm.collect(1)
        assert gm.winners() == [None]
        await gm.tap("#take-in", "#yes")
        assert gm.winners() == ["attacker"]


@each_kind
async def test_a_result_that_is_taken_out_in_its_battles_editor_stays_out(home, text):
    won = results(text)[0]
    async with taken_over(home, text) as gm:
        await gm.collect(1, won)
        await gm.tap("#battle-1", "#enter", "#remove")
        await gm.collect(1, won)
        assert gm.winners() == [None]
        await gm.tap("Put back")
        assert gm.winners() == ["attacker"]


@each_kind
async def test_a_double_tap_takes_a_result_in_once(home, text):
    async with taken_over(home, text) as gm:
        await gm.collect(1, results(text)[0])
        await gm.tap("#undo")
        gm.app.press("take-in")
        gm.app.press("take-in")
        await gm.settle()
        assert (gm.winners(), len(gm.campaign.history)) == (["attacker"], 1)


@each_kind
async def test_a_second_window_does_not_replace_the_result_that_the_first_has_recorded(home, text):
    won, _, rival = results(text)
    async with taken_over(home, text) as gm, reopened(home) as other:
        await other.collect(1)
        await gm.collect(1, won)
        await other.give_text("#paste", rival)
        assert "another window" in other.notice
        assert other.winners() == ["attacker"]
        assert "The recorded one holds: Ben wins" in other.text


async def test_a_pairings_new_player_has_their_own_faction_and_the_gm_is_asked_for_its_result(home):
    text = BY_HAND.replace("player: Ada,", "player: Ada, faction: empire,")
    async with taken_over(home, text) as gm:
        await sent(gm)
        await gm.collect(1)
        await gm.tap("#battle-1", "Ada wins", "#next", "#back", "#back", "#back")
        await gm.tap("#pairing-1", "#field-defender.player", "Cem", "#next")
        assert gm.page.title == "This battle has a result already"
        await gm.tap("#back", "#next", "Keep it for the new players")
        assert "send the round again" in gm.notice
        assert "Cem wins" in gm.text
        await gm.tap("#undo", "#pairing-1", "#field-defender.player", "Cem", "#next", "Drop")
        assert gm.winners() == [None]
        assert "The round has changed since it went out" in gm.text
        campaign = campaign_in(await sent(gm))
        assert "1 result is missing" in gm.text
    assert campaign.setup_for(campaign.pairings[0].stated)["defender"]["faction"] == "skaven"


@each_kind
@pytest.mark.parametrize(
    ("answer", "paid"),
    [("Nobody gets any", {}), ("It changes sides", {"Ada": 50}), ("It stays", {"Ben": 50})],
)
async def test_a_new_winner_asks_what_becomes_of_the_loot(home, text, answer, paid):
    async with taken_over(home, text) as gm:
        await gm.collect(1)
        await gm.tap("#battle-1", "Ben wins")
        await gm.number("loot-attacker" if text == SEASON else "attacker", 50)
        await gm.tap("#next", "#battle-1", "Ada wins", "#back")
        assert gm.find("Ben wins")[0].chosen
        await gm.tap("Ada wins", answer, "#next")
        report = await gm.report()
    assert report["battles"][0]["winner"] == "defender"
    assert {name: n for name, n in report["resource_points"].items() if n} == paid


@each_kind
async def test_a_result_counts_under_the_name_that_its_territory_went_out_with(home, text):
    async with taken_over(home, text) as gm:
        for old, new in (("Birkau", "Forst"), ("Forst", "Hag")):
            if text == SEASON:
                await gm.tap("#territories")
                await gm.row(old)
            else:
                await gm.tap("#pairing-1")
            await gm.type(f"#field-{'territory.' * (text == BY_HAND)}name-text", new)
            await gm.tap("#next")
            await gm.to_hub()
        await gm.collect(1, results(text)[0])
        report = await gm.report()
    assert not report["problems"]
    assert [(one["territory"], one["to"]) for one in report["territories"]] == [("Hag", "Ben")]


@each_kind
async def test_a_result_with_a_table_ruling_is_marked_in_the_list(home, tmp_path, text):
    session = fight(tmp_path, round_file(text), 0, HELD)
    session.rule("resource_points.defender", 900, "a bet")
    async with taken_over(home, text) as gm:
        await gm.collect(1, chatted(session))
        assert "with a table ruling" in gm.find("#battle-1")[0].detail


async def test_a_damaged_campaign_is_named_as_such_in_the_list(home):
    async with taken_over(home):
        (path,) = campaign_paths(home)
    content = path.read_bytes()
    assert b"Lindwacht" in content
    path.write_bytes(content.replace(b"Lindwacht", b"Lindwachs", 1))
    async with playing(home) as gm:
        await gm.tap("#desk")
        assert "damaged" in gm.find("#campaign-1")[0].detail
        await gm.tap("#campaign-1")
        assert "damaged" in gm.notice


async def test_a_recorded_result_does_not_count_again_for_the_next_bearer_of_a_name(home):
    army = {"faction": "empire", "points": 1000}
    pairings = [
        {
            "territory": {"type": "forest"},
            "attacker": {"player": attacker, **army},
            "defender": {"player": "Ada", **army},
        }
        for attacker in ("Ben", "Cem")
    ]
    text = json.dumps({"name": "X", "players": ["Ada", "Ben", "Cem"], "pairings": pairings})
    won = results(text)[0]
    async with taken_over(home, text) as gm:
        await gm.collect(1, won)
        for old, new in (("Ben", "Bo"), ("Cem", "Ben")):
            await gm.to_hub()
            await gm.tap("#players", old)
            await gm.type("#name", new)
            await gm.tap("#next")
        await gm.collect(1, won)
        assert gm.winners() == ["attacker", None]
