"""Whatever the GM taps or types, nothing is raised and every page is sound."""

import random

import pytest

from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.presenters.desk.forms import open_campaign
from tests.presenters.mighty_realms.gm import running
from tests.presenters.mighty_realms.mapped import on_a_new_map, on_a_picture
from tests.presenters.rambling import ramble

MAPS = {"new-map": on_a_new_map, "picture": on_a_picture}


async def walk(home, start, seed, steps):
    chance = random.Random(f"{start} {seed}")
    example = read_season(read_document(shipped("examples") / "season.yaml"))[0]
    language = "de" if seed % 2 else "en"
    async with running(home, example if start == "example" else None, language) as gm:
        if start == "six":
            await gm.set_up()
        elif start in MAPS:
            await MAPS[start](gm)
        await ramble(gm, chance, steps, lambda: open_campaign(gm.app, gm.campaign))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("start", ["empty", "six", "example", *MAPS])
async def test_no_walk_raises_anything(home, start, seed):
    await walk(home, start, seed, steps=300)
