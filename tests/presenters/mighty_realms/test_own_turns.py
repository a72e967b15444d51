"""A player's turn on his own device."""

import hashlib

import pytest

from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.messages import campaign_document
from battle_assistant.presenters.starting import place_of, return_to
from battle_assistant.presenters.turn.messages import follow_link
from battle_assistant.season.edits import changed, with_place_renamed, with_player_renamed
from battle_assistant.session.restoring import restore
from battle_assistant.storage.backup import make_backup
from tests.battles import finish, go_on
from tests.exchange.table import HELD, TAKEN, chatted
from tests.presenters.driver import playing
from tests.presenters.mighty_realms.club import PLAYERS, SEASON, club_in, season
from tests.presenters.mighty_realms.mapped import PICTURE, marked
from tests.presenters.mighty_realms.three_rounds import fought


@pytest.fixture
async def club(tmp_path):
    async with club_in(tmp_path) as club:
        yield club


async def test_a_round_for_six_takes_the_gm_at_most_20_taps(club):
    """With two battles and an expedition."""
    gm = club.gm
    battles = read_campaign(campaign_document(await club.up_to_the_battles(), "chat"))
    assert [one.players for one in battles.pairings] == [["Ute", "Jan", "Mia"], ["Olaf", "Pia"]]
    await club.paste(
        fought(battles, "Tannicht", TAKEN, chatted), fought(battles, "Hain", HELD, chatted)
    )
    await gm.tap("#next", "#roll", "#next")
    message, codes = await club.message(), []
    for name in PLAYERS:
        await (phone := await club.phone(name)).read(message)
        await phone.tap("#next", "#upgrades-bowyer")
        codes.append(await phone.send())
    await club.paste(*codes)
    await gm.close_round()

    assert "Round 2 · Orders" in gm.page.title
    assert gm.taps <= 20
    owners = [gm.owner(one) for one in ("Tannicht", "Hain", "Heide", "Furt", "Senke")]
    assert owners == ["Ute", "Pia", "Jan", "Olaf", "Rolf"]
    assert {one.upgrades for one in gm.campaign.course.world().realms.values()} == {("bowyer",)}
    assert gm.campaign.course.problems == []


async def test_two_armies_are_sent_within_12_taps_in_at_most_500_characters(club):
    ute = await club.phone("Ute")
    code = await ute.orders(await club.message(), "Tannicht", ("defend",))
    assert ute.taps <= 12
    assert len(code) <= 500
    assert code.startswith("Ute · Round 1 · Orders · Westmark\nBS1-")
    assert "Your code is sent" in ute.text


async def test_the_home_screen_shows_the_realm_and_what_is_due(club):
    await club.gm.tap("#next", "#deadline")
    await club.gm.type("#text", "10 March", enter=True)
    ute, message = await club.phone("Ute"), await club.message()
    assert "Deadline: 10 March" in message
    await ute.read(message)
    await ute.tap("#back")
    assert "Westmark: Your orders are due · Deadline: 10 March" in ute.text
    assert "Round 1 · Orders · Ute · 3 territories · 200 RP" in ute.text
    await ute.orders(message, ("defend",))
    await ute.tap("#back")
    assert "Westmark: Your code is sent" in ute.text

    await club.paste(ute.host.clipboard)
    await club.gm.tap("#reveal", "#yes")
    assert "10 March" not in await club.message()


async def test_a_player_is_offered_only_what_is_legal_and_no_exception(club):
    ute = await club.phone("Ute")
    await ute.read(await club.message())
    await ute.tap("#next", "#next")
    assert "at least one army" in ute.notice
    assert sorted(marked(ute)) == ["Furt", "Tannicht"]
    await ute.touch("Weiler")
    assert "does not border on Weiler" in ute.text
    await ute.touch("Furt")
    await ute.tap("#army-0-open", "#army-0-more")
    assert "at most 1000 points" in ute.notice
    assert not ute.find("Exception")
    await ute.touch("Tannicht")
    await ute.tap("#undo")
    assert [(one.points, one.target) for one in ute.turn.answer.orders] == [(1000, "Furt")]


async def test_orders_that_no_longer_fit_are_not_sealed(club):
    ute = await club.phone("Ute")
    await ute.orders(await club.message(), ("defend", 500), ("defend",), ("expedition",))
    await ute.tap("#edit", "#army-0-open", "#army-0-more", "#next")
    assert "Only 450 of the pool's 2000 points" in ute.notice


async def test_a_change_after_sending_is_due_again_and_the_same_entries_keep_their_code(club):
    ute = await club.phone("Ute")
    first = await ute.orders(await club.message(), "Furt")
    await ute.tap("#again", "#next")
    assert ute.host.clipboard == first
    await ute.tap("#edit", "#army-1-defend", "#back")
    assert "Send a new code" in ute.text
    assert await ute.send() != first


