"""The browser's store and the backup in `old_files/2` open on a tablet."""

import json
import re

import pytest

import battle_assistant
from tests.tablet.siege import RESUME
from tests.tablet.test_saves import PUT_INTO_THE_STORE
from tests.test_released_files import VERSION_2


@pytest.fixture
def stored(context, host, new_tab):
    (blank := context.new_page()).goto(f"{host.address}icons/icon.svg")
    blank.evaluate(PUT_INTO_THE_STORE, json.loads((VERSION_2 / "tablet-store.json").read_bytes()))
    return new_tab(context).open(host.address).settle_in().see("Only Jan may look now.")


def test_a_stored_campaign_has_its_received_results(stored):
    stored.back().tap("For the GM", re.compile("^Grenzlande"), "Collect results")
    stored.see("Results: 2 of 3").see("UGHR-LPEE").see("MYYJ-XTAT")


def test_a_stored_siege_opens_where_it_was_left_and_can_be_finished(stored, tmp_path):
    tablet = stored
    tablet.back().see("Grenzlande · campaign round 3").see("All battles (1)")
    tablet.tap(RESUME, "I am Jan", "Done, hide my list", "Show both lists")
    tablet.tap("No relief force", "Menu", re.compile("^End the battle"), "Ute conceded")
    (checked,) = battle_assistant.verify(tablet.download("Export for the GM", tmp_path))
    assert (checked["status"], checked["winner"]) == ("verified", "defender")


def test_a_gms_backup_brings_its_round_to_the_home_screen(tablet):
    tablet.tap("Settings").pick("Restore", VERSION_2 / "backup.zip")
    for name in ("Sturmmark", "Grenzlande", "Herbstturnier"):
        tablet.see(f"The campaign is back: {name}.")
    assert tablet.reload().tap("Back").offers("Grenzlande · campaign round 2")
