"""Two players at one device."""

from contextlib import asynccontextmanager

from battle_assistant.files.folders import shipped
from battle_assistant.files.yaml_writer import file_text
from tests.presenters.desk import take_over
from tests.presenters.driver import playing

EXAMPLE = (shipped("examples") / "hex-season.yaml").read_text(encoding="utf-8")
NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = (f"#facing-{n}" for n in range(6))


@asynccontextmanager
async def at_the_map(home, content, language="en"):
    """With the last round open."""
    if not isinstance(content, str):
        content["rounds"][-1]["closed"] = False
    async with playing(home, language) as two:
        await take_over(two, content if isinstance(content, str) else file_text(content))
        yield two


async def found(two):
    """A new campaign, up to the choice of its map."""
    await two.tap("#desk", "#new")
    await two.type("#name", "Lustria")
    await two.tap("Hex", "#next")


async def enter_players(two):
    for side, (name, army) in enumerate((("Ute", "Skaven"), ("Jan", "Chaos"))):
        await two.type(f"#field-player-{side}-text", name)
        await two.tap(f"#field-army-{side}", army)


def pieces(two):
    """Each detachment's hex, facing and points, as the map shows them."""
    return {
        piece.side.name: (name, piece.facing, int(piece.figure))
        for name, place in two.places.items()
        for piece in place.pieces
    }


def costs(two):
    return {name: one.note for name, one in two.places.items() if one.mark == "open"}


async def fight(two, winner, die=None):
    """From the briefing to the result. `winner` is 1 for the attacker, 2, or 3 for a draw."""
    await two.tap("#next", "#menu", "#end")
    await two.option(winner)
    if die:
        await two.dice(die)