async def test_the_draft_and_the_place_outlast_a_restart_and_the_kept_page_has_no_order(club):
    ute = await club.phone("Ute")
    await ute.read(await club.message())
    await ute.tap("#next")
    await ute.touch("Furt")
    assert "Furt" not in str(ute.app.stack[-1].page_to_keep())
    async with playing(ute.app.home) as again:
        await again.do(lambda: return_to(again.app, place_of(ute.app)))
        assert "Attacks Furt\n1000 points" in again.text


async def test_an_older_message_never_replaces_a_newer_one(club):
    orders, jan = await club.message(), await club.phone("Jan")
    await club.paste(*await club.all_orders(orders))
    await club.gm.tap("#next")
    reactions = await club.message()
    for chat in (reactions, orders, f"{reactions}\n{orders}"):
        await jan.read(chat)
        assert "Reactions" in jan.page.title
        assert ("older" in jan.notice) == (chat == orders)


async def test_a_gm_who_goes_back_is_followed_after_a_question(club):
    jan = await club.phone("Jan")
    await club.paste(*await club.all_orders(await club.message()))
    await club.gm.tap("#next")
    await jan.read(await club.message())
    await club.gm.tap("#undo")
    await jan.read(await club.message())
    assert "only if your GM has gone back" in jan.dialog
    await jan.tap("#yes")
    assert "Orders" in jan.page.title


async def test_a_corrected_message_keeps_the_draft_and_follows_new_names(club):
    gm, ute = club.gm, await club.phone("Ute")
    await ute.orders(await club.message(), "Furt")
    renamed = with_place_renamed(
        with_player_renamed(gm.campaign.chronicle, "Ute", "Uta"), "Furt", "Brücke"
    )
    await gm.do(lambda: gm.app.stack[-1].editing.change(renamed, "-"))
    assert "has changed since it went out" in gm.text
    await ute.read(await club.message())
    assert ute.turn.player == "Uta"
    assert "Attacks Brücke" in ute.text
    assert ute.turn.faults == []


async def test_a_message_with_another_key_is_opened_only_after_a_warning(club, tmp_path):
    ute = await club.phone("Ute")
    await ute.read(await club.message())
    async with club_in(tmp_path / "forger", club.gm.campaign.chronicle) as forger:
        forger.gm.app.preferences.set(
            "desk.messages", {ute.turn.message.campaign.hex(): ["", 2**31]}
        )
        await ute.read(await forger.message())
    assert "another key" in ute.dialog


async def test_a_device_follows_two_campaigns_of_one_name(club, tmp_path):
    phone = await club.phone("Ute")
    await phone.orders(await club.message(), "Furt")
    async with club_in(tmp_path / "other") as other:
        phone.name = "Jan"
        await phone.read(await other.message())
    await phone.tap("#back")
    assert "· Ute · 3 territories" in phone.text
    assert "· Jan · 3 territories" in phone.text


async def test_a_shared_device_shows_the_next_player_nothing_of_the_last(club):
    phone = await club.phone("Ute")
    await phone.orders(await club.message(), "Furt")
    await phone.tap("#who", "Olaf", "#yes")
    assert "Attacks" not in phone.text
    assert not phone.find("#undo")[0].enabled


async def test_an_old_backup_does_not_bring_an_old_message_back(club):
    jan = await club.phone("Jan")
    await club.paste(*await club.all_orders(await club.message()))
    backup = make_backup(jan.app.home, print)
    await club.gm.tap("#next")
    await jan.read(await club.message())
    await jan.tap("#back")
    restore(jan.app.preferences, backup, "backup.zip")
    await jan.tap("#turn-0")
    assert "Reactions" in jan.page.title


async def test_only_those_who_can_react_are_asked_and_each_sees_only_his_armies(club):
    await club.paste(*await club.all_orders(await club.message()))
    await club.gm.tap("#next")
    message, rolf, mia = await club.message(), await club.phone("Rolf"), await club.phone("Mia")
    assert "Jan, Mia, Pia: where do you defend" in message
    await rolf.read(message)
    assert "Nothing is due" in rolf.text
    await mia.read(message)
    await mia.tap("#next")
    assert [one.label for one in mia.page.buttons() if one.checked is not None] == [
        "Support by Mia for Jan with 500"
    ]


async def test_a_battle_starts_from_the_turn_and_its_claim_is_tapped_on_the_map(club):
    message, pia = await club.up_to_the_battles(), await club.phone("Pia")
    await pia.read(message)
    assert "Your battle: Olaf against Pia · Hain" in pia.text
    await pia.tap("#next", "#next")
    await pia.do(lambda: go_on(pia.session, scenario=[3, 4]).act("ending"))
    await pia.do(lambda: go_on(pia.session, "claim", ending="attacker-destroyed"))
    await pia.tap("Choose it on the map")
    assert marked(pia) == ["Kuppe"]
    await pia.touch("Kuppe")
    assert "Pia claims Kuppe" in pia.text


