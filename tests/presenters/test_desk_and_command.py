"""The desk and the `season` command give the same standing for the same entries and results."""

import os
import random

import pytest

from battle_assistant.api import season_standing
from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.exchange.standing import standing_of
from battle_assistant.presenters.parts import Button
from tests.presenters.ostmark import BY_HAND, SEASON, results, taken_over

# DESK_SEASONS=100 pytest tests/presenters/test_desk_and_command.py searches further.
SEASONS = int(os.environ.get("DESK_SEASONS", "3"))
STEPS, TAPS = 8, 200
WEIGHTS = {"paste": 4, "yes": 2, "next": 2}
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


def messages_for(text):
    return [one for number in (1, 2) for at in (0, 1) for one in results(text, number, at)]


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
    messages = messages_for(text)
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


def closed_rounds(course):
    return {at: course.season.facts(course, world) for at, world in course.worlds.items()}


@pytest.mark.parametrize("seed", range(SEASONS // 2))
@pytest.mark.parametrize("kind", CAMPAIGNS)
async def test_random_taps_change_no_closed_round_without_a_yes(home, tmp_path, kind, seed):
    chance, text = random.Random(f"taps/{kind}/{seed}"), CAMPAIGNS[kind]
    async with taken_over(home, text) as gm:
        for _ in range(TAPS):
            if chance.random() < 0.04:
                await gm.collect(chance.choice((1, 2)))
            gm.host.clipboard = chance.choice(messages_for(text))
            buttons = [one for one in gm.page.parts() if isinstance(one, Button) and one.enabled]
            leaving = {"delete", "here", *["back"] * (len(gm.app.stack) == 3)}
            names = [one.id for one in buttons if one.id not in leaving]
            name = chance.choices(names, [WEIGHTS.get(one, 1) for one in names])[0]
            before = closed_rounds(gm.campaign.course)
            await gm.tap(f"#{name}")
            after = closed_rounds(gm.campaign.course)
            if name not in ("yes", "undo"):
                for at in before.keys() & after.keys():
                    assert before[at].items() <= after[at].items(), f"#{name} in round {at}"
    course, file = gm.campaign.course, tmp_path / "season.yaml"
    file.write_text(season_text(course.chronicle), encoding="utf-8")
    assert so_far(standing_of(file).course) == so_far(course)
