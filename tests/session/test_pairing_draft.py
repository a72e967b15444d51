"""A pairing asks for what the GM left out and the battle needs, and keeps what the GM said."""

import json

import pytest

from battle_assistant.battle.army import ArmyList
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.list_choice import ListChoice
from battle_assistant.session.pairing_draft import GapsDraft, PairingDraft
from tests.battles import go_on
from tests.cli.commands import lines, run, written
from tests.exchange.table import campaign_of, checked, exported, finish, start, told
from tests.systems.mighty_realms.made_up_lists import HOST

REALMS = [
    {"name": "Ida", "faction": "empire"},
    {"name": "Olaf", "faction": "dwarfs"},
    {"name": "Pia", "faction": "bretonnia"},
]
HEIDER = [{"name": "Ida", "faction": "legion"}, {"name": "Olaf", "faction": "wardens"}]
POINTS = {"points": 1000}
SIEGE_PLAINS = {"territories": {"plains": {"scenario": "city-siege"}}}


def file_of(attacker=POINTS, defender=POINTS, players=REALMS, top=None, **pairing):
    sides = {"attacker": {"player": "Ida", **attacker}, "defender": {"player": "Olaf", **defender}}
    content = {"name": "Moor", "round": 2, "players": players, "pairings": [sides | pairing]}
    return json.dumps(content | (top or {}))


def other(system, attacker=None, defender=None, players=("Ida", "Olaf"), **pairing):
    return file_of(attacker or {}, defender or {}, players, {"system": system}, **pairing)


def owning(**realm):
    return [REALMS[0] | realm, *REALMS[1:]]


def draft_of(text, kind=GapsDraft):
    campaign = campaign_of(text)
    return kind(campaign, campaign.pairings[0])


def still_open(draft):
    return [told(draft.still_open(page)) for page in draft.steps]


def shown(draft, step=0):
    return [field.key for field in draft.fields(draft.steps[step])]


@pytest.fixture
def fought(tmp_path):
    """Plays a draft to its end, and checks the result against its campaign file."""

    def fight(text, draft):
        assert draft.first_gap() is None
        session = finish(start(tmp_path, draft.rules, draft.setup()), {})
        assert checked(campaign_of(text), exported(session)).status == "verified"
        return session.battle.setup

    return fight


COMPLETE = [
    file_of(territory={"type": "hills"}),
    file_of(territory={"type": "hills"}, players=owning(artefacts=["griffon-blade"])),
    file_of(
        POINTS | {"war_machines": {}},
        POINTS | {"war_machines": {"cannon": 0}},
        territory={"type": "city"},
    ),
    file_of(territory={"type": "city"}, players=owning(war_machines={"cannon": 2})),
    other("heider", {"points": 300}, {"points": 300}, HEIDER, square={"structure": "village"}),
    other("heider", {"points": 300}, {"points": 300}, HEIDER, square={}, other_square={}),
    other("army-orders", {"order": "a"}, {"order": "r"}),
    other("hex-campaign", POINTS, POINTS, site="open", approach="rear"),
    other("hex-campaign", POINTS, POINTS, site="castle", siege_rules=False),
    other("tournament", *[POINTS | {"models": 50, "big_guys": 0}] * 2),
]


@pytest.mark.parametrize("text", COMPLETE)
def test_a_complete_pairing_asks_nothing_and_starts_as_stated(text, fought):
    draft = draft_of(text, PairingDraft)
    assert draft.is_complete
    assert fought(text, draft) == draft.rules.read_setup(draft.given)


@pytest.mark.parametrize("text", COMPLETE[4:])
def test_opening_the_set_up_of_a_pairings_battle_adds_no_speed_or_owner(text, tmp_path):
    draft = draft_of(text, PairingDraft)
    battle = start(tmp_path, draft.rules, draft.setup()).battle
    again = SetupDraft(draft.rules, {}, battle.state.setup).setup()
    assert draft.rules.read_setup(again) == battle.setup


@pytest.mark.parametrize(
    "place",
    [
        {"territory": {"type": "fortress"}},
        {"territory": {"type": "village"}, "top": {"rulings": {"village_scenario": "city-siege"}}},
        {"territory": {"type": "plains"}, "top": {"house_tables": SIEGE_PLAINS}},
    ],
)
def test_every_army_of_a_siege_is_asked_for_its_machines(place, fought):
    text = file_of(defender=POINTS | {"ally": {"player": "Pia", "points": 500}}, **place)
    draft = draft_of(text)
    assert still_open(draft) == ["War machines"] * 3
    assert not {"attacker.points", "attacker.faction", "attacker.ally"} & set(shown(draft))
    attacker, _, ally = draft.steps
    ListChoice(draft, attacker, attacker.lists, ArmyList.read(HOST)).accept()
    draft.enter("defender.war_machines.cannon", 2)
    assert told(draft.assumptions(ally)) == "War machines: none"
    draft.settle(ally)
    setup = fought(text, draft)
    assert (setup.attacker.war_machines["cannon"], setup.defender.war_machines["cannon"]) == (1, 2)


def test_a_territory_without_a_type_must_be_chosen_and_may_turn_out_a_siege(fought):
    text = file_of(territory={"name": "Nirgends", "river": True})
    draft = draft_of(text)
    assert draft.missing(draft.steps[0]).key == "territory.type"
    draft.enter("territory.type", "city")
    assert still_open(draft) == ["", "War machines", "War machines"]
    for page in draft.steps:
        draft.settle(page)
    assert fought(text, draft).territory.type == "city"


