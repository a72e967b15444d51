"""Rules hold from the open round on, and a closed round changes only when the GM says yes."""

import pytest

from tests.presenters.desk import campaign_in
from tests.presenters.ostmark import BY_HAND, KINDS, SEASON, reopened, results, taken_over

each_kind = pytest.mark.parametrize("text", KINDS.values(), ids=KINDS)


async def in_round_2(gm, text):
    """Ben has won round 1."""
    await gm.collect(1, results(text)[0])
    await gm.begin_next_round()


@each_kind
async def test_a_ruling_holds_from_the_open_round_on(home, text):
    async with taken_over(home, text) as gm:
        await in_round_2(gm, text)
        await gm.tap("#options", "#rulings")
        assert "A change holds from round 2 on." in gm.text
        await gm.tap("Defender wins")
        assert not gm.dialog
        report = await gm.report(1)
        assert ([one["status"] for one in report["battles"]], report["problems"]) == (
            ["verified"],
            [],
        )
        for number, ruling in ((1, "draw"), (2, "defender-wins")):
            await gm.to_round(number)
            await gm.tap("#send", "#next")
            assert campaign_in(gm.host.clipboard).shared["rulings"]["undecided"] == ruling


async def test_a_new_price_leaves_earlier_purchases_as_they_were_paid(home):
    async with taken_over(home) as gm:
        await gm.tap("#options", "#tables")
        await gm.give_text("#paste", "season: {upgrades: {bowyer: {price: 40}}}")
        await gm.to_hub()
        await gm.tap("Birkau", "Draw", "#next", "#builds-2", "#upgrades-bowyer")
        await gm.begin_next_round()
        assert (gm.figures("Ben", 0)[0], gm.figures("Ben")[0]) == (0, 100)
        assert gm.figures("Cem")[0] == 300 - 40


async def test_a_table_with_a_territorys_present_state_asks_before_it_rewrites_the_opening(home):
    async with taken_over(home) as gm:
        before = gm.campaign.chronicle
        await gm.tap("#territories", "#table")
        await gm.give_text("#paste", "Auland;Farmland;Ada")
        await gm.tap("#next")
        assert "Ada, RP: 200 instead of 175" in gm.dialog
        await gm.tap("#no")
        assert gm.campaign.chronicle == before
        assert gm.find("Take 1 territory")


async def test_a_territorys_form_says_how_it_stands_now_and_asks_before_a_change(home):
    async with taken_over(home) as gm:
        await gm.tap("#territories")
        await gm.row("Auland")
        assert "Now: Farmland, Ada." in gm.text
        await gm.tap("Cem", "#next")
        assert "Auland: Cem instead of Ada" in gm.dialog


@each_kind
async def test_a_closed_round_changes_on_a_yes_after_the_gm_has_seen_what_follows(home, text):
    save = ["#next"] * (text == BY_HAND)
    follows = "Birkau: Ada instead of Ben" if text == SEASON else "Ada: 1 win, 0 draws, 0 losses"
    async with taken_over(home, text) as gm:
        await in_round_2(gm, text)
        await gm.collect(1)
        await gm.tap("#battle-1", "#enter", "Ada wins", *save)
        assert "Round 1 · Ben against Ada · Birkau: Ada wins instead of Ben wins" in gm.dialog
        assert follows in gm.dialog
        async with reopened(home) as other:
            assert other.winners() == ["attacker"]
        await gm.tap("#no")
        assert (gm.winners(), gm.notice) == (["attacker"], "Nothing was changed.")
        await gm.tap("Ada wins", *save, "#yes")
        assert gm.winners() == ["defender"]
        await gm.to_hub()
        await gm.tap("#undo")
        assert gm.winners() == ["attacker"]


@each_kind
async def test_a_result_leaves_a_closed_round_only_on_a_yes(home, text):
    async with taken_over(home, text) as gm:
        await in_round_2(gm, text)
        await gm.collect(1)
        await gm.tap("#battle-1", "#take-out")
        assert "no outcome instead of Ben wins" in gm.dialog
        await gm.tap("#no")
        assert "Results: 1 of 1" in gm.text
        assert not gm.find("Put back")


async def test_a_double_tap_asks_once(home):
    async with taken_over(home) as gm:
        await gm.to_round(0)
        await gm.tap("#builds-2")
        for part in ("upgrades-bowyer", "upgrades-bowyer", None, "yes", "yes"):
            await gm.settle() if part is None else gm.app.press(part)
        await gm.settle()
        assert not gm.dialog
        assert (gm.figures("Cem")[0], len(gm.campaign.history)) == (0, 1)


async def test_a_yes_is_void_if_another_window_has_gone_on_meanwhile(home):
    async with taken_over(home) as gm, reopened(home) as other:
        await gm.to_round(0)
        await gm.tap("#builds-2", "#upgrades-bowyer")
        await other.tap("Birkau", "Draw")
        await gm.tap("#yes")
        assert "another window" in gm.notice
        assert (gm.figures("Cem")[0], gm.winners()) == (200, ["draw"])


@each_kind
async def test_new_names_change_no_closed_round_and_need_no_yes(home, text):
    async with taken_over(home, text) as gm:
        await in_round_2(gm, text)
        for old, new in (("Ben", "Benno"), ("Benno", "Ben"), ("Ben", "Bo"), ("Cem", "Ben")):
            way = ("#realms", old, "#edit") if text == SEASON else ("#players", old)
            await gm.tap(*way)
            await gm.type("#field-player-text" if text == SEASON else "#name", new)
            await gm.tap("#next")
            assert not gm.dialog
            await gm.to_hub()
        report = await gm.report(1)
    assert [(one["attacker"], one["winner"]) for one in report["battles"]] == [("Bo", "attacker")]
    assert not report["problems"]


@each_kind
async def test_an_export_goes_on_at_another_desk_as_it_would_have_here(home, tmp_path, text):
    won, corrected, _ = results(text)
    async with taken_over(home, text) as gm:
        await in_round_2(gm, text)
        await gm.tap("#options", "#rulings", "Defender wins", "#back", "#tables")
        await gm.give_text("#paste", "forfeit_payout: 70")
        export, chronicle = await gm.export(), gm.campaign.chronicle
    async with taken_over(tmp_path / "other", export) as gm:
        assert gm.campaign.chronicle == chronicle
        assert await gm.export() == export
        assert [one["status"] for one in (await gm.report(1))["battles"]] == ["taken-earlier"]
        await gm.collect(1, won, corrected)
        assert gm.winners() == ["attacker"]
        assert "a correction has come after the round was closed" in gm.text


@each_kind
async def test_an_export_taken_over_beside_its_campaign_is_one_of_its_own(home, text):
    async with taken_over(home, text) as gm:
        export = await gm.export()
        await gm.collect(1, results(text)[0])
    async with taken_over(home, export) as copy:
        await copy.collect(1)
        assert copy.campaign.path != gm.campaign.path
        assert "Results: 0 of 1" in copy.text
        assert not copy.find("#take-in")
