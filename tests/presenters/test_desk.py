"""Making a campaign and sending its rounds."""

import pytest

from battle_assistant.presenters.starting import place_of, return_to
from battle_assistant.storage.saves import CannotSave, Save
from battle_assistant.systems import SYSTEM_IDS
from tests.exchange.table import EXAMPLE, campaign_of
from tests.presenters.desk import ODD, campaign_in, create, paste, sent, take_over
from tests.presenters.device import Desktop
from tests.presenters.driver import playing


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("system", SYSTEM_IDS)
async def test_a_round_goes_from_the_gm_to_a_players_battle(home, tmp_path, system, language):
    async with playing(home, language, by_keys=True) as gm:
        await create(gm, system, ODD, ("Ute", ODD))
        await gm.tap("#next", "Ute", ODD, "#next", "#next", "#deadline")
        await gm.type("#text", "14.3.", enter=True)
        await gm.tap("#next", "#file")
        message, file = gm.host.clipboard, gm.host.handed_as(".yaml").decode()
    assert "14.3." in message
    assert message.splitlines()[1] in (f"• Ute against {ODD}", f"• Ute gegen {ODD}")
    campaign = campaign_in(message)
    assert (campaign.name, campaign.round, campaign.rules.system.id) == (ODD, 1, system)
    stated = {"attacker": {"player": "Ute"}, "defender": {"player": ODD}}
    assert [one.stated for one in campaign.pairings] == [stated]
    assert campaign_of(file).pairings == campaign.pairings
    async with playing(tmp_path / "player", language) as player:
        await player.tap("#campaign")
        await paste(player, message)
        await player.row(ODD)
        assert player.find("#next")


@pytest.mark.parametrize("system", SYSTEM_IDS)
async def test_every_field_of_a_pairing_and_a_player_can_be_stated(home, system):
    async def state_all():
        done = set()
        while todo := [
            one.id
            for one in gm.page.parts()
            if one.id not in done and gm.find(f"#{one.id}") and one.enabled
            if one.id.startswith("field-") or one.id.endswith("-more")
            if not one.id.endswith(("-open", ".player")) and ".characters.3" not in one.id
        ]:
            done.add(todo[0])
            await gm.tap(f"#{todo[0]}")
            if gm.find("#digit-1"):
                await gm.tap("#digit-1", "#next")
            elif gm.page.floats:
                options = [b for b in gm.page.parts() if b.id.startswith("option-") and b.enabled]
                await gm.tap(f"#{options[:2][-1].id}")
                await gm.tap(*["#next"] * gm.page.floats)
        await gm.tap("#next")
        assert not gm.notice

    async with playing(home) as gm:
        await create(gm, system)
        await gm.tap("#players", "Ute")
        await state_all()
        await gm.tap("#next", "#pair", "Ute", "Jan")
        await state_all()
        campaign = campaign_in(await sent(gm))
    assert campaign.player("Ute").realm
    assert len(campaign.pairings[0].stated["defender"]) > 1


async def test_a_pairing_states_only_what_the_gm_has_entered(home):
    async with playing(home) as gm:
        await create(gm)
        await gm.tap("#players", "Jan", "#field-attacker.faction", "Dwarfs", "#next", "#next")
        await gm.tap("#pair", "Ute", "Jan", "#field-territory.river")
        await gm.tap("#field-territory.type", "Capital", "#field-attacker.points-preset-2000")
        await gm.type("#field-territory.name-text", "Karak Dron")
        await gm.tap("#field-defender.points-preset-500", "#field-defender.points-open")
        await gm.tap("#field-defender.ally.player", "Mia", "#next")
        assert "Karak Dron · Mia helps Jan" in gm.text
        campaign = campaign_in(await sent(gm))
    # A siege does not ask for the river.
    assert campaign.pairings[0].stated == {
        "attacker": {"player": "Ute", "points": 2000},
        "defender": {"player": "Jan", "ally": {"player": "Mia"}},
        "territory": {"type": "capital", "name": "Karak Dron"},
    }
    assert campaign.player("Jan").realm == {"faction": "dwarfs"}


