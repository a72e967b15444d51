"""A battle as it goes to its players: the square, and both armies with their hunger."""

from battle_assistant.season.battles import Pairing
from battle_assistant.systems.heider.season.battles import Engagement
from battle_assistant.systems.heider.season.chronicle import CAPITAL
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.world import MapArmy, World
from battle_assistant.systems.heider.setup import Square
from battle_assistant.systems.heider.square import claims_on_the_scenario
from battle_assistant.wording import Wording


def _square(world: World, name: str, sides: dict[str, str]) -> dict[str, object]:
    """A square in a battle's set-up. `sides` has the side of each faction that fights."""
    cell, built = world.land[name], world.structures.get(name)
    keys: dict[str, object] = {
        "ground": "road" if cell.bridge else "open" if cell.ground == "water" else cell.ground,
        "hill": cell.hill,
        "bridge": cell.bridge,
        "wall": name in world.walls,
        "structure": built.type if built else "none",
    }
    if cell.site and cell.site != CAPITAL:
        keys["site"] = cell.site
    if owner := (built and built.owner) or cell.faction:
        return {**keys, "owner": sides.get(owner, "other")}
    return {**keys, "owner": "neutral"} if built else keys


def scenario_on(rules: HeiderRules, world: World, name: str) -> Wording:
    pack, keys = rules.pack, _square(world, name, {})
    if keys["structure"] not in pack.structures:
        del keys["structure"]
    first = claims_on_the_scenario(pack, Square.read(keys))[0]
    return rules.name("scenarios", first.scenario or "")


def _force(army: MapArmy) -> dict[str, object]:
    return {"player": army.player, "points": army.points, "hunger": army.hunger}


def pairing_of(world: World, battle: Engagement) -> Pairing:
    sides = {battle.attacker.faction: "attacker", battle.defender.faction: "defender"}
    squares = (_square(world, one, sides) for one in battle.squares)
    return Pairing.read(
        {
            "territory": {"name": battle.id.territory},
            "attacker": _force(battle.attacker),
            "defender": _force(battle.defender),
            "crossing": len(battle.squares) > 1,
            **dict(zip(("square", "other_square"), squares, strict=False)),
        }
    )
