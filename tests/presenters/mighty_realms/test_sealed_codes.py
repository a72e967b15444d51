"""What the GM's desk makes of the players' codes, on every route by which one can come."""

import pytest

from battle_assistant import season_standing
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.exchange.messages import campaign_document
from battle_assistant.season.edits import changed, with_place_renamed
from battle_assistant.session.restoring import restore
from battle_assistant.storage.backup import make_backup
from battle_assistant.storage.keys import kept_keys
from tests.exchange.table import TAKEN, chatted
from tests.presenters.mighty_realms.club import club_in, season
from tests.presenters.mighty_realms.gm import running
from tests.presenters.mighty_realms.three_rounds import fought


@pytest.fixture
async def club(tmp_path):
    async with club_in(tmp_path) as club:
        yield club


async def code_of(club, message, name, *armies, device=""):
    return await (await club.phone(name, device)).orders(message, *armies)


async def revealed(gm, player):
    await gm.tap("#reveal", "#yes")
    await gm.tap(*["#back"] * (gm.page.title == "Send the round"))
    return [(one.action, one.target) for one in gm.orders(player)]


async def change(gm, chronicle):
    await gm.do(lambda: gm.app.stack[-1].editing.change(chronicle, "-"))


async def test_the_gm_sees_who_has_sent_but_not_what(club):
    gm, message = club.gm, await club.message()
    await club.paste("Hallo!", await code_of(club, message, "Ute", "Furt"), "Bis Sonntag")
    assert gm.notice == "Received: Ute."
    assert "Ute\nSealed and legal" in gm.text
    assert gm.orders("Ute") == ()
    assert "attack" not in season_text(gm.campaign.chronicle)
    await gm.tap("#remind")
    assert (
        gm.host.clipboard
        == "Westmark · Round 1 · Orders\nStill missing: Jan, Mia, Olaf, Pia, Rolf."
    )
    assert await revealed(gm, "Ute") == [("attack", "Furt")]


async def test_undoing_the_reveal_seals_the_orders_again(club):
    gm = club.gm
    await club.paste(await code_of(club, await club.message(), "Ute", "Furt"))
    await revealed(gm, "Ute")
    await gm.tap("#undo")
    assert gm.orders("Ute") == ()
    assert await revealed(gm, "Ute") == [("attack", "Furt")]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
async def test_of_two_codes_from_one_device_the_later_counts_whichever_comes_first(club, order):
    gm, message = club.gm, await club.message()
    codes = [await code_of(club, message, "Ute", one) for one in ("Furt", "Tannicht")]
    for at in order:
        await club.paste(codes[at])
    assert gm.notice.startswith("Changed" if order == (0, 1) else "Out of date")
    assert await revealed(gm, "Ute") == [("attack", "Furt"), ("attack", "Tannicht")]


async def test_a_doubled_or_quoted_code_counts_once_and_is_no_step(club):
    gm, code = club.gm, await code_of(club, await club.message(), "Ute", "Furt")
    await club.paste(code, f"> {code[:90]}…\nDanke!", code)
    assert gm.notice == "Received: Ute. 1 code was here already."
    steps = len(gm.campaign.history)
    await club.paste(code)
    assert (gm.notice, len(gm.campaign.history)) == ("Nothing new. 1 code was here already.", steps)


@pytest.mark.parametrize(
    ("word", "target"), [("#code-0-accept", "Tannicht"), ("#code-0-out", "Furt")]
)
async def test_the_gm_is_asked_about_a_second_device(club, word, target):
    gm, message = club.gm, await club.message()
    await club.paste(await code_of(club, message, "Ute", "Furt"))
    await club.paste(await code_of(club, message, "Ute", "Tannicht", device="tablet"))
    assert "second device" in gm.notice
    await gm.tap("#codes", word)
    assert "no code to decide on" in gm.text
    await gm.tap("#next")
    assert await revealed(gm, "Ute") == [("attack", target)]
    assert not gm.find("#codes")


