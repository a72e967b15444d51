"""A campaign with order sheets, played on the screens of the GM and the players."""

from contextlib import AsyncExitStack

import pytest

from battle_assistant.exchange.turn_messages import message_in
from tests.presenters.army_orders.nebelmeer import (
    EXAMPLE,
    found,
    group_message,
    pad,
    private_message,
    receive,
    seal,
    take_in,
)
from tests.presenters.desk import take_over
from tests.presenters.driver import playing


@pytest.fixture
async def devices(tmp_path):
    async with AsyncExitStack() as stack:
        yield lambda name, *more: stack.enter_async_context(playing(tmp_path / name, *more))


@pytest.fixture
async def gm(devices):
    """In round 2 of the example."""
    gm = await devices("gm")
    await take_over(gm, EXAMPLE)
    return gm


@pytest.fixture
async def ute(devices, gm):
    """With her private message."""
    ute = await devices("ute")
    await receive(ute, await private_message(gm, 0))
    await ute.tap("#yes")
    return ute


def chronicle_of(gm):
    return gm.app.stack[-1].editing.chronicle


@pytest.mark.parametrize("language", ["en", "de"])
async def test_a_campaign_from_the_first_screen_to_the_last_reports(devices, language):
    gm, ute, jan = [await devices(name, language) for name in ("gm", "ute", "jan")]
    await found(gm)
    await gm.tap("#next", "#rounds", "#field-last-more", "#next")
    await receive(ute, await private_message(gm, 0))
    await ute.tap("#yes", "#next", "#army-102-0", "#special")
    await ute.type("#text", "Pursue Jan")
    await ute.tap("#army-101", "#next")
    await receive(jan, await group_message(gm))
    await jan.tap("#player-2", "#next", "#add")
    await pad(jan, 301)
    await jan.tap("#army-301-2")
    await take_in(gm, await seal(ute), await seal(jan))
    assert "Pursue Jan" not in gm.text
    await gm.tap("#orders-2", "#next", "#next")

    await gm.tap("#next", "Ute", "#option-1", "Jan", "#option-1")
    assert ": Pursue Jan" in gm.text
    await gm.tap("#attacker-read-3", "#field-winner-option-1", "#next")
    await gm.tap("#next", "Ute", "#option-2", "Mia", "#option-1")
    await gm.tap("#field-attacker-way_back_blocked", "#attacker-roll", "#next", "#finish")
    reports = []
    for _player in range(3):
        await gm.tap("#next", "#next")
        reports.append(gm.host.clipboard)
    await gm.tap("#next")

    course = gm.app.stack[-1].course
    fields = course.season.fields(course, course.world())
    assert [one["encounter"] for one in fields["encounters"]] == ["fight-to-the-end", "withdrawal"]
    assert fields["realms"]["Jan"]["armies"] == [302]
    assert [[army in one for army in ("101", "301", "511")] for one in reports] == [
        [True, False, False],
        [False, True, False],
        [False, False, True],
    ]
    assert gm.find("#go-on")


async def test_the_gm_is_told_whose_message_has_gone_and_whose_has_changed(gm):
    assert "3 private messages are to go out" in gm.text
    await gm.tap("#private-due", "#next", "#next")
    assert gm.notice == "Copied. Paste it into a chat with Ute alone."
    await gm.tap("#next", "#next", "#next", "#next", "#next")
    assert "Waiting for Ute, Jan, Mia" in gm.text and not gm.find("#private-due")
    await gm.tap("#realms", "#realm-1", "#add", "#next", "#next", "#private-due")
    details = [gm.find(f"#private-{at}")[0].detail for at in range(3)]
    assert details == ["Has gone out", "Changed since it went out", "Has gone out"]


async def test_a_later_group_message_keeps_the_report_the_armies_and_the_draft(gm, ute):
    await ute.tap("#next", "#army-109-3", "#back")
    await gm.tap("#realms", "#field-limit-less", "#next")
    await receive(ute, await group_message(gm))
    assert "Your armies: 101, 109, 223." in ute.text and "It wins the fight." in ute.text
    assert "Pursue (n): 109" in ute.text
    await ute.tap("#edit")
    assert "1 special order a round" in ute.text and not ute.find("#add")


