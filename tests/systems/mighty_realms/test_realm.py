"""Factions, upgrades, artefacts and veterans, by their names in the German rules."""

import pytest

from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.mighty_realms.driver import MIA, OLE, PACK, RULES, SYSTEM, Game, setup_of

GROUPS = {
    "light": ["Zwerge", "Imperium", "Cathay", "Hochelfen", "Bretonen", "Waldelfen"],
    "neutral": ["Echsenmenschen", "Oger", "Renegade Crowns"],
    "dark": [
        *("Tiermenschen", "Chaos-Zwerge", "Dämonen des Chaos", "Dunkelelfen", "Orks & Goblins"),
        *("Skaven", "Gruftkönige", "Vampirfürsten", "Krieger des Chaos"),
    ],
}
FACTIONS = [name for group in GROUPS.values() for name in group]

TOWNS = {"city", "capital"}
WALLED = {*TOWNS, "fortress"}
ANYWHERE = {*WALLED, "plains"}
# Where the defender's upgrade acts, who may build it, and what the briefing says of it.
UPGRADES = {
    "Übungsplatz": (ANYWHERE, FACTIONS, "+1 Leadership and +1 WS or BS"),
    "Akademie": ({"plains"}, FACTIONS, "+1 on a roll-off"),
    "Werkstatt": (WALLED, FACTIONS, "Nothing bought"),
    "Magiergilde": (ANYWHERE, FACTIONS, "level 3 or 4 wizard may choose one more"),
    "Tempel": (ANYWHERE, FACTIONS, "reroll a failed Leadership test"),
    "Ställe": (ANYWHERE, FACTIONS, "cavalry unit's failed charge"),
    "Kanonen-Türme": (WALLED, ["Imperium", "Renegade Crowns"], "Free cannons"),
    "Friedhof": (TOWNS, ["Vampirfürsten", "Gruftkönige"], "200 more points of troops"),
    "Rattenoger-Zuchtstation": (TOWNS, ["Skaven"], "4 Rat Ogres"),
    "Juwelenschleifer": (ANYWHERE, ["Hochelfen"], "brings 200 more points"),
    "Champion-Arena": (ANYWHERE, ["Krieger des Chaos", "Dämonen des Chaos"], "Gaze of the Gods"),
    "Dornenmauern": (WALLED, ["Waldelfen"], "−1 WS"),
    "Fleischerei": (WALLED, ["Oger"], "4D6 × 10"),
    "Halle der Ingenieure": (WALLED, ["Zwerge"], '5" further'),
    "Opfer-Altar von Sotek": (TOWNS, ["Echsenmenschen"], "200 free points for one unit"),
    "Grals-Kathedrale": (WALLED, ["Bretonen"], "failed Break test"),
    "Goblin-Werkstatt": (WALLED, ["Orks & Goblins"], "siege tower on 4+"),
    "Dämonenschmiede": (ANYWHERE, ["Chaos-Zwerge"], "one Darkforged Weapon"),
    "Foltertempel": (WALLED, ["Dunkelelfen"], "Cauldron of Blood"),
}
FOR_THE_ATTACKER_TOO = {
    *("Übungsplatz", "Werkstatt", "Magiergilde", "Tempel", "Ställe"),
    *("Champion-Arena", "Dämonenschmiede"),
}
ON_THE_MAP = [
    *("Kaserne", "Palast", "Hafen", "Waffenschmied", "Marktplatz"),
    *("Rüstkammer", "Bogenmacher", "Brauerei", "Gefängnis"),
]
ARTEFACTS = {
    "Mantel von Ras-Mangar": "not even a friendly one",
    "Blutaxt des Khorne": "Two-handed weapon: +2 S, AP −3, +1 A",
    "Ring des Zwielichts": 'more than 8"',
    "Shallyas Trutz": "−2 A (at least 1). Bearer and unit have a 5+ ward",
    "Talisman des Ulric": "regains 1 lost wound",
    "Stab des arkanen Wissens": "one more spell of their lore",
    "Sapphir des Nurgle": "natural 4+ to hit is poisoned: +2 to wound",
    "Goldene Rüstung von Eldaril": "On 3+",
    "Greifenklinge": "+2 WS, +1 S, +1 A",
    "Das Goldene Auge von Tzeentch": "casts at −1",
    "Liber Fanatica": "Daemonology, Dark Magic or Necromancy",
}


def warnings(attacker=(), defender=()):
    setup = RULES.read_setup(setup_of("plains", attacker, defender))
    return [say(warning, "en") for warning in SYSTEM.warnings(PACK, setup)]


def briefed(territory, attacker=(), defender=()):
    return Game(territory, attacker, defender).play(until="briefing")


def test_the_lists_are_complete():
    assert (len(FACTIONS), len(UPGRADES), len(ON_THE_MAP), len(ARTEFACTS)) == (18, 19, 9, 11)
    assert (len(PACK.factions), len(PACK.upgrades), len(PACK.artefacts)) == (18, 28, 11)