async def test_a_late_code_counts_only_if_the_gm_lets_it(club):
    gm, message = club.gm, await club.message()
    await club.paste(
        await code_of(club, message, "Jan", ("defend",)),
        await code_of(club, message, "Olaf", "Hain"),
    )
    await revealed(gm, "Jan")
    await club.paste(await code_of(club, message, "Ute", "Tannicht"))
    assert "Ute · Orders: This code has come too late" in gm.notice
    assert gm.orders("Ute") == ()
    await gm.tap("#codes", "#code-0-out", "Ute · Orders", "#code-0-accept")
    assert gm.orders("Ute")[0].target == "Tannicht"


@pytest.mark.parametrize("meanwhile", [(), ("#codes", "#code-0-out", "#next")])
async def test_a_damaged_code_is_named_until_a_whole_one_comes(club, meanwhile):
    gm, code = club.gm, await code_of(club, await club.message(), "Ute", "Furt")
    await club.paste(code[:-20])
    assert "Ute · Orders: This code is damaged" in gm.notice
    assert "Ute\nDamaged code" in gm.text
    await gm.tap(*meanwhile)
    await club.paste(code)
    assert "Ute\nSealed and legal" in gm.text
    assert not gm.find("#codes")


async def test_a_code_of_another_campaign_is_named_once(club, tmp_path):
    async with club_in(tmp_path / "other") as other:
        code = await code_of(other, await other.message(), "Ute", "Furt")
    gm = club.gm
    await club.paste(code)
    assert "another campaign" in gm.notice
    await gm.tap("#codes", "#code-0-out", "#next")
    await club.paste(code)
    assert (gm.notice, gm.find("#codes")) == ("Nothing new. 1 code was here already.", [])


async def test_a_code_from_before_a_correction_is_named_and_checked_again(club):
    gm, message = club.gm, await club.message()
    codes = [await code_of(club, message, *one) for one in (("Ute", "Furt"), ("Olaf", "Furt"))]
    given = [
        one.model_copy(update={"owner": "Ute"}) if one.name == "Furt" else one
        for one in season().territories
    ]
    await change(
        gm, with_place_renamed(changed(gm.campaign.chronicle, territories=given), "Furt", "Brücke")
    )
    await club.paste(*codes)
    assert "Ute\nBreaks a rule" in gm.text
    assert "Olaf\nLegal, but from before your correction" in gm.text
    await gm.tap("#reveal")
    assert "no effect: Ute." in gm.dialog
    assert "Brücke" not in gm.dialog
    await gm.tap("#yes")
    assert gm.orders("Olaf")[0].target == "Brücke"


async def test_the_gm_enters_orders_for_somebody_without_a_phone_and_his_entry_holds(club):
    gm, message = club.gm, await club.message()
    await gm.tap("#orders-0", "#army-0-defend", "#back")
    assert "Waiting for Jan, Mia" in gm.text
    await club.paste(await code_of(club, message, "Ute", "Furt"))
    assert "You have entered this yourself" in gm.notice
    assert await revealed(gm, "Ute") == [("defend", None)]
    await gm.tap("#undo", "#codes", "#code-0-accept", "#next")
    assert gm.orders("Ute") == ()
    assert await revealed(gm, "Ute") == [("attack", "Furt")]


async def test_a_lost_key_is_named_and_the_backup_brings_it_back(club, tmp_path):
    code = await code_of(club, await club.message(), "Ute", "Furt")
    home, chronicle = club.gm.app.home, club.gm.campaign.chronicle
    backup, (key,) = make_backup(home, print), kept_keys(home)
    assert key["d"] not in season_text(chronicle)
    async with running(tmp_path / "new", chronicle) as gm:
        await gm.give_text("#paste", code)
        assert "Restore your backup, or send the round again" in gm.notice
        restore(gm.app.preferences, backup, "backup.zip")
        # The code that was kept is tried again with whatever comes next.
        await gm.give_text("#paste" if gm.find("#paste") else "#next", code[:60])
        assert "Ute\nSealed and legal" in gm.text


