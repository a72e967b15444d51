"""Whatever the players tap or type, nothing is raised and every page is sound."""

import random

import pytest

from battle_assistant.presenters.parts import Button, Rows, TextField
from battle_assistant.rulebooks import system_names
from battle_assistant.storage.preferences import Preferences
from tests.exchange.table import EXAMPLE
from tests.presenters.driver import playing
from tests.presenters.test_army import LIST

STARTS = ["#example-field", "#example-siege", "#campaign", *system_names()]
TYPED = ["", " ", "Ute", "Jan", "ute", "Björn [b]", "a, b, c", "../x", "\x1b[31m", "öl", "x" * 80]
# Without these odds, a walk would seldom get far into a battle.
WEIGHTS = {"back": 0.3, "home": 0.2, "rules": 0.1, "briefing": 0.1, "previous": 0.3, "setup": 0.3}
ONWARD = 0.3


def _weight(part):
    if part.id.endswith("-number") or part.id.startswith("digit-"):
        return 0.2
    return WEIGHTS.get(part.id, 4 if isinstance(part, Rows) else 1)


def _is_usable(part):
    match part:
        case Button():
            return part.enabled
        case Rows():
            return bool(part.rows)
    return isinstance(part, TextField)


async def _step(player, chance):
    host, usable = player.host, list(filter(_is_usable, player.page.parts()))
    assert usable, f"a dead end:\n{player.text}"
    offered = chance.choice([EXAMPLE, LIST, "?", host.clipboard, *host.handed.values()])
    host.files = {"offered": offered}
    host.clipboard = offered if isinstance(offered, str) else ""
    main = [part for part in usable if isinstance(part, Button) and part.kind == "main"]
    if main and chance.random() < ONWARD:
        usable = main
    match part := chance.choices(usable, list(map(_weight, usable)))[0]:
        case Button():
            player.app.press(part.id)
        case Rows():
            player.app.pick_row(part.id, chance.randrange(len(part.rows)))
        case TextField():
            player.app.type(part.id, chance.choice(TYPED))
            if chance.random() < ONWARD:
                player.app.submit(part.id)
    await player.settle()


async def walk(home, start, language, seed, steps):
    chance = random.Random(f"{start} {language} {seed}")
    if start in system_names():
        Preferences(home).set("system", start)
    async with playing(home, language) as player:
        player.host.files = {"campaign.yaml": EXAMPLE}
        await player.tap(start if start.startswith("#") else "#new")
        if start == "#campaign":
            await player.tap("#open")
        for _ in range(steps):
            await _step(player, chance)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("start", STARTS)
async def test_no_walk_raises_anything(home, start, language):
    await walk(home, start, language, seed=0, steps=120)
