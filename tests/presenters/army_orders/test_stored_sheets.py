"""Files, messages and saves of the first format keep opening."""

from pathlib import Path

import pytest

from battle_assistant.exchange.standing import season_fields, standing_of
from battle_assistant.session.restoring import restore
from tests.presenters.army_orders.nebelmeer import receive, take_in
from tests.presenters.driver import playing

STORED = Path(__file__).parents[2] / "old_files" / "army-orders-1"


async def restored(player, backup):
    await player.do(lambda: restore(player.app.preferences, (STORED / backup).read_bytes(), backup))


@pytest.mark.parametrize(("name", "senders"), [("typed.yaml", []), ("exported.yaml", ["Ute"])])
def test_a_season_file_has_its_standing(name, senders):
    fields = season_fields(standing_of(STORED / name))
    assert (fields["round"], fields["orders_in"], fields["problems"]) == (1, senders, [])
    assert fields["realms"]["Jan"]["armies"] == [302, 340]
    assert [one["takes_field"] for one in fields["encounters"]] == ["Ute", None, "Mia"]


async def test_the_gm_opens_the_sheet_that_he_had_and_the_one_still_in_the_chat(tmp_path):
    async with playing(tmp_path) as gm:
        await restored(gm, "gm-backup.zip")
        await gm.tap("#desk", "#campaign-1")
        await take_in(gm, (STORED / "chat.txt").read_text(encoding="utf-8"))
        await gm.tap("#reveal", "#yes", "#orders-0")
        assert "Army 223 · Attack (a)" in gm.text and "Wait for spring" in gm.text
        await gm.tap("#back", "#orders-1")
        assert "Army 303 · Pursue (n)" in gm.text


async def test_a_player_has_her_report_from_a_backup_and_from_the_message(tmp_path):
    async with playing(tmp_path / "old") as old, playing(tmp_path / "new") as new:
        await restored(old, "player-backup.zip")
        await old.tap("#turn-0")
        await receive(new, (STORED / "for-ute.txt").read_text(encoding="utf-8"))
        await new.tap("#yes")
        assert "Your code is sent" in old.text
        assert ["It wins the fight." in one.text for one in (old, new)] == [True, True]