async def test_a_late_reaction_among_the_results_is_named(club):
    gm = club.gm
    await club.paste(*await club.all_orders(await club.message()))
    await gm.tap("#next")
    jan, mia, pia = await club.all_reactions(await club.message())
    await club.paste(jan, mia)
    await gm.tap("#finish")
    assert "Still missing: Pia." in gm.dialog
    await gm.tap("#yes")
    await club.message()
    await club.paste(pia)
    assert "Pia · Reactions: This code has come too late" in gm.notice
    await gm.tap("#back", "#codes", "#code-0-accept", "#next")
    assert "The round has changed since it went out" in gm.text


async def test_builds_that_come_after_the_close_show_what_they_would_change(club):
    gm, jan = club.gm, await club.phone("Jan")
    await jan.read(await club.up_to_the_builds())
    await jan.tap("#next", "#upgrades-bowyer")
    await gm.tap("#finish")
    assert "Still missing: Ute, Jan" in gm.text
    await gm.tap("#next", "#back")
    await club.paste(await jan.send())
    await gm.tap("#codes", "#code-0-accept")
    assert "Bowyer" in gm.dialog
    await gm.tap("#yes")
    assert gm.campaign.course.world().realms["Jan"].upgrades == ("bowyer",)


async def test_a_gms_correction_of_a_counted_answer_outlasts_the_next_paste(club):
    gm, jan = club.gm, await club.phone("Jan")
    await jan.read(await club.up_to_the_builds())
    await jan.tap("#next", "#upgrades-bowyer")
    await club.paste(code := await jan.send())
    await gm.tap("#builds-1", "#bought-upgrades-0-remove", "#back")
    await club.paste(code)
    assert gm.campaign.course.rounds[-1].after.realms["Jan"].upgrades == ()


async def test_codes_pass_across_the_table_as_qr_codes(club):
    gm, ute = club.gm, await club.phone("Ute")
    gm.host.can_scan = ute.host.can_scan = True
    await gm.tap("#next", "#qr")
    ute.host.in_view = gm.page.part("qr").code
    await gm.tap("#next")
    await ute.tap("#campaign", "#scan", "Ute", "#next", "#army-0-defend", "#next", "#qr")
    gm.host.in_view = ute.page.part("qr").code
    await gm.tap("#scan")
    assert gm.notice == "Received: Ute."
    await ute.tap("#next")
    assert "Your code is sent" in ute.text


async def with_a_second_defender(club):
    await (pia := await club.phone("Pia")).tap("#edit", "#army-1-defend")
    return await pia.send()


async def test_late_orders_keep_the_reaction_that_still_fits_them(club):
    gm, message = club.gm, await club.message()
    await club.paste(*await club.all_orders(message))
    changed_mind = await with_a_second_defender(club)
    await gm.tap("#next")
    await club.paste(*await club.all_reactions(await club.message()), changed_mind)
    await gm.tap("#codes", "#code-0-accept")
    assert [one.target for one in gm.orders("Pia")] == ["Hain", None]


async def test_entering_one_realms_orders_leads_past_those_who_have_sent(club):
    gm = club.gm
    await club.paste(*(await club.all_orders(await club.message()))[1:5])
    await gm.tap("#orders-0", "#army-0-defend")
    assert gm.find("#next")[0].label == "On to Rolf"


async def test_a_change_that_comes_damaged_is_waited_for_and_named_at_the_reveal(club):
    gm, message = club.gm, await club.message()
    await club.paste(*await club.all_orders(message))
    await club.paste((await with_a_second_defender(club))[:-9])
    assert "Waiting for Pia" in gm.text
    await gm.tap("#reveal")
    assert "One of their codes does not count: Pia." in gm.dialog


async def test_a_support_lapses_without_a_problem_if_the_ally_stays_away(club):
    gm = club.gm
    await club.paste(*await club.all_orders(await club.message()))
    await gm.tap("#next")
    await club.paste(*(await club.all_reactions(await club.message()))[1:])
    await gm.tap("#finish", "#yes")
    assert [one.id.territory for one in gm.campaign.course.rounds[-1].battles] == ["Hain"]
    assert gm.campaign.course.problems == []


