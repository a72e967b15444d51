"""A season for six on a map, by taps, for whatever GM can `tap`, `type` and `touch`."""

import io
from itertools import product

from PIL import Image, ImageDraw

from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from tests.presenters.mighty_realms.gm import FACTIONS

# Five columns of four, which are about square on the picture.
PINS = [(10 + 20 * column, 14 + 23 * row) for row, column in product(range(4), range(5))]
CAPITALS = (0, 2, 4, 15, 17, 19)


def drawn_picture(size=(1600, 1200), kind="PNG"):
    """An island, as a club might draw it."""
    image, content = Image.new("RGB", size, "#7fa6b8"), io.BytesIO()
    pen, (width, height) = ImageDraw.Draw(image), size
    box = (width * 0.02, height * 0.03, width * 0.98, height * 0.97)
    pen.rounded_rectangle(box, height // 6, "#d8c79a", "#5a4a32", 6)
    pen.ellipse((width * 0.55, height * 0.25, width * 0.85, height * 0.7), "#93a86f")
    pen.line(
        [(width * 0.3, box[1]), (width * 0.42, height * 0.5), (width * 0.38, box[3])], "#7fa6b8", 18
    )
    image.save(content, kind)
    return content.getvalue()


PICTURE = drawn_picture()


def example():
    return read_season(read_document(shipped("examples") / "season-on-a-map.yaml"))[0]


def marked(gm):
    return [name for name, place in gm.places.items() if place.mark == "open"]


async def enter_players(gm):
    await gm.tap("#next")
    for player, faction in FACTIONS.items():
        await gm.type("#name", player)
        if player == "Olaf":
            await gm.look("players")
        await gm.tap(f"#faction-{faction}")


async def settle_and_start(gm, *, has_dungeons=True):
    await gm.look("starts")
    await gm.tap("#next")
    await gm.look("start-roll")
    await gm.tap("#roll-all")
    for at in range(len(FACTIONS)):
        if at == 2:
            await gm.look("start-picking")
        await gm.touch(marked(gm)[0])
    if has_dungeons:
        await gm.tap("#next", "#roll-all", "#next")
    await gm.tap("#next", "#next")


async def on_a_new_map(gm):
    """Up to the opening purchases."""
    await gm.look("choice")
    await gm.tap("#players-6")
    await gm.look("new")
    await enter_players(gm)
    await settle_and_start(gm)


async def on_a_picture(gm):
    await gm.give_picture("#picture", PICTURE)
    await gm.look("empty-picture")
    await gm.tap("#paint", "Dorf" if gm.is_german else "Village")
    await gm.touch(*(pin for at, pin in enumerate(PINS) if at not in CAPITALS))
    await gm.tap("#paint", "Hauptstadt" if gm.is_german else "Capital")
    await gm.touch(*(PINS[at] for at in CAPITALS))
    await gm.tap("#tool-border")
    await gm.look("borders")
    await gm.tap("#next")
    await enter_players(gm)
    await settle_and_start(gm, has_dungeons=False)


async def _orders(gm):
    """Each realm attacks a marked territory, another realm's if it can, and keeps a defender."""
    taken = set()
    await gm.tap("#orders-0")
    for _ in FACTIONS:
        await gm.tap("#army-0-attack")
        places, free = gm.places, [one for one in marked(gm) if one not in taken]
        if free:
            taken.add(target := min(free, key=lambda one: not places[one].owner))
            await gm.touch(target)
        else:
            await gm.tap("#back", "#army-0-defend")
        await gm.tap("#army-1-defend", "#next")
    await gm.tap("#next")


async def _battles(gm):
    """The first defender wins completely and claims. Other attacks meet nobody."""
    is_defended = bool(gm.find("#front-0-army-0"))
    await gm.tap(*["#front-0-army-0"] * is_defended, "#next")
    await gm.tap(*["#yes"] * bool(gm.find("#yes")))
    if is_defended:
        await gm.tap("#back")
        await gm.look("battles")
        await gm.tap("#battle-0-0")
        await gm.tap("#complete" if gm.find("#complete") else "#defender")
        if gm.find("#none"):
            await gm.look("claim")
            await (gm.touch(marked(gm)[0]) if marked(gm) else gm.tap("#none"))
        await gm.tap("#next")


async def _trade_and_build(gm):
    await gm.tap("#dealings", "#trade", "#field-giver-option-1", "#field-to-option-1", "#territory")
    await gm.look("trade")
    await (gm.touch(marked(gm)[0]) if marked(gm) else gm.tap("#none"))
    await gm.tap("#field-points-preset-50", "#next", "#next", "#builds-1")
    await gm.touch(*marked(gm)[:1])
    await gm.look("built")
    await gm.tap("#back")


async def two_rounds(gm):
    """From the opening purchases to the orders of round 3."""
    await gm.close_round()
    for _ in range(2):
        await _orders(gm)
        await _battles(gm)
        await _trade_and_build(gm)
        await gm.close_round()
    await gm.look("round-3")