async def test_the_same_battle_twice_and_the_same_player_twice_are_refused(home):
    async with playing(home) as gm:
        await create(gm)
        await gm.tap(*["#pair", "Ute", "Jan", "#next"] * 2)
        assert "listed twice" in gm.notice
        await gm.tap("#back", "#players")
        await gm.type("#name", "ute ", enter=True)
        assert "listed twice" in gm.notice
        await gm.tap("Jan")
        await gm.type("#name", "MIA")
        await gm.tap("#next")
        assert "listed twice" in gm.notice


async def test_a_file_that_is_taken_over_says_the_same_after_each_pairing_was_opened(home):
    text = EXAMPLE.replace("war_machines: {stone-thrower: 2}", "war_machines: {}")
    assert text != EXAMPLE
    async with playing(home) as gm:
        await take_over(gm, text + "house_tables: {forfeit_payout: 200}\n")
        await gm.tap(*(tap for at in "123" for tap in (f"#pairing-{at}", "#next")))
        assert not gm.find("#undo")[0].enabled
        ours, theirs = campaign_in(await sent(gm)), campaign_of(text)
    assert (ours.pairings, ours.shared, ours.round) == (theirs.pairings, theirs.shared, 3)
    assert ours.players == theirs.players
    assert ours.rules.pack.forfeit_payout == 200


async def test_the_next_round_goes_on_without_a_retired_player_and_can_be_undone(home):
    async with playing(home) as gm:
        await take_over(gm)
        await gm.tap("#players", "Ute", "Retire from round 4", "#next")
        await gm.tap("#following", "With the pairings of round 3")
        campaign = campaign_in(await sent(gm))
        assert (campaign.round, campaign.player("Ute")) == (4, None)
        assert [one.place for one in campaign.pairings] == ["Nebelfurt"]
        await gm.tap("#rounds", "Round 3")
        assert campaign_in(await sent(gm)).player("Ute")
        await gm.tap("#back", "Round 4", "#send", "#undo")
        assert "no longer in the campaign" in gm.text
        await gm.tap("#back", "#back", "#back")
        assert gm.page.title.startswith("Round 3")


async def test_rulings_and_measurements_go_out_with_the_round(home):
    async with playing(home) as gm:
        await create(gm)
        await gm.tap("#options", "#rulings", "Defender wins", "#field-rulings.butchery_in_capital")
        await gm.tap("#next", "#measurements", "#scenario-open-battle")
        await gm.type("#text", '12" deep', enter=True)
        await gm.tap("#next", "#number", "#digit-7", "#next", "#next")
        campaign = campaign_in(await sent(gm))
    rulings = campaign.shared["rulings"]
    assert (rulings["undecided"], rulings["butchery_in_capital"]) == ("defender-wins", False)
    assert (campaign.shared["measurements"], campaign.round) == ({"open-battle": '12" deep'}, 7)


async def test_another_systems_switch_holds_for_all_its_battles(home):
    async with playing(home) as gm:
        await create(gm, "hex-campaign")
        await gm.tap("#options", "#rulings", "#field-quick_rule", "#next", "#next")
        assert campaign_in(await sent(gm)).shared == {"quick_rule": True}


async def test_house_tables_travel_from_the_devices_folder_and_from_a_paste(home):
    (folder := home / "house-tables").mkdir(parents=True)
    (own := folder / "ours.yaml").write_text("forfeit_payout: 200")
    async with playing(home) as gm:
        await create(gm)
        own.unlink()
        assert campaign_in(await sent(gm)).rules.pack.forfeit_payout == 200
        await gm.tap("#options", "#tables")
        await paste(gm, "forfeit_payot: 75")
        assert "line 1" in gm.text
        await gm.type("#text", "forfeit_payout: 75")
        await gm.tap("#next", "#next", "#next")
        assert campaign_in(await sent(gm)).rules.pack.forfeit_payout == 75
        await gm.tap("#options", "#tables", "#remove", "#next", "#next")
        own.write_text("forfeit_payout: 300")
        await gm.tap("#send", "#tables", "#next")
        own.unlink()
        assert campaign_in(gm.host.clipboard).rules.pack.forfeit_payout == 300