async def give(phone, to, points):
    await phone.tap("#dealings", "#trade", f"#field-to-option-{to}")
    await phone.number("points", points)
    await phone.tap("#next", "#next")


@pytest.mark.parametrize("order", [1, -1])
async def test_a_gift_can_be_handed_on_whichever_code_comes_first(club, order):
    message, jan, mia = (
        await club.up_to_the_builds(),
        await club.phone("Jan"),
        await club.phone("Mia"),
    )
    await jan.read(message)
    await jan.tap(
        "#next",
        "#dealings",
        "#trade",
        "#field-giver-option-3",
        "#field-points-preset-200",
        "#next",
        "#next",
    )
    await give(jan, 4, 400)
    await mia.read(message)
    await mia.tap("#next")
    await give(mia, 2, 200)
    await club.paste(*[await jan.send(), await mia.send()][::order])
    trades = club.gm.campaign.course.rounds[-1].trades
    assert [(one.giver, one.to) for one in trades] == [("Mia", "Jan"), ("Jan", "Pia")]

    # A message that does not have the gift yet leaves Jan's plan as it is.
    await club.gm.tap("#undo", "#send", "#deadline")
    await club.gm.type("#text", "Sunday", enter=True)
    await jan.read(await club.message())
    assert "Your code is sent" in jan.text


async def test_a_trade_that_the_gm_has_entered_stays_beside_the_givers_code(club):
    gm, jan = club.gm, await club.phone("Jan")
    await jan.read(await club.up_to_the_builds())
    await gm.tap("#dealings", "#trade", "#field-giver-option-2", "#field-to-option-5")
    await gm.tap("#field-points-preset-50", "#next", "#next")
    await jan.tap("#next", "#upgrades-bowyer")
    await club.paste(await jan.send())
    reckoning = gm.campaign.course.rounds[-1]
    assert [(one.giver, one.to) for one in reckoning.trades] == [("Jan", "Rolf")]
    assert reckoning.after.realms["Jan"].upgrades == ("bowyer",)


async def test_a_result_that_comes_with_the_builds_is_shown_once(club):
    gm, message = club.gm, await club.up_to_the_builds()
    result = fought(read_campaign(campaign_document(message, "chat")), "Hain", TAKEN, chatted)
    await (jan := await club.phone("Jan")).read(message)
    await jan.tap("#next")
    await club.paste(result, code := await jan.send())
    assert (gm.page.title, "For you to decide" in gm.text) == ("Collect results", True)
    await gm.tap("#back")
    assert "Jan\nReceived" in gm.text
    await club.paste(result, code)
    assert gm.notice.startswith("Nothing new")


@pytest.mark.parametrize("with_a_result", [False, True])
async def test_a_chat_file_among_the_results_brings_its_sealed_codes(club, with_a_result):
    gm, message = club.gm, await club.up_to_the_builds()
    result = fought(read_campaign(campaign_document(message, "chat")), "Hain", TAKEN, chatted)
    await (jan := await club.phone("Jan")).read(message)
    await jan.tap("#next", "#upgrades-bowyer")
    chat = "\n".join([await jan.send(), *[result] * with_a_result])
    await gm.tap("#round", "#collect")
    await gm.give_file("#add", "chat.txt", chat)
    assert gm.campaign.course.rounds[-1].after.realms["Jan"].upgrades == ("bowyer",)
    assert ("For you to decide" in gm.text) == with_a_result
    assert with_a_result or gm.notice == "Received: Jan."


async def test_an_export_that_is_revealed_by_hand_has_its_sealed_orders(club, tmp_path):
    await club.paste(*await club.all_orders(await club.message()))
    text = season_text(club.gm.campaign.chronicle).replace("secret: true", "closed: true")
    (file := tmp_path / "export.yaml").write_text(text, encoding="utf-8")
    assert season_standing(file)["territories"]["Senke"]["owner"] == "Rolf"
