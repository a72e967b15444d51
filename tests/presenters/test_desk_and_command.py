"""The desk and the `season` command give the same standing for the same entries and results."""

import os
import random

import pytest

from battle_assistant.api import season_standing
from battle_assistant.exchange.standing import standing_of
from tests.presenters.ostmark import BY_HAND, SEASON, results, taken_over

# DESK_SEASONS=100 pytest tests/presenters/test_desk_and_command.py searches further.
SEASONS = int(os.environ.get("DESK_SEASONS", "4"))
STEPS = 8
# Round 1 is closed without its outcomes. Round 2 has a battle only while Ada holds Birkau.
CAMPAIGNS = {
    "season": f"""{SEASON}      Cem: [{{points: 1000, action: attack, target: Birkau}}]
  - round: 2
    reactions_done: yes
    orders:
      Ada: [{{points: 1000, action: defend, target: Birkau}}]
      Ben: [{{points: 1000, action: defend, target: Halde}}]
      Cem:
        - {{points: 1000, action: attack, target: Halde}}
        - {{points: 1000, action: attack, target: Birkau}}
""",
    "by-hand": f"""{BY_HAND}      - territory: {{name: Ried, type: plains}}
        attacker: {{player: Cem, points: 1000}}
        defender: {{player: Ada, points: 1000}}
  - round: 2
    pairings:
      - territory: {{name: Halde, type: hills}}
        attacker: {{player: Cem, points: 1000}}
        defender: {{player: Ben, points: 1000}}
      - territory: {{name: Birkau, type: forest}}
        attacker: {{player: Ben, points: 1000}}
        defender: {{player: Ada, points: 1000}}
""",
}


def so_far(course):
    """Each round's outcomes and what it brings, the open one's too."""
    return [
        ([battle.outcome for battle in one.battles], course.season.fields(course, one.after))
        for one in course.rounds
    ]


async def agree(gm):
    if gm.dialog:
        await gm.tap("#yes")


async def take_all_in(gm):
    for number in (1, 2):
        await gm.collect(number)
        if gm.find("#take-in"):
            await gm.tap("#take-in")
            await agree(gm)


async def decide(gm, chance):
    """Gives the GM's word on some result, or enters an outcome from paper."""
    await gm.collect(chance.choice((1, 2)))
    ways = [one for one in gm.page.parts() if one.id.endswith(("-accept", "-out", "back-in-1"))]
    if ways := [one for one in ways if gm.find(f"#{one.id}")]:
        await gm.tap(f"#{chance.choice(ways).id}")
    elif gm.find("Missing"):
        await gm.tap("Missing", "Draw")
        await agree(gm)
        await gm.tap("#next")
    await agree(gm)


@pytest.mark.parametrize("seed", range(SEASONS))
@pytest.mark.parametrize("kind", CAMPAIGNS)
async def test_results_in_any_order_give_one_standing(home, tmp_path, kind, seed):
    chance, text = random.Random(f"{kind}/{seed}"), CAMPAIGNS[kind]
    messages = [one for number in (1, 2) for at in (0, 1) for one in results(text, number, at)]
    file, chat, come = tmp_path / "season.yaml", tmp_path / "chat.txt", []
    async with taken_over(home, text) as gm:
        for _ in range(STEPS):
            if chance.random() < 0.4:
                await decide(gm, chance)
            file.write_text(await gm.export(), encoding="utf-8")
            come += (batch := chance.sample(messages, chance.choice((1, 1, 2, 3))))
            chat.write_text("\n".join(chance.sample(come, len(come))), encoding="utf-8")

            await gm.collect(chance.choice((1, 2)), "\n".join(batch))
            await agree(gm)
            await take_all_in(gm)
            course = gm.campaign.course
            assert so_far(course) == so_far(standing_of(file, [chat]).course)

        file.write_text(await gm.export(), encoding="utf-8")
    figures = course.season.fields(course, course.world())
    assert any(battle.outcome for one in course.rounds for battle in one.battles)
    for given in ([], [chat]):
        assert figures.items() <= season_standing(file, results=given).items()
