"""From the home screen to the export, by pointer and by keys, at each size in each language."""

import json

import pytest

from tests.tui.driver import playing

WAYS = [
    pytest.param((80, 24), "en", True, id="80x24-en-keys"),
    pytest.param((80, 24), "de", False, id="80x24-de-pointer"),
    pytest.param((43, 40), "de", False, id="43x40-de-pointer"),
    pytest.param((106, 40), "en", False, id="106x40-en-pointer"),
    pytest.param((40, 20), "de", True, id="40x20-de-keys"),
]


def exported(home):
    (path,) = (home / "exports").glob("*.battle.json")
    return json.loads(path.read_text(encoding="utf-8"))


async def name_army(player, side, name, faction):
    await player.type(f"#field-{side}-player-text", name)
    await player.tap(f"#field-{side}-faction", faction)


@pytest.mark.parametrize(("size", "language", "by_keys"), WAYS)
async def test_a_foggy_supply_run(home, size, language, by_keys):
    async with playing(home, size, language, by_keys) as player:
        await player.tap("#new", "Farmland", "#next")
        await name_army(player, "attacker", "Ute", "Skaven")
        await player.tap("#next")
        await name_army(player, "defender", "Jan", "Cathay")
        await player.tap("#next")
        await player.dice(1, 3, 1, 1, 3)
        assert player.asked == "briefing"
        await player.tap("#next", "#next", "#next", "#next")

        await player.tap("#action-1-own-dice")
        await player.dice(4)
        assert '14"' in player.text
        await player.tap(
            "#field-tokens-1-more", "#field-wagon-2-option-2", "#next", "#next", ".due"
        )
        assert 21 <= player.battle.state.outcome("sight.2") <= 26

        await player.tap(
            "#end", "#option-1", "#yes", "#next", "#export"
        )  # They stop after round 2.
        await player.type("Input", "Moor")
        await player.tap("#next")

    result = exported(home)
    assert result["setup"]["territory"]["name"] == "Moor"
    summary = result["summary"]
    assert (summary["scenario"], summary["weather"]) == ("supply-run", "fog")
    assert (summary["winner"], summary["complete_victory"]) == ("defender", False)
    assert summary["resource_points"] == {"attacker": 50, "defender": 0}
    sources = {roll["key"]: roll["source"] for roll in result["rolls"]}
    assert (sources["sight.1"], sources["sight.2"]) == ("real", "app")


@pytest.mark.parametrize(("size", "language", "by_keys"), WAYS)
async def test_a_capital_siege(home, size, language, by_keys):
    async with playing(home, size, language, by_keys) as player:
        await player.tap("#new", "#field-territory-type-option-15")
        await player.type("#field-territory-name-text", "Dron")
        for side, name, faction in (("attacker", "Ute", "Skaven"), ("defender", "Jan", "Cathay")):
            await player.tap("#next")
            await name_army(player, side, name, faction)
            await player.tap("2000", f"#field-{side}-upgrades", "#option-1", "#next")
            await player.tap(f"#field-{side}-war-machines-cannon-more")
        await player.tap("#next")
        await player.dice(3)

        await player.tap("#next", "#ware-battering-ram-more", "#ware-miners-more", "#next")
        await player.tap("#next", "#ware-reinforced-gate-more", "#ware-boiling-oil-more")
        await player.tap("#next", "#next")
        await player.tap("#next", "#next")
        assert player.asked == "relief_force"
        await player.tap("#option-2")
        await player.tap("#next", "#next", "#next", "#next", "#next")

        await player.dice(5, 2)  # The defender's cannon misses.
        await player.dice(6, 1, 2, 3, 5)  # The attacker's cannon hits a section.
        await player.tap("#option-7")  # The gate, which fails its save.
        await player.dice(4)
        await player.tap(".more", "#next")
        await player.dice(4)
        await player.tap("#next")
        assert player.battle.board

        await player.tap("#field-walls-cleared", "#end", "#option-1", "#next", "#export")

    summary = exported(home)["summary"]
    assert summary["scenario"] == "capital-siege"
    assert summary["siege_points"] == {"attacker": 2000, "defender": 2500}
    assert (summary["breaches"], summary["winner"], summary["territory"]) == (
        1,
        "attacker",
        "conquered",
    )
