"""A message, sealed codes and a followed campaign of the first format keep opening."""

from pathlib import Path

from battle_assistant.session.restoring import restore
from tests.presenters.driver import playing
from tests.presenters.mighty_realms.club import Phone

STORED = Path(__file__).parent / "old_files" / "turn-1"
CHAT = (STORED / "chat.txt").read_text(encoding="utf-8")


async def restored(player, backup):
    await player.do(lambda: restore(player.app.preferences, (STORED / backup).read_bytes(), backup))
    return Phone(player, "")


async def test_the_gm_reveals_the_codes_that_he_had_and_those_still_in_the_chat(home):
    async with playing(home) as player:
        gm = await restored(player, "gm-backup.zip")
        await gm.tap("#desk", "#campaign-1")
        await gm.give_text("#next", CHAT)
        assert gm.notice == "Received: Olaf, Pia, Rolf. 3 codes were here already."
        await gm.tap("#next")
        assert "Ute: 1000 attack Tannicht; 500 defend; 500 explore Gruft" in gm.text
        assert "Rolf: 1000 attack Senke" in gm.text


async def test_a_player_has_his_turn_and_the_message_opens_on_another_device(home, tmp_path):
    async with playing(home) as player:
        ute = await restored(player, "player-backup.zip")
        await ute.tap("#turn-0")
        assert "Your code is sent" in ute.text
        assert "Attacks Tannicht · 1000" in ute.text
    async with playing(tmp_path / "other") as player:
        await (jan := Phone(player, "Jan")).read(CHAT)
        assert "Your orders are due" in jan.text
