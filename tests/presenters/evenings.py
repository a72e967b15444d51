"""Two battles from the home screen to the export, for a player with or without a renderer."""


async def name_army(player, side, name, faction):
    await player.type(f"#field-{side}.player-text", name)
    await player.tap(faction)


async def a_foggy_supply_run(player, exported):
    await player.tap("#new", "Farmland", "#next")
    await name_army(player, "attacker", "Ute", "Skaven")
    await player.tap("#next")
    await name_army(player, "defender", "Jan", "Cathay")
    await player.tap("#next")
    await player.dice(1, 3, 1, 1, 3)
    assert player.asked == "briefing"
    await player.tap("#next", "#next", "#next", "#next")

    await player.dice(4)
    assert '14"' in player.text
    await player.tap("#field-tokens.1-more", "#field-wagon.2-option-2", "#next", "#next", "#roll")
    assert 21 <= player.battle.state.outcome("sight.2") <= 26

    await player.tap("#end")
    await player.option(1)
    await player.tap("#yes", "#next")  # They stop after round 2.
    await player.type("#field-place-text", "Moor")
    await player.tap("#export")

    result = exported(player)
    assert result["setup"]["territory"]["name"] == "Moor"
    summary = result["summary"]
    assert (summary["scenario"], summary["weather"]) == ("supply-run", "fog")
    assert (summary["winner"], summary["complete_victory"]) == ("defender", False)
    assert summary["resource_points"] == {"attacker": 50, "defender": 0}
    sources = {roll["key"]: roll["source"] for roll in result["rolls"]}
    assert (sources["sight.1"], sources["sight.2"]) == ("real", "app")


async def a_capital_siege(player, exported):
    await player.tap("#new", "#field-territory.type-option-15")
    await player.type("#field-territory.name-text", "Dron")
    for side, name, faction in (("attacker", "Ute", "Skaven"), ("defender", "Jan", "Cathay")):
        await player.tap("#next")
        await name_army(player, side, name, faction)
        await player.tap("2000", f"#field-{side}.upgrades", "#option-1", "#next")
        await player.tap(f"#field-{side}.war_machines.cannon-more")
    await player.tap("#next")
    await player.dice(3)

    await player.tap("#next", "#ware-battering-ram-more", "#ware-miners-more", "#next")
    await player.tap("#next", "#ware-reinforced-gate-more", "#ware-boiling-oil-more")
    await player.tap("#next", "#next")
    assert player.asked == "relief_force"
    await player.option(2)
    await player.tap("#next", "#next", "#next", "#next", "#next")

    await player.dice(5, 2)  # The defender's cannon misses.
    await player.dice(6, 1, 2, 3, 5)  # The attacker's cannon hits a section.
    await player.option(7)  # The gate, which fails its save.
    await player.dice(4)
    await player.tap("+", "#next")
    await player.dice(4)
    await player.tap("#next")
    assert player.battle.board

    await player.tap("#field-walls_cleared", "#end")
    await player.option(1)
    await player.tap("#next", "#export")

    summary = exported(player)["summary"]
    assert summary["scenario"] == "capital-siege"
    assert summary["siege_points"] == {"attacker": 2000, "defender": 2500}
    assert (summary["breaches"], summary["winner"], summary["territory"]) == (
        1,
        "attacker",
        "conquered",
    )


EVENINGS = [a_foggy_supply_run, a_capital_siege]
