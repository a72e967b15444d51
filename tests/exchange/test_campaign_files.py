import codecs
import unicodedata

import pytest

from battle_assistant.exchange.messages import open_campaign
from battle_assistant.files.errors import FileFault
from battle_assistant.text.language import say
from tests.exchange.table import EXAMPLE, campaign_of
from tests.refusals import refused

SMALL = """\
name: Grenzlande
round: 3
players:
  - name: Ute
    faction: skaven
  - name: Jan
    faction: dwarfs
pairings:
  - attacker: Ute
    defender: Jan
"""


def setups(campaign):
    return [campaign.setup_for(pairing.stated) for pairing in campaign.pairings]


def test_a_pairing_is_filled_in_with_the_realms_the_round_and_the_rulings():
    campaign = campaign_of(EXAMPLE.replace("undecided: draw", "undecided: defender-wins"))
    setup = campaign.rules.read_setup(setups(campaign)[0])
    assert (setup.campaign, setup.round, setup.territory.name) == ("Grenzlande", 3, "Karak Dron")
    assert (setup.attacker.faction, setup.attacker.points) == ("orcs-and-goblins", 2000)
    assert setup.defender.upgrades == ("workshop", "temple")
    assert setup.defender.artefact == "griffon-blade"
    assert (setup.defender.ally.player, setup.defender.ally.faction) == ("Mia", "empire")
    assert setup.switches.undecided == "defender-wins"
    assert "12" in setup.measurements["open-battle"]


def test_of_several_artefacts_none_is_picked_for_the_player():
    campaign = campaign_of(
        EXAMPLE.replace("[griffon-blade]", "[griffon-blade, Ring des Zwielichts]")
    )
    assert campaign.player("jan").artefacts == ("griffon-blade", "ring-of-twilight")
    assert "artefact" not in setups(campaign)[0]["defender"]


TYPED = (
    EXAMPLE.replace("workshop", "Werkstatt")
    .replace("orcs-and-goblins", "“Orks & Goblins”")
    .replace("points: 2000", "Points: 2.000 Pkte.")
    .replace("river: true", "river: ja")
    .replace("attacker: Björn", "Attacker: BJOERN")
    .replace("pairings:", "PAIRINGS:")
)


@pytest.mark.parametrize(
    "content",
    [
        TYPED.encode(),
        codecs.BOM_UTF8 + EXAMPLE.replace("\n", "\r\n").encode(),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.encode("cp1252"),
        unicodedata.normalize("NFD", EXAMPLE).encode(),
    ],
    ids=["typed", "notepad", "utf-16", "windows-1252", "decomposed"],
)
def test_a_file_reads_the_same_however_it_was_typed_and_saved(tmp_path, content):
    (path := tmp_path / "DOC-0001").write_bytes(content)
    assert setups(open_campaign(path)) == setups(campaign_of())


def test_players_may_be_keys_or_bare_names_and_stay_text():
    keyed = campaign_of("name: X\nplayers:\n  No: {faction: skaven}\n  007:\n")
    bare = campaign_of("name: X\nplayers: [No, 007]\n")
    for campaign in (keyed, bare):
        assert [player.name for player in campaign.players.values()] == ["No", "007"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("dwarfs", "dwarvs", 7, "Did you mean"),
        ("faction: dwarfs", "facton: dwarfs", 7, "Did you mean “faction”?"),
        ("faction: dwarfs", "artefacts: [griffon-blad]", 7, "Did you mean"),
        ("name: Jan", "name: ute", 6, "listed twice"),
        ("- name: Jan\n    faction", "- faction", 6, "missing"),
        ("defender: Jan", "defender: Jann", 10, "Did you mean “Jan”?"),
        ("defender: Jan", "defender: Ute", 10, "twice"),
        ("defender: Jan", "defender: {player: Jan, points: viele}", 10, "whole number"),
        ("defender: Jan", "defender: {player: Jan, ally: Mia}", 10, "“Mia” is not known"),
        ("    defender: Jan\n", "", 9, "missing"),
        ("defender: Jan\n", "defender: Jan\n  - {attacker: Ute, defender: Jan}\n", 11, "twice"),
        ("pairings", "parings", 8, "Did you mean “pairings”?"),
        ("round: 3", "round: 3\nround: 4", 3, "twice"),
        ("round: 3", "system: chess", 2, "not known"),
        ("round: 3", "rulings:\n  undecided: maybe", 3, "defender-wins"),
        ("round: 3", "accept: [12]", 2, "check code"),
        ("round: 3", "house_tables:\n  equipment:\n    ram: {price: free}", 4, "whole number"),
        ("- name: Jan\n    faction: dwarfs", "- [Jan]", 6, "Keys with values"),
    ],
)
def test_a_fault_names_its_line_and_cause(old, new, line, cause):
    with pytest.raises(FileFault) as raised:
        campaign_of(SMALL.replace(old, new))
    assert raised.value.line == line
    assert cause in say(raised.value.reason)


def test_a_fault_among_players_written_as_keys_names_its_line():
    with refused("“dwarvs”", FileFault) as raised:
        campaign_of("name: X\nplayers:\n  Ute: {faction: skaven}\n  Jan:\n    faction: dwarvs\n")
    assert raised.value.line == 5


def test_a_file_with_house_tables_gives_everybody_the_same_rules(home):
    (home / "house-tables").mkdir(parents=True)
    (home / "house-tables" / "mine.yaml").write_text("forfeit_payout: 1")
    assert campaign_of(SMALL).rules.pack.forfeit_payout == 1
    pack = campaign_of(SMALL + "house_tables: {equipment: {ram: {price: 5}}}").rules.pack
    assert (pack.forfeit_payout, pack.equipment["ram"].price) == (150, 5)
