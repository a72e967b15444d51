"""Taps and types at random on whatever screens of a campaign are open."""

from battle_assistant.presenters.parts import Button, Map, Rows, TextField
from battle_assistant.presenters.starting import place_of, return_to
from tests.presenters.mighty_realms.gm import MAP
from tests.presenters.mighty_realms.mapped import PICTURE

TYPED = ["", " ", "Ute", "jan", "Björn [b]", "Tannicht", "Eisenhall", "Neu", "\x1b[31m", "x" * 80]
# The campaign's settings have a walk of their own.
WEIGHTS = {"back": 1.5, "undo": 1.5, "options": 0, "next": 4, "rows": 5, "search": 0.2, "map": 8}


async def _step(gm, chance):
    usable = [
        part
        for part in gm.page.parts()
        if isinstance(part, TextField | Rows | Map) or (isinstance(part, Button) and part.enabled)
    ]
    offered = chance.choice([MAP, MAP[:70], "?"])
    file = chance.choice([offered, PICTURE])
    gm.host.files, gm.host.clipboard = {"map.csv": file}, offered
    match part := chance.choices(usable, [WEIGHTS.get(one.id, 1) for one in usable])[0]:
        case Button():
            gm.app.press(part.id)
        case Rows() if part.rows:
            gm.app.pick_row(part.id, chance.randrange(len(part.rows)))
        case Map() if part.scene.by_key and chance.random() < 0.7:
            gm.app.tap_place(part.id, chance.choice([*part.scene.by_key]))
        case Map():
            gm.app.point(part.id, chance.randrange(101), chance.randrange(101))
        case TextField():
            gm.app.type(part.id, chance.choice(TYPED))
    await gm.settle()


async def ramble(gm, chance, steps, come_back):
    """`come_back` opens the campaign's first screen again. Now and then, the app is restarted."""
    hub = type(gm.app.stack[1])
    for _ in range(steps):
        if not any(isinstance(one, hub) for one in gm.app.stack):
            gm.app.go_home()
            await gm.do(come_back)
        if chance.random() < 0.02:
            place = place_of(gm.app)[1:]
            for screen in gm.app.stack[2:3]:
                gm.app.close(screen)
            await gm.do(lambda place=place: return_to(gm.app, place))
        await _step(gm, chance)
        gm.app.stack[-1].page_to_keep()