@pytest.mark.parametrize("group", GROUPS)
def test_an_ally_from_another_group_is_a_warning(group):
    for faction in GROUPS[group]:
        welcome = [
            other
            for other in FACTIONS
            if not warnings({"faction": faction, "ally": OLE | {"faction": other}})
        ]
        assert welcome == GROUPS[group]


@pytest.mark.parametrize(("points", "warned"), [(499, 1), (500, 0), (2500, 0), (2501, 1)])
def test_an_army_outside_500_to_2500_points_is_a_warning(points, warned):
    assert len(warnings({"points": points})) == warned


@pytest.mark.parametrize(("points", "warned"), [(499, 1), (500, 0), (1250, 0), (1251, 1)])
def test_a_reserve_army_or_an_ally_has_half_the_limit(points, warned):
    assert len(warnings({"ally": OLE | {"points": points}})) == warned
    assert len(warnings(defender={"reserve": True, "points": points})) == warned


def test_a_realm_without_its_capital_has_one_army_of_2000_points_at_most():
    assert warnings({"capital_lost": True, "points": 2000}) == []
    assert "500 to 2000" in warnings({"capital_lost": True, "points": 2001})[0]
    assert "no reserve army" in warnings({"ally": OLE | {"capital_lost": True}})[-1]


@pytest.mark.parametrize("upgrade", [*UPGRADES, *ON_THE_MAP])
def test_another_factions_upgrade_is_a_warning(upgrade):
    allowed = {name for name in FACTIONS if not warnings({"faction": name, "upgrades": [upgrade]})}
    assert allowed == set(UPGRADES[upgrade][1] if upgrade in UPGRADES else FACTIONS)


@pytest.mark.parametrize("upgrade", UPGRADES)
def test_an_upgrade_shows_where_it_acts(upgrade):
    places, _, rule = UPGRADES[upgrade]
    army = {"points": 1000, "upgrades": [upgrade], "ally": MIA}
    shown = {one for one in ANYWHERE if rule in briefed(one, {}, army).briefing("Defender: Jan")}
    assert shown == places
    attacking = briefed("city", army).briefing("Attacker: Ute")
    assert (rule in attacking) == (upgrade in FOR_THE_ATTACKER_TOO)


def test_upgrades_for_the_map_change_nothing_on_battle_day():
    built = {"upgrades": ON_THE_MAP}
    assert briefed("city", built, built).briefing() == briefed("city").briefing()


def test_a_realm_without_its_capital_has_no_upgrades_but_keeps_its_artefact():
    army = {"upgrades": list(UPGRADES), "capital_lost": True, "artefact": "Greifenklinge"}
    briefing = briefed("city", {}, army).briefing("Defender: Jan")
    assert [name for name, (_, _, rule) in UPGRADES.items() if rule in briefing] == []
    assert "Griffon Blade" in briefing


def test_the_jeweller_needs_an_ally_to_help():
    assert "Jeweller" not in briefed("city", {}, {"upgrades": ["jeweller"]}).briefing()


def test_an_ally_brings_rerolls_but_no_defences_and_no_veterans():
    ally = MIA | {"upgrades": ["temple", "cannon-towers", "jeweller", "training-ground"]}
    briefing = briefed("city", {}, {"ally": ally}).briefing()
    shown = [name for name in ("Temple", "Cannon", "Jeweller", "Training") if name in briefing]
    assert shown == ["Temple"]


@pytest.mark.parametrize(("artefact", "rule"), ARTEFACTS.items())
def test_an_artefact_shows_with_its_rule_and_bearer(artefact, rule):
    briefing = briefed("plains", {"artefact": artefact, "bearer": "Gorm"}).briefing("Attacker: Ute")
    assert rule in briefing
    assert "Carried by Gorm" in briefing


def test_veterans_need_the_training_ground():
    army = {"veteran": "Thunderers", "veteran_skill": "bs"}
    trained = army | {"upgrades": ["training-ground"]}
    assert "Thunderers has +1 BS and +1 Leadership" in briefed("plains", trained).briefing()
    assert "Thunderers" not in briefed("plains", army).briefing()
    assert (len(warnings(trained)), len(warnings(army))) == (0, 1)


def test_a_reserve_army_has_neither_veterans_nor_artefact():
    army = {"reserve": True, "points": 1000, "veteran": "Thunderers", "artefact": "Greifenklinge"}
    army |= {"upgrades": ["training-ground"]}
    briefing = briefed("plains", {}, army).briefing()
    assert "Thunderers" not in briefing
    assert "Griffon" not in briefing
    assert len(warnings(defender=army)) == 1


def test_a_reserve_army_cannot_attack_alone():
    with refused("cannot attack alone") as caught:
        Game(attacker={"reserve": True})
    assert caught.value.place == ("attacker", "reserve")


def test_nobody_is_their_own_ally():
    with refused("in this battle twice") as caught:
        Game(defender={"ally": MIA | {"player": "jan"}})
    assert caught.value.place == ("defender", "ally", "player")
