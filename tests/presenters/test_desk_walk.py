"""Random taps at the GM's desk. Whatever they make, the players can open it."""

import random

import pytest

from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.presenters.parts import Button, Rows, TextField
from battle_assistant.session.campaign_sources import chronicle_in, refuse_unplayable
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.storage.campaigns import campaign_paths
from battle_assistant.systems import SYSTEM_IDS
from tests.exchange.table import EXAMPLE
from tests.presenters.desk import ODD, create
from tests.presenters.driver import playing

TEXTS = ("", " ", ODD, "No", "007", "Hex #12", "a.b", "ute", "Jan", "„x“: y")
STEPS = 300


@pytest.mark.parametrize("system", SYSTEM_IDS)
async def test_random_taps_leave_a_campaign_that_can_be_sent_and_exported(home, system, seed=0):
    chance = random.Random(f"{system}{seed}")
    async with playing(home, chance.choice(["de", "en"])) as gm:
        await create(gm, system)
        gm.host.files = {"campaign.yaml": EXAMPLE}
        for _ in range(STEPS):
            if len(gm.app.stack) < 3 or gm.app.stack[1].bookmark().kind != "desk":
                gm.app.go_home()
                await gm.tap("#desk")
                await gm.tap(*["#deleted-1"] * bool(gm.find("#deleted-1")), "#campaign-1")
            parts = [o for o in gm.page.parts() if isinstance(o, Button | Rows | TextField)]
            mains = [one for one in parts if getattr(one, "kind", "") == "main"]
            part = chance.choice(parts + mains * (len(parts) // 5))
            if isinstance(part, TextField):
                await gm.type(f"#{part.id}", chance.choice(TEXTS))
            elif isinstance(part, Rows) and part.rows:
                await gm.row(part.rows[0].label)
            elif isinstance(part, Button) and part.enabled:
                await gm.tap(f"#{part.id}")
    (path,) = campaign_paths(home)
    refuse_unplayable(course := OpenCampaign(path).course)
    chronicle = course.chronicle
    assert chronicle_in(season_text(chronicle), "export") == chronicle