async def test_an_earlier_private_message_adds_to_a_later_group_message(devices, gm):
    private, jan = await private_message(gm, 1), await devices("jan")
    await gm.tap("#realms", "#field-limit-less", "#next")
    await receive(jan, group := await group_message(gm))
    await jan.tap("#player-2")
    await receive(jan, private)
    await receive(jan, group)
    assert "Your armies: 302, 303, 340." in jan.text
    assert jan.notice == "You have this message already."
    await jan.tap("#next")
    assert "1 special order a round" in jan.text


async def test_an_older_private_message_does_not_replace_a_newer(gm, ute):
    older = await private_message(gm, 0)
    await gm.tap("#realms", "#realm-0", "#army-223", "#next", "#next")
    await receive(ute, await private_message(gm, 0))
    await receive(ute, older)
    assert "Your armies: 101, 109." in ute.text and "older" in ute.notice


async def test_last_rounds_armies_are_offered_but_bind_nobody(gm, ute):
    await gm.tap("#reveal", "#yes", "#finish", "#yes", "#back")
    await receive(ute, await group_message(gm))
    assert "Your realm in round 2" in ute.text
    await ute.tap("#next")
    assert ute.find("#army-223-0") and ute.find("#add")


async def test_another_players_message_is_refused_and_nothing_of_it_is_kept(gm, ute):
    await receive(ute, await private_message(gm, 1))
    assert "for Jan alone" in ute.notice
    assert "340" not in ute.text and "Your armies: 101, 109, 223." in ute.text
    kept = [one.read_bytes() for one in ute.app.home.rglob("*") if one.is_file()]
    assert [any(place in one for one in kept) for place in (b"Furt", b"Hochpass")] == [True, False]


async def test_a_new_device_asks_whose_it_is(devices, gm):
    phone = await devices("phone")
    await receive(phone, await private_message(gm, 1))
    assert "Are you Jan?" in phone.dialog
    await phone.tap("#no")
    assert not [*phone.app.home.glob("followed/*")]


async def test_whoever_takes_the_device_over_sees_nothing_of_its_last_player(ute):
    await ute.tap("#who", "Jan", "#yes")
    assert "101" not in ute.text and "Furt" not in ute.text
    await ute.tap("#next")
    assert "101" not in ute.text


async def test_a_renamed_player_keeps_her_part_and_her_sheet_counts(gm, ute):
    await ute.tap("#next", "#army-101-2")
    code = await seal(ute)
    await gm.tap("#realms", "#realm-0", "#rename")
    await gm.type("#text", "Jan", enter=True)
    assert "twice" in gm.notice
    await gm.type("#text", "Uta", enter=True)
    await gm.tap("#next", "#next")
    await receive(ute, await group_message(gm))
    assert "Uta" in ute.text and "Your armies: 101, 109, 223." in ute.text
    await take_in(gm, code)
    await gm.tap("#reveal", "#yes")
    assert [(one.army, one.order) for one in chronicle_of(gm).round(2).orders["Uta"]] == [
        (101, "a")
    ]


async def test_a_player_cannot_pass_the_limit_and_the_gm_can_with_a_reason(gm, ute):
    await gm.tap("#orders-0")
    for player, armies in ((ute, (101, 109)), (gm, (101, 109, 223))):
        await player.tap(*["#next"] * (player is ute))
        for army in armies:
            await player.tap("#special")
            await player.type("#text", "<b>Wait</b>")
            await player.tap(f"#army-{army}", "#next")
    assert not ute.find("#special")[0].enabled
    await gm.tap("House rule")
    assert [one.allowed for one in chronicle_of(gm).round(2).orders["Ute"]] == [
        "",
        "",
        "House rule",
    ]


async def test_a_special_order_that_loses_its_army_keeps_its_text_but_cannot_be_sent(ute):
    await ute.tap("#next", "#special")
    await ute.type("#text", "Wait for spring")
    await ute.tap("#army-101", "#next", "#army-101-0", "#next")
    assert "Wait for spring" in ute.text and "names no army" in ute.notice


