"""A list on its way into a set-up, and from there into the next one."""

from battle_assistant.battle.army import ArmyList
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.list_choice import ListChoice
from battle_assistant.session.players import Players
from battle_assistant.storage.preferences import Preferences
from tests.systems.mighty_realms.driver import RULES, setup_of
from tests.systems.mighty_realms.made_up_lists import HOST, WITH_HOST, army, unit


def draft_in(territory, **values):
    return SetupDraft(RULES, {"territory.type": territory, **values})


def choice_of(draft, listed=HOST):
    page = draft.pages[1]
    return ListChoice(draft, page, page.lists, ArmyList.read(listed))


def attacker_with(draft, listed=HOST):
    choice_of(draft, listed).accept()
    return draft.setup()["attacker"]


def test_a_list_fills_faction_points_and_machines():
    attacker = attacker_with(draft_in("city", **{"attacker.war_machines.other": 2}))
    assert (attacker["faction"], attacker["points"]) == ("empire", 1000)
    assert attacker["war_machines"] == {
        "cannon": 1,
        "stone-thrower": 1,
        "bolt-thrower": 0,
        "other": 0,
    }


def test_the_points_are_the_lists_limit_or_else_its_total_rounded_up_to_fifty():
    assert attacker_with(draft_in("city"), army(unit("A", 1997)))["points"] == 2000
    assert attacker_with(draft_in("city"), {**HOST, "points_limit": 900})["points"] == 900


def test_what_the_pairing_says_stands_unless_the_player_takes_the_lists():
    draft = SetupDraft(RULES, {}, setup_of({"type": "city"}, {"points": 1500}))
    assert attacker_with(draft)["points"] == 1500
    choice = choice_of(draft)
    choice.decide("attacker.points", True)
    choice.accept()
    assert draft.setup()["attacker"]["points"] == 1000


def test_a_change_by_hand_survives_a_second_look_at_the_list():
    draft = draft_in("city")
    attacker_with(draft)
    draft.values |= {"attacker.points": 1200, "attacker.war_machines.cannon": 0}
    attacker = attacker_with(draft)
    assert (attacker["points"], attacker["war_machines"]["cannon"]) == (1200, 0)


def test_a_veteran_unit_goes_with_the_list_that_had_it():
    draft = draft_in("city", **{"attacker.upgrades": ["training-ground"]})
    attacker_with(draft)
    draft.values["attacker.veteran"] = "Bows"
    assert attacker_with(draft)["veteran"] == "Bows"
    assert "veteran" not in attacker_with(draft, army(unit("Pikes", 100)))


def test_a_list_from_a_field_battle_brings_its_machines_to_the_next_siege(tmp_path):
    first, players = draft_in("plains"), Players(Preferences(tmp_path), RULES.system.id)
    players.remember({"Ute": {"war_machines.cannon": 4}})
    attacker_with(first)
    players.remember({"Ute": first.force(first.pages[1])})
    second = draft_in("city")
    second.take_player(second.pages[2], "Ute", players.all()["Ute"])
    assert second.army(second.pages[2]) == ArmyList.read(HOST)
    assert second.setup()["defender"]["war_machines"]["cannon"] == 1


def test_changing_the_set_up_keeps_a_list_until_it_is_removed():
    setup = RULES.read_setup(setup_of({"type": "city"}, WITH_HOST))
    draft = SetupDraft(RULES, {}, setup.model_dump(mode="json", exclude_none=True))
    assert RULES.read_setup(draft.setup()).attacker.army == setup.attacker.army
    draft.take_list(draft.pages[1], None, {})
    assert RULES.read_setup(draft.setup()).attacker.army is None


def test_a_damaged_remembered_list_counts_as_none():
    assert "army" not in draft_in("city", **{"attacker.army": {"units": 3}}).setup()["attacker"]
