"""Whatever the GM or a player taps or types, nothing is raised and every page is sound."""

import random

import pytest

from battle_assistant.presenters.parts import Button, Rows, TextField
from battle_assistant.presenters.starting import place_of, return_to
from tests.presenters.army_orders.nebelmeer import EXAMPLE, found, private_message, receive
from tests.presenters.desk import take_over
from tests.presenters.driver import playing

TYPED = ["", " ", "Ute", "jan", "Draw", "Björn [b]", "Neu", "\x1b[31m", "zwei\nZeilen", "x" * 80]
WEIGHTS = {"back": 1.5, "options": 0, "forget": 0, "next": 4, "rows": 5}


async def wander(player, chance, steps):
    first = place_of(player.app)
    for _ in range(steps):
        if len(player.app.stack) == 1 or chance.random() < 0.02:
            place = place_of(player.app) if len(player.app.stack) > 1 else first
            player.app.go_home()
            await player.settle()
            await player.do(lambda place=place: return_to(player.app, place))
        usable = [
            one
            for one in player.page.parts()
            if isinstance(one, TextField | Rows) or (isinstance(one, Button) and one.enabled)
        ]
        match part := chance.choices(usable, [WEIGHTS.get(one.id, 1) for one in usable])[0]:
            case Button():
                player.app.press(part.id)
            case Rows() if part.rows:
                player.app.pick_row(part.id, chance.randrange(len(part.rows)))
            case TextField():
                player.app.type(part.id, chance.choice(TYPED))
        await player.settle()
        player.app.stack[-1].page_to_keep()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("start", ["new", "example", "player"])
async def test_no_walk_raises_anything(tmp_path, start, seed):
    async with playing(tmp_path, "de" if seed % 2 else "en") as player:
        await (found(player) if start == "new" else take_over(player, EXAMPLE))
        if start == "player":
            message = await private_message(player, 0)
            await player.do(player.app.go_home)
            await receive(player, message)
            await player.tap("#yes")
        await wander(player, random.Random(f"{start} {seed}"), 250)