async def test_the_home_screen_stops_calling_for_a_battle_whose_result_has_gone_out(club):
    message, pia = await club.up_to_the_battles(), await club.phone("Pia")
    await pia.read(message)
    await pia.tap("#next", "#next", "#menu", "#home")
    assert "Your battle: Olaf against Pia" in pia.text
    await pia.tap("#resume-1")
    await pia.do(lambda: finish(go_on(pia.session, scenario=[3, 4])))
    await pia.tap("#export", "#home")
    (turn,) = pia.find("#turn-0")
    assert (turn.label, turn.needs_attention) == ("Westmark: Your battle is played", False)


async def test_builds_show_next_rounds_income_and_a_promised_gift_can_be_planned_with(club):
    gm, message = club.gm, await club.up_to_the_builds()
    jan, mia = await club.phone("Jan"), await club.phone("Mia")
    await jan.read(message)
    await jan.tap("#next")
    assert not jan.find("#upgrades-palace")
    await jan.tap(
        "#dealings", "#trade", "#field-giver-option-3", "#field-points-preset-200", "#next", "#next"
    )
    await jan.tap("#upgrades-marketplace")
    await jan.touch("Stollen")
    built = await jan.send()
    await mia.read(message)
    await mia.tap(
        "#next",
        "#dealings",
        "#trade",
        "#field-to-option-2",
        "#field-points-preset-200",
        "#next",
        "#next",
    )
    gift = await mia.send()

    await club.paste(built)
    assert gm.campaign.chronicle.rounds[-1].trades == ()
    assert "Breaks a rule" in gm.text
    await club.paste(built, gift)
    assert "Breaks a rule" not in gm.text
    assert gm.campaign.course.rounds[-1].after.territories["Stollen"].type == "mine"


async def test_a_picture_is_added_once_and_stays_for_the_next_message(tmp_path):
    pins = SEASON.replace("{grid: hex, size: [8, 7]}", "{picture: karte.jpg}")
    for at, cell in enumerate(one.at for one in season().territories):
        pins = pins.replace(f"at: {cell}}}", f"pin: [{5 * at}, 50]}}")
    async with club_in(tmp_path, season(pins)) as club:
        ute = await club.phone("Ute")
        await ute.read(await club.message())
        await ute.give_picture("#picture", PICTURE)
        later = changed(club.gm.campaign.chronicle, last_round=9)
        await club.gm.do(lambda: club.gm.app.stack[-1].editing.change(later, "-"))
        await ute.read(await club.message())
        assert "Round 1 of 9" in ute.page.title
        assert not ute.find("#picture")


async def test_a_message_that_is_too_long_for_a_chat_or_a_qr_code_goes_as_a_file(tmp_path):
    far = [
        {"name": f"Ort {hashlib.sha256(bytes([at])).hexdigest()[:16]}", "type": "plains"}
        for at in range(250)
    ]
    large = changed(
        season(),
        map=None,
        territories=[*({**dict(o), "at": None} for o in season().territories), *far],
    )
    async with club_in(tmp_path, large) as club:
        gm, ute = club.gm, await club.phone("Ute")
        await gm.tap("#next", "#qr")
        assert ("too long for one QR code" in gm.text, gm.page.part("qr")) == (True, None)
        await gm.tap("#back")
        assert "too long for most chats" in gm.text
        await ute.tap("#campaign")
        await ute.give_file("#open", "round.txt", await gm.take_file("#next"))
        await ute.tap("Ute", "#next", "#army-0-attack")
        await ute.row("Furt")
        assert "Attacks Furt" in ute.text


async def test_a_link_opens_the_turn_and_the_house_tables_come_with_it(tmp_path):
    tables = "house_tables: {season: {start: {army_limit: 1250}}}\nrounds:"
    async with club_in(tmp_path, season(SEASON.replace("rounds:", tables))) as club:
        club.gm.host.address, ute = "https://club.example/app/", await club.phone("Ute")
        fragment = (await club.message()).partition("https://club.example/app/#")[2]
        await ute.do(lambda: follow_link(ute.app, fragment))
        await ute.tap("Ute", "#next", "#army-0-defend")
        assert "1250 points" in ute.text
        await club.paste(await ute.send())
        assert "Ute\nSealed and legal" in club.gm.text


async def test_a_wrong_paste_is_named_for_what_it_is_not_and_a_repeated_one_is_answered(club):
    message, ute = await club.message(), await club.phone("Ute")
    own_code = await ute.orders(message, "Tannicht")
    await ute.read(message)
    assert "You have this message already" in ute.text
    for wrong in (own_code, "Bulletin of round 1\nUte: 3 territories: Furt"):
        await ute.give_text("#next", wrong)
        assert "This is not your GM's message" in ute.text
        await ute.tap("#back")


async def test_the_main_button_leads_on_from_the_last_result_and_from_the_bulletin(club):
    gm = club.gm
    battles = read_campaign(campaign_document(await club.up_to_the_battles(), "chat"))
    await gm.tap("#collect")
    await club.paste(*(fought(battles, one, HELD, chatted) for one in ("Tannicht", "Hain")))
    await gm.tap("#next")
    assert "Expeditions" in gm.page.title
    await gm.tap("#next", "#roll", "#next", "Close round 1", "#next", "#copy", "#next")
    assert "Round 2 · Orders" in gm.page.title