OWNED = ["golden-eye-of-tzeentch", "griffon-blade"]


@pytest.mark.parametrize("pick", ["", *OWNED])
def test_of_several_artefacts_the_player_picks_one_or_none(pick, fought):
    text = file_of(territory={"type": "hills"}, players=owning(artefacts=OWNED))
    draft = draft_of(text)
    (page,) = draft.steps
    assert {option.id for option in draft.missing(page).options} == {"", *OWNED}
    draft.enter("attacker.artefact", pick)
    assert ("attacker.bearer" in shown(draft)) == bool(pick)
    assert fought(text, draft).attacker.artefact == (pick or None)


def test_veterans_are_asked_for_but_a_reserve_army_has_neither_them_nor_an_artefact():
    players = [REALMS[0], REALMS[1] | {"artefacts": OWNED, "upgrades": ["training-ground"]}]
    where = {"territory": {"type": "hills"}, "players": players}
    assert still_open(draft_of(file_of(**where))) == ["Artefact Veteran unit"]
    assert draft_of(file_of(defender=POINTS | {"reserve": True}, **where)).is_complete


@pytest.mark.parametrize("place", ["hills", "city"])
def test_neither_a_list_nor_a_remembered_player_changes_what_the_gm_said(place, fought):
    armed = {"points": 1200, "war_machines": {"cannon": 0}}
    text = file_of(armed, armed, owning(upgrades=[]), territory={"type": place})
    draft = draft_of(text, PairingDraft)
    remembered = {"points": 2000, "upgrades": ["temple"], "war_machines.other": 3}
    draft.take_player(draft.pages[2], "Olaf", remembered)
    page = draft.pages[1]
    ListChoice(draft, page, page.lists, ArmyList.read(HOST)).accept()
    setup = fought(text, draft)
    assert not any((setup.attacker.war_machines | setup.defender.war_machines).values())
    assert (setup.defender.points, setup.defender.upgrades) == (1200, ())


def test_orders_that_nobody_gave_are_asked_unseen_and_speeds_only_in_a_pursuit(tmp_path):
    text = other("army-orders")
    draft = draft_of(text, PairingDraft)
    session = start(tmp_path, draft.rules, draft.setup())
    assert session.battle.question.key == "attacker_orders"
    orders = {"attacker_orders": {"order": "n"}, "defender_orders": {"order": "r"}}
    assert go_on(session, "attacker_speed", **orders).battle.question.key == "attacker_speed"
    assert checked(campaign_of(text), exported(finish(session, {}))).status == "verified"


def test_one_stated_order_stands_and_the_other_must_be_chosen(fought):
    text = other("army-orders", {"order": "a"})
    draft = draft_of(text)
    assert draft.missing(draft.steps[0]).key == "defender.order"
    draft.enter("defender.order", "r")
    setup = fought(text, draft)
    assert (setup.attacker.order, setup.defender.order, setup.secret_orders) == ("a", "r", False)


def test_heider_asks_for_the_square_and_for_the_units_of_a_hungry_army(fought):
    text = other("heider", {"points": 300}, {"points": 300, "hunger": 1}, HEIDER)
    draft = draft_of(text)
    assert still_open(draft) == ["The square", "Units that go hungry"]
    draft.enter("square.hill", True)
    assert draft.missing(draft.steps[0]).key == "square.ground"
    draft.enter("square.ground", "forest")
    draft.enter("defender.unit_count", 4)
    setup = fought(text, draft)
    assert (setup.square.ground, len(setup.defender.roster)) == ("forest", 4)


def test_the_hex_campaign_asks_for_site_and_approach(fought):
    text = other("hex-campaign", POINTS, POINTS)
    draft = draft_of(text)
    for key, value in (("site", "open"), ("approach", "rear-flank")):
        assert draft.missing(draft.steps[0]).key == key
        draft.enter(key, value)
    assert fought(text, draft).approach == "rear-flank"


def test_a_tournament_asks_for_models_and_big_guys(fought):
    text = other("tournament", POINTS | {"models": 70}, POINTS | {"big_guys": 1})
    draft = draft_of(text)
    assert still_open(draft) == ["Big Guys (4+ wounds)", "Models"]
    draft.enter("attacker.big_guys", 2)
    draft.enter("defender.models", 45)
    setup = fought(text, draft)
    assert (setup.attacker.big_guys, setup.defender.models) == (2, 45)


def test_check_names_what_the_players_will_be_asked(tmp_path):
    text = file_of({}, territory={"type": "city"})
    result = run("--lang", "en", "check", written(tmp_path, text))
    assert "asked for: Ida: Points, War machines; Olaf: War machines" in result.stdout


def test_play_takes_a_missing_order_as_defend_and_says_so(tmp_path):
    campaign = written(tmp_path, other("army-orders", {"order": "r"}), "campaign.yaml")
    battle = written(tmp_path, "attacker: Ida\ndefender: Olaf\n")
    result = run("play", battle, "--campaign", campaign, "--json")
    (line,) = lines(result)
    assert (result.exit_code, line["orders"]["defender"]) == (0, "v")
    assert "the default counts: Olaf: Order." in line["warnings"][0]
