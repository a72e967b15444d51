import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import battle_assistant
from battle_assistant.files.errors import FileFault
from battle_assistant.season import edits
from battle_assistant.season.by_hand.chronicle import PairedChronicle
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.storage.backup import make_backup, restore_backup
from battle_assistant.storage.campaigns import campaign_listings
from battle_assistant.storage.json_changes import applied, changes_between
from battle_assistant.storage.saves import CannotSave, ChangedElsewhere
from battle_assistant.systems.mighty_realms.season.resources import expedition_roll
from battle_assistant.text.language import say
from battle_assistant.wording import Refusal
from tests.systems.mighty_realms.season.realms import chronicle, stock

FROZEN = Path(__file__).parent.parent / "old_files" / "season-1"
DOCUMENTS = st.recursive(
    st.none() | st.booleans() | st.integers(0, 1) | st.text("ab", max_size=1),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


def rename(campaign, name):
    campaign.change(edits.changed(campaign.chronicle, name=name), name)
    return campaign


def names(home, **which):
    return sorted(one.card.name for one in campaign_listings(home, **which))


@given(DOCUMENTS, DOCUMENTS)
def test_the_stored_changes_lead_to_the_new_document_in_its_order(old, new):
    changes = json.loads(json.dumps([*changes_between(old, new)]))
    assert json.dumps(applied(json.loads(json.dumps(old)), changes)) == json.dumps(new)


def test_every_step_can_be_undone_after_a_restart(home):
    campaign = OpenCampaign.create(home, chronicle())
    for name in "ABCC":
        rename(campaign, name)
    assert say(OpenCampaign(campaign.path).undo().words) == "C"
    again = rename(OpenCampaign(campaign.path), "D")
    assert [say(one.words) for one in again.history] == ["A", "B", "D"]
    again.undo(again.history[1])
    assert OpenCampaign(campaign.path).chronicle.name == "A"
    again.undo()
    assert OpenCampaign(campaign.path).chronicle == chronicle(id=campaign.chronicle.id)
    with pytest.raises(Refusal):
        again.undo()


def test_several_campaigns_are_listed_and_deleting_can_be_undone(home):
    OpenCampaign.create(home, chronicle())
    league = OpenCampaign.create(home, PairedChronicle(name="Liga", system="tournament"))
    league.delete()
    assert (names(home), names(home, deleted=True)) == (["Westmark"], ["Liga"])
    OpenCampaign(league.path).undo()
    assert names(home) == ["Liga", "Westmark"]


def test_a_second_window_overwrites_nothing(home):
    first = OpenCampaign.create(home, chronicle())
    second = OpenCampaign(first.path)
    rename(first, "A")
    with pytest.raises(ChangedElsewhere):
        rename(second, "B")
    second.reload()
    assert [say(one.words) for one in rename(second, "B").history] == ["A", "B"]


def test_a_step_that_cannot_be_saved_is_not_shown(home):
    campaign = OpenCampaign.create(home, chronicle())
    campaign.path.unlink()
    with pytest.raises(CannotSave):
        rename(campaign, "A")
    assert (campaign.chronicle.name, campaign.history) == ("Westmark", ())


def test_a_damaged_save_is_refused_and_left_alone(home):
    path = OpenCampaign.create(home, chronicle()).path
    path.write_bytes(broken := path.read_bytes().replace(b"Berg Jan", b"Berg Jen"))
    with pytest.raises(FileFault):
        OpenCampaign(path)
    assert path.read_bytes() == broken


def test_the_apps_dice_stay_the_same(home):
    campaign = OpenCampaign.create(home, chronicle())
    rolls = [expedition_roll(number, "Ute", "Gruft") for number in range(20)]
    assert [*map(campaign.throw, rolls)] == [*map(OpenCampaign(campaign.path).throw, rolls)]


def test_a_backup_brings_a_campaign_back_goes_on_with_it_or_keeps_both(home, tmp_path):
    other, campaign = tmp_path / "other", OpenCampaign.create(home, chronicle())
    early = make_backup(home, pytest.fail)
    rename(campaign, "A")
    late = make_backup(home, pytest.fail)
    for backup, name in ((early, "Westmark"), (late, "A"), (early, "A")):
        assert restore_backup(other, backup, "backup.zip").faults == []
        assert names(other) == [name]
    rename(OpenCampaign(campaign_listings(other)[0].path), "B")
    rename(campaign, "C")
    for _ in range(2):
        restore_backup(other, make_backup(home, pytest.fail), "backup.zip")
        assert names(other) == ["B", "C"]


def test_the_first_stored_format_opens_whole_with_its_history(tmp_path):
    campaign = OpenCampaign(Path(shutil.copy(FROZEN / "westmark.campaign.sqlite", tmp_path)))
    assert (stock(campaign.course, "Ute"), campaign.course.problems) == (350, [])
    assert campaign.chronicle.open_round.deadline == "31 March"
    assert [say(one.words, "de") for one in campaign.history] == ["Runde 0", "Runde 1", "Runde 2"]
    campaign.undo(campaign.history[1])
    assert stock(campaign.course, "Ute") == 175


@pytest.mark.parametrize("name", ["typed.yaml", "exported.yaml"])
def test_the_first_season_files_still_give_their_standing(name):
    realms = battle_assistant.season_standing(FROZEN / name)["realms"]
    points = {player: one["resource_points"] for player, one in realms.items()}
    assert points == {"Ute": 350, "Jan": 0, "Mia": 175}