async def test_a_deleted_campaign_comes_back_beside_another(home):
    async with playing(home) as gm:
        await create(gm, name="First")
        await gm.tap("#options", "#delete", "#yes")
        assert not gm.find("#campaign-1")
        await gm.tap("#back")
        await create(gm, "heider", "Second")
        await gm.tap("#back", "Bring back First", "First", "#undo")
        assert gm.notice == "Undone: Mia added"
        await gm.tap("#back")
        assert len(gm.find("Round 1")) == 2


async def test_an_export_comes_back_whole_and_several_steps_are_undone_at_once(home):
    async with playing(home) as gm:
        await take_over(gm)
        before = await sent(gm)
        await gm.tap("#options", "#export", "#next", "#pairing-1", "#remove")
        await gm.tap("#pairing-1", "#remove", "#options")
        gm.host.files = {"export": gm.host.handed_as("GM.yaml")}
        await gm.tap("#import", "#yes", "#next")
        assert campaign_in(await sent(gm)).pairings == campaign_in(before).pairings
        await gm.tap("#options", "#history")
        await gm.row("Nebelfurt")
        assert "Undo 2 steps?" in gm.dialog
        await gm.tap("#yes", "#back", "#next")
        assert len(campaign_in(await sent(gm)).pairings) == 2


async def test_a_file_whose_pairing_names_a_stranger_is_not_taken_over(home):
    text = "name: X\nplayers: [{name: A}]\n"
    text += "rounds: [{round: 1, pairings: [{attacker: A, defender: B}]}]"
    async with playing(home) as gm:
        await take_over(gm, text)
        assert "campaign.yaml" in gm.notice
        assert "line 3" in gm.notice
        assert "“B” is not known here" in gm.notice


async def test_a_refusing_disk_keeps_what_was_entered(home, monkeypatch):
    def refuse(save, *_args, **_options):
        raise CannotSave(save.path, "full")

    async with playing(home) as gm:
        await create(gm)
        await gm.tap("#pair", "Ute", "Jan")
        with monkeypatch.context() as patch:
            patch.setattr(Save, "append", refuse)
            await gm.tap("#next")
        assert "This step was not saved" in gm.notice
        await gm.tap("#next")
        assert gm.find("#pairing-1")


async def test_a_second_window_is_caught_up_with(home):
    async with playing(home) as gm, playing(home) as other:
        await create(gm)
        await other.tap("#desk", "#campaign-1", "#pair", "Mia", "Jan", "#next")
        await gm.tap("#pair", "Ute", "Jan", "#next")
        assert "another window" in gm.notice
        await gm.tap("#next")
        assert len(gm.find("against Jan")) == 2


@pytest.mark.parametrize("screen", ["#send", "#results", "#options", "#players"])
async def test_a_restart_comes_back_to_the_screen(home, screen):
    async with playing(home) as gm:
        await take_over(gm)
        await gm.tap(screen)
        place, text = place_of(gm.app), gm.text
    async with playing(home) as gm:
        await gm.do(lambda: return_to(gm.app, place))
        assert gm.text == text


async def test_a_tablet_shares_the_message_with_a_link(home):
    async with playing(home) as gm:
        gm.host.can_share, gm.host.address = True, "https://club.example/app/"
        await take_over(gm)
        await gm.tap("#next", "Send the message", "#back")
        assert gm.find("#next")[0].label == "Collect results"
        message = gm.host.handed["message"]
        await gm.tap("#send", "#here")
        await gm.row("Karak Dron")
    assert message.splitlines()[-1].startswith("https://club.example/app/#BR1-")
    assert campaign_in(message).pairings == campaign_of().pairings


async def test_a_paste_that_fails_in_a_terminal_stays_to_be_mended(home):
    async with playing(home, host=Desktop()) as player:
        await player.tap("#campaign", "#paste")
        await player.paste(wrong := "name: X\nplayers:\n  - {name: Ute, faction: dwarvs}")
        await player.tap("#next")
        assert "line 3" in player.text
        assert player.page.part("text").value == wrong
        await player.type("#text", wrong.replace("dwarvs", "dwarfs"))
        await player.tap("#next")
        assert player.page.title == "X"
