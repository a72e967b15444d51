"""Each rule system from the home screen to a verified export, set up by hand or by a pairing."""

import json

import pytest

from battle_assistant.rulebooks import system_names
from battle_assistant.text.language import say
from tests.presenters.driver import playing
from tests.presenters.test_whole_battles import exported

pytestmark = [
    pytest.mark.parametrize("language", ["en", "de"]),
    pytest.mark.parametrize("is_paired", [False, True], ids=["by hand", "paired"]),
]


async def choose(player, *option_ids):
    """Answer the battle's choices by the buttons' labels, in whatever language."""
    for option_id in option_ids:
        (option,) = (one for one in player.battle.question.options if one.id == option_id)
        await player.tap(say(option.label))


async def enter(player, key, value):
    """Fill in a field of the set-up's page."""
    (field,) = (
        field
        for page in player.draft.steps
        for field in player.draft.fields(page)
        if field.key == key
    )
    if hasattr(field, "options"):
        if player.find(f"#field-{key}"):
            await player.tap(f"#field-{key}")
        await player.tap(say(field.describe(value)))
    elif isinstance(value, bool):
        await player.tap(f"#field-{key}")
    elif isinstance(value, int):
        await player.number(key, value)
    else:
        await player.type(f"#field-{key}-text", value)


def nested(pages):
    setup = {}
    for key, value in (item for page in pages for item in page.items()):
        group, _dot, name = key.rpartition(".")
        (setup.setdefault(group, {}) if group else setup)[name] = value
    return setup


async def set_up(player, system, is_paired, *pages):
    if is_paired:
        campaign = {"name": "Cup", "round": 2, "system": system, "players": ["Ute", "Jan"]}
        player.host.files = {"cup.json": json.dumps({**campaign, "pairings": [nested(pages)]})}
        await player.tap("#campaign", "#open")
        await player.row("Ute")
        await player.tap("#next")
        return
    await player.tap("#new", "#system", say(system_names()[system]))
    for page in pages:
        for key, value in page.items():
            await enter(player, key, value)
        await player.tap("#next")


async def summary_of(player, is_paired):
    assert player.page.part("check-code")
    if is_on_a_map := player.page.part("field-place-text"):
        await player.type("#field-place-text", "Moor", enter=True)
    assert bool(is_on_a_map) == (player.battle.rules.system.id != "tournament")
    await player.tap("#export")
    result = exported(player)
    assert result["setup"].get("round") == (2 if is_paired else None)
    assert [result["setup"][side]["player"] for side in ("attacker", "defender")] == ["Ute", "Jan"]
    return result["summary"]


def army(side, **values):
    values["player"] = "Ute" if side == "attacker" else "Jan"
    return {f"{side}.{key}": value for key, value in values.items()}


async def test_mighty_realms_a_supply_run_held_in_fog(home, language, is_paired):
    async with playing(home, language) as player:
        await set_up(
            player,
            "mighty-realms",
            is_paired,
            {"territory.type": "farmland"},
            army("attacker", faction="skaven", points=1000),
            army("defender", faction="dwarfs", points=1000),
        )
        await player.dice(1, 3, 1, 1, 3)
        await player.tap("#next", "#next", "#next", "#next", "#field-tokens.1-more", "#end")
        await choose(player, "attacker-conceded")
        while player.asked:
            await player.tap("#next")
        summary = await summary_of(player, is_paired)
    assert (summary["scenario"], summary["weather"]) == ("supply-run", "fog")
    assert summary["winner"] == "defender"


async def test_heider_a_hungry_horde_razes_a_village(home, language, is_paired):
    async with playing(home, language) as player:
        await set_up(
            player,
            "heider",
            is_paired,
            {"square.structure": "village"},
            army("attacker", faction="horde", points=750, hunger=2, unit_count=2),
            army("defender", faction="alliance", points=600),
        )
        await player.tap("#next")
        await player.dice(1, 2, 6, 5)
        while player.asked != "winner":
            await player.tap("#next")
        await player.tap("Ute")
        for key, left in (("attacker_left", 480), ("defender_left", 99)):
            await player.number(key, left)
            await player.tap("#next")
        await player.dice(7, 2)
        summary = await summary_of(player, is_paired)
    assert summary["scenario"] == "a-solid-defence"
    assert summary["hunger_damage"]["attacker"] == [3, 11]
    assert summary["fate"] == {"attacker": "stays", "defender": "destroyed"}
    assert (summary["built"], summary["loot"]) == ("ruins", {"gold": 70, "supplies": 2})
    assert summary["recruits"] == 1000 - 480


async def test_army_orders_an_attack_on_a_defence(home, language, is_paired):
    async with playing(home, language) as player:
        await set_up(
            player,
            "army-orders",
            is_paired,
            {"field.owned": True},
            army("attacker", speed=4),
            army("defender", speed=3),
        )
        for order in ("a", "v"):
            await player.tap("#next", "#field-order")
            await player.tap(say(player.battle.question.fields[0].describe(order)), "#next")
        await player.tap("#next", "#next", "Ute")
        summary = await summary_of(player, is_paired)
    assert (summary["orders"], summary["encounter"]) == (
        {"attacker": "a", "defender": "v"},
        "fight",
    )
    assert (summary["withdraws"], summary["takes_field"]) == (["defender"], "attacker")


async def test_hex_campaign_an_ambush_from_the_rear(home, language, is_paired):
    async with playing(home, language) as player:
        await set_up(
            player,
            "hex-campaign",
            is_paired,
            {"site": "open", "approach": "rear"},
            army("attacker", points=1400),
            army("defender", points=1500),
        )
        await player.tap("#next")
        await player.number("attacker_unit.1", 325)
        await player.tap("#field-attacker_army_standard", "#field-defender_quarters-more", "#end")
        await player.tap("Ute", "#option-2")  # The retreat is not blocked.
        await player.dice(5)
        summary = await summary_of(player, is_paired)
    assert summary["scenario"] == "ambush"
    assert summary["fielded_points"] == {"attacker": 1400, "defender": 1200}
    assert summary["victory_points"] == {"attacker": 325 + 200, "defender": 100}
    assert (summary["winner"], summary["loser_points"]) == ("attacker", 500)


async def test_tournament_a_lead_of_exactly_500(home, language, is_paired):
    async with playing(home, language) as player:
        await set_up(
            player,
            "tournament",
            is_paired,
            army("attacker", points=2500, models=65, big_guys=1),
            army("defender", points=2500, models=60, big_guys=2),
        )
        await player.tap("#next")
        await player.dice(5, 2)
        await choose(player, "wood", "hill", "pass", "building")
        await player.tap("#next", "#field-attacker_vetoes-more", "#next")
        await player.number("attacker_veto_1", 75)
        await player.tap("#next", "Jan")  # He has deployed first, and adds 1.
        await player.dice(3, 3)
        await choose(player, "first")
        await player.tap("#rare-3")
        await player.number("attacker_unit.1", 575)
        await player.tap("#field-attacker_general", "#next", *["#next"] * 9, "#end")
        await choose(player, "played-out")
        await player.tap("#next")
        summary = await summary_of(player, is_paired)
    assert summary["break_point"] == {"attacker": 16, "defender": 15}
    assert (summary["vetoes"], summary["first_turn"]) == (
        {"attacker": 1, "defender": 0},
        "defender",
    )
    assert summary["victory_points"] == {"attacker": 575 + 100, "defender": 100 + 75}
    assert summary["winner"] == "attacker"
