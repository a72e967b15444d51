"""The shipped data may change, and what was played before still verifies."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import battle_assistant
from battle_assistant.files.folders import shipped
from battle_assistant.rulebooks import restore_rules, shipped_rules, stored_pack
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.tablet.building.app_files import stage_app
from tools import editions

OLD_FILES = Path(__file__).parent.parent / "old_files" / "1"
REVISION = shipped_rules("mighty-realms").pack.revision
# What a later version makes of each old result, chat code and finished save.
READ_OLD_FILES = """
import json, pathlib, sys
import battle_assistant
from battle_assistant.exchange.chat.codes import chat_code, unpack
from battle_assistant.session.open_battle import OpenBattle

for campaign in pathlib.Path(sys.argv[1]).glob("*/campaign.yaml"):
    file, chat = campaign.with_name("result.battle.json"), campaign.with_name("chat.txt")
    for sent in (file, chat):
        report = battle_assistant.report(sent, campaign=campaign)
        statuses = [battle["status"] for battle in report["battles"]]
        problems = [one for one in report["problems"] if one["kind"] != "missing"]
        assert (statuses, problems) == (["verified"], []), (sent, problems)
    result = OpenBattle.resume(campaign.with_name("finished.battle.sqlite")).result()
    assert json.loads(result.to_json()) == json.loads(file.read_bytes()) | {"format_version": 2}
    then, now = (
        unpack(text.split()[-1].split("-")[-1], 1)
        for text in (chat.read_text(encoding="utf-8"), chat_code(result))
    )
    assert (now.essentials, now.house) == (then.essentials, then.house), chat
    print(campaign.parent.name)
"""


class LaterVersion:
    """A copy of the app whose data can be edited."""

    def __init__(self, folder):
        self.folder, package = folder, folder / "battle_assistant"
        shutil.copytree(Path(battle_assistant.__file__).parent, package)
        self.data = shutil.copytree(shipped("data"), package / "data", dirs_exist_ok=True)

    def edit(self, name, old, new):
        path = self.data / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")

    def change_facts(self):
        tables = "tables/mighty-realms"
        granary = "upgrades:\n  granary: {name: Granary, text: Bread., first_turn_bonus: 1}\n"
        self.edit(f"{tables}/upgrades.yaml", "upgrades:\n", granary)
        self.edit(f"{tables}/equipment.yaml", "price: 1000", "price: 800")
        self.edit(f"{tables}/equipment.yaml", "price: 350", "price: 2350")
        self.edit(f"{tables}/conditions.yaml", "vortex: true", "vortex: false")

    def raise_revision(self):
        system = "tables/mighty-realms/system.yaml"
        self.edit(system, f"revision: {REVISION}", f"revision: {REVISION + 1}")

    def run(self, *arguments):
        environment = {**os.environ, "PYTHONPATH": str(self.folder), "PYTHONUTF8": "1"}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


@pytest.fixture
def later(tmp_path):
    return LaterVersion(tmp_path / "later")


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_the_shipped_facts_are_frozen_under_their_revision(system):
    if faults := editions.faults(system):
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize("raised", [False, True])
def test_old_results_verify_and_count_after_the_shipped_facts_change(later, tmp_path, raised):
    later.change_facts()
    old = shutil.copytree(OLD_FILES, tmp_path / "old")
    if raised:
        later.raise_revision()
        assert later.run(editions.__file__).returncode == 0
        # The GM has since changed an entry that the old edition never had.
        with (old / "house-tables" / "campaign.yaml").open("a", encoding="utf-8") as campaign:
            campaign.write("  upgrades: {Granary: {first_turn_bonus: 2}}\n")
    done = later.run("-c", READ_OLD_FILES, old)
    assert done.returncode == 0, done.stderr
    assert {"house-tables", "vortex", "tournament"} <= set(done.stdout.split())


def test_changed_facts_ask_for_a_new_revision_and_overwrite_no_edition(later):
    frozen = later.data / "editions" / "mighty-realms" / f"{REVISION}.json"
    before = frozen.read_bytes()
    later.change_facts()
    done = later.run(editions.__file__)
    assert (done.returncode, frozen.read_bytes()) == (1, before)
    assert f"Set `revision: {REVISION + 1}` in data/tables/mighty-realms/system.yaml" in done.stderr


def test_rewording_needs_no_step_but_an_edited_or_lost_edition_is_found(later):
    later.edit("tables/mighty-realms/upgrades.yaml", "en: Workshop", "en: Smithy")
    later.raise_revision()
    later.edit("editions/mighty-realms/1.json", '"price": "1000"', '"price": "900"')
    (later.data / "editions" / "heider" / "1.json").unlink()
    later.edit("tables/heider/system.yaml", "revision: ", "revision: 1")
    later.edit("tables/tournament/system.yaml", "en: ", "en: Indeed ")
    told = later.run(editions.__file__).stderr
    assert "mighty-realms/1.json no longer reads as it was frozen" in told
    assert "heider/1.json is missing. Restore it" in told
    assert "tournament" not in told


def test_a_stored_pack_takes_a_text_that_it_lacks_from_today_and_stays_as_it_was():
    today = shipped_rules("mighty-realms").pack
    stored = json.loads(json.dumps(stored_pack(today)))
    del stored["topics"]["scenario-reroll"], stored["rulings"]["village"]
    pack = restore_rules("mighty-realms", stored).pack
    assert pack.topics["scenario-reroll"] == today.topics["scenario-reroll"]
    assert pack.readings["village"] == today.rulings["village"]
    assert stored_pack(pack) == stored


def test_the_tablet_gets_every_edition(tmp_path):
    stage_app(tmp_path, None)
    for path in shipped("data").glob("editions/*/*.json"):
        staged = tmp_path / "battle_assistant" / "data" / path.relative_to(shipped("data"))
        assert staged.read_bytes() == path.read_bytes()