async def test_a_correction_flows_into_later_rounds_and_can_be_undone(gm):
    await gm.tap("#rounds", "#round-1", "#encounter-0", "#field-winner-option-2")
    assert "Ute's armies: 109, 223 instead of 101, 109, 223" in gm.dialog
    await gm.tap("#yes", "#next", "#next", "#next")
    assert message_in(await private_message(gm, 1), "").private.known.armies == (301, 302, 303, 340)
    await gm.tap("#undo")
    assert "Your armies: 302, 303, 340." in await private_message(gm, 1)


async def test_a_corrected_order_can_leave_an_outcome_without_its_fight(gm):
    await gm.tap("#rounds", "#round-1", "#orders-2", "#army-511-1", "#yes", "#next", "#problems")
    await gm.row("no fight")
    assert "Mia withdraws" in gm.text and gm.find("#entry-allow")


async def test_another_fate_needs_a_reason_and_goes_with_the_course_it_was_for(gm):
    await gm.tap("#orders-0", "#army-101-2", "#next", "#reveal", "#yes")
    await gm.tap("#next", "Ute", "#option-1", "Jan", "#option-1", "#back")
    assert not gm.find("#finish")
    await gm.tap("#next", "#field-winner-option-1", "#field-defender-fate-option-3", "House rule")
    assert "Jan's army is wiped out" in gm.text
    await gm.tap("#field-winner-option-2")
    assert "Jan wins · Ute withdraws" in gm.text and "House rule" not in gm.text


async def test_a_late_sheet_counts_only_if_the_gm_says_so(gm, ute):
    await ute.tap("#next", "#army-101-3")
    await gm.tap("#reveal", "#yes")
    await take_in(gm, await seal(ute))
    assert "Ute" not in chronicle_of(gm).round(2).orders
    await gm.tap("#codes", "Let it count")
    assert chronicle_of(gm).round(2).orders["Ute"][0].order == "n"


async def test_a_retired_realm_gets_its_last_report_and_owes_no_sheet(gm):
    await gm.tap("#realms", "#realm-2")
    await gm.tap("#remove", "#next", "#reveal", "#yes", "#finish", "#yes", "#private-2", "#next")
    assert "Report on round 2" in gm.host.clipboard and "BR2-" not in gm.host.clipboard
    await gm.tap("#back")
    assert "due from Ute, Jan." in await group_message(gm)


async def test_a_campaign_under_way_starts_with_its_round_and_survives_an_export(devices):
    gm, heir = await devices("gm"), await devices("heir")
    await found(gm)
    await gm.tap("#later")
    await pad(gm, 17)
    await gm.tap("#options", "#export")
    await take_over(heir, gm.host.handed_as(".yaml"))
    assert heir.page.title == "Round 17 · Orders"
    assert "Your armies: 101, 102.\nYou are allied with Mia." in await private_message(heir, 0)


async def test_no_page_with_a_secret_is_kept_for_a_restart(gm, ute):
    await gm.tap("#rounds", "#round-1", "#encounter-0")
    assert [bool(one.app.stack[-1].page_to_keep()) for one in (gm, ute)] == [True, True]


async def test_the_gm_is_asked_when_two_devices_send_one_realms_sheet(devices, gm, ute):
    await receive(other := await devices("other"), await group_message(gm))
    await other.tap("#player-1", "#next")
    await ute.tap("#next", "#army-101-3")
    await take_in(gm, await seal(ute), await seal(other))
    assert "Two devices" in gm.text
    await gm.tap("#reveal", "#yes")
    assert chronicle_of(gm).round(2).orders["Ute"][0].order == "n"


async def test_a_special_order_in_several_lines_keeps_its_words_apart(gm):
    await gm.tap("#orders-0", "#special")
    await gm.type("#text", "Hold\nthe ford")
    await gm.tap("#army-101", "#next")
    assert "Hold the ford" in gm.text
