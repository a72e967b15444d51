"""A remembered player keeps only what lasts."""

import pytest

from battle_assistant.battle.army import ArmyList
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.list_choice import ListChoice
from battle_assistant.session.players import Players
from battle_assistant.storage.preferences import Preferences
from tests.systems.mighty_realms.made_up_lists import HOST, army, unit

MAIN = {"faction": "empire", "points": 1750, "army": HOST, "artefact": "griffon-blade"}
SMALL = {"faction": "empire", "points": 600, "army": army(unit("Scouts", 600))}


@pytest.fixture
def players(tmp_path):
    return Players(Preferences(tmp_path), "any")


def draft_of(system="mighty-realms", **values):
    return SetupDraft(shipped_rules(system), {"defender.ally": True, **values})


def page_of(draft, force):
    return next(page for page in draft.pages if page.force == force)


def play(players, force, values, system="mighty-realms", **others):
    draft = draft_of(system, **{f"{force}.{key}": one for key, one in values.items()}, **others)
    players.remember({"Ida": draft.force(page_of(draft, force))})


def tapped(players, force="defender", draft=None):
    draft = draft or draft_of()
    draft.take_player(page_of(draft, force), "Ida", players.all()["Ida"])
    found = draft.setup()
    for key in force.split("."):
        found = found[key]
    return found


@pytest.mark.parametrize(
    ("force", "values"), [("defender", SMALL | {"reserve": True}), ("defender.ally", SMALL)]
)
def test_a_reserve_army_leaves_the_main_army_as_it_was(players, force, values):
    play(players, "attacker", MAIN)
    play(players, force, values | {"upgrades": ["temple"]})
    main = tapped(players)
    assert (main["points"], main["reserve"], main["upgrades"]) == (1750, False, ["temple"])
    assert (len(main["army"]["units"]), main["artefact"]) == (8, "griffon-blade")


def test_a_main_army_is_never_proposed_for_a_reserve_army(players):
    play(players, "attacker", MAIN)
    ally = tapped(players, "defender.ally")
    assert (ally["faction"], ally["points"], ally.get("army")) == ("empire", 500, None)
    tapped(players, draft=(draft := draft_of()))
    draft.enter("defender.reserve", True)
    assert not draft.setup()["defender"].keys() & {"army", "artefact"}


def test_a_small_main_army_is_remembered(players):
    play(players, "attacker", SMALL)
    assert tapped(players)["points"] == 600


@pytest.mark.parametrize(
    ("stored", "points"),
    [
        ({"points": 1100, "reserve": True}, 1000),
        ({"points": 500, "artefact": ""}, 1000),
        ({"points": 1200, "army": None, "capital_lost": False}, 1000),
        ({"points": 1200, "army": None, "capital_lost": False, "artefact": ""}, 1200),
    ],
)
def test_what_an_unmarked_entry_has_of_a_reserve_army_is_left_out(players, stored, points):
    players.remember({"Ida": {"faction": "ogres", **stored}})
    main = tapped(players)
    assert (main["faction"], main["points"], main["reserve"]) == ("ogres", points, False)


@pytest.mark.parametrize(
    ("system", "lasts", "passes"),
    [
        ("heider", {"faction": "horde", "points": 400}, {"hunger": 3}),
        ("army-orders", {"speed": 5}, {"order": "n", "special": "Feint"}),
        ("hex-campaign", {"points": 900}, {"defeats": 1, "name": "Van"}),
        ("tournament", {"models": 81, "big_guys": 2, "character_points": 700}, {}),
    ],
)
@pytest.mark.parametrize("unmarked", [False, True])
def test_the_other_systems_forget_what_belongs_to_one_battle(
    players, system, lasts, passes, unmarked
):
    if unmarked:
        players.remember({"Ida": lasts | passes})
    else:
        play(players, "attacker", lasts | passes, system, secret_orders=False)
    force = tapped(players, draft=draft_of(system, secret_orders=False))
    assert force.items() >= lasts.items()
    assert all(force.get(key) != value for key, value in passes.items())


def test_what_was_entered_for_this_battle_survives_a_tap_on_the_name(players):
    players.remember({"Ida": {"faction": "horde", "points": 400}})
    draft = draft_of("heider")
    draft.enter("defender.hunger", 2)
    assert tapped(players, draft=draft)["hunger"] == 2


def test_a_list_imported_on_this_page_stays_with_what_it_filled_in(players):
    play(players, "attacker", MAIN | {"upgrades": ["temple"], "war_machines.cannon": 3})
    draft = draft_of(**{"territory.type": "city"})
    page = page_of(draft, "attacker")
    new = army(unit("Gun", 1240, war_machine="bolt-thrower"), faction="dwarfs")
    ListChoice(draft, page, page.lists, ArmyList.read(new)).accept()
    # The draft has been kept and opened again.
    force = tapped(players, "attacker", SetupDraft(draft.rules, draft.values))
    assert (force["army"], force["points"], force["faction"]) == (new, 1250, "dwarfs")
    assert (force["war_machines"]["cannon"], force["upgrades"]) == (0, ["temple"])


def test_nothing_stays_of_a_name_that_was_tapped_by_mistake(players):
    players.remember({"Ida": {"faction": "ogres"}})
    draft = draft_of()
    draft.take_player(page_of(draft, "defender"), "Olaf", MAIN)
    force = tapped(players, draft=draft)
    assert (force["points"], force.keys() & {"army", "artefact"}) == (1000, set())
