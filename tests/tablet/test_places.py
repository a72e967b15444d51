"""Back and a restart keep the place, undo nothing and unveil nothing. Without a browser."""

import json

import pytest

from battle_assistant.presenters.home import Home
from battle_assistant.presenters.settings import Settings
from battle_assistant.storage.backup import make_backup
from battle_assistant.storage.shelf import Shelf
from battle_assistant.storage.tidying import LAST_PAGE
from tests.battles import example
from tests.exchange.table import EXAMPLE
from tests.tablet.stand_in import Reading, opened

HOME = "Battle Assistant"
BATTLE = "resume-1"


async def with_campaign(page):
    await page.tap("campaign")
    await page.bring("paste", "paste", EXAMPLE)
    await page.back()


def steps_of(page):
    return len(page.app.navigator.stack[1].moves.session.history.steps)


@pytest.mark.parametrize(
    ("way", "lost"),
    [
        ("settings", 0),
        ("all", 0),
        ("rules rows", 0),
        ("new next", 0),
        ("new next rules rows", 0),
        ("new next field-attacker.faction-option-1 field-attacker.faction", 1),
        ("new next field-attacker.faction-option-1 field-attacker.points-number", 1),
        ("new next army", 1),
        ("campaign rows", 0),
        ("campaign rows change next", 0),
        ("campaign forget", 1),
        (BATTLE, 0),
        (f"{BATTLE} briefing", 0),
        (f"{BATTLE} rules rows", 0),
        (f"{BATTLE} section-wall-4", 1),
        (f"{BATTLE} menu log", 2),
        (f"{BATTLE} menu setup next", 0),
    ],
)
async def test_a_restart_comes_back_to_the_screen_and_back_leads_home_from_it(home, way, lost):
    """`lost` is the number of dialogs and lists on top, which a restart does not open again."""
    example(home, "siege")
    async with opened(home) as page:
        await with_campaign(page)
        await page.tap(BATTLE)
        while "Round 1 of 6" not in page.frame["title"]:
            await page.tap("next")
        steps = steps_of(page)
        await page.back()
        await page.tap(*way.split())
        kept, depth = page.kept, page.frame["depth"]
        for _ in range(lost):
            await page.back()
        expected = page.frame["page"]
        assert kept["page"]["html"] == expected["html"]
        assert kept == page.kept

    async with opened(home) as page:
        assert page.frame["page"]["html"] == expected["html"]
        assert page.frame["page"]["view"] == kept["page"]["view"]
        for left in range(depth - lost, 0, -1):
            assert page.frame["depth"] == left
            await page.back()
        await page.back()
        assert (page.frame["title"], page.frame["depth"]) == (HOME, 0)
        await page.tap(BATTLE)
        assert steps_of(page) == steps


async def buy(page):
    example(page.home, "siege", until="attacker_purchases")
    await page.tap("all", "rows", "next")
    return lambda: page.tap("ware-siege-tower-more")


async def place_in_the_shop(page):
    example(page.home, "siege", until="defender_purchases")
    await page.tap("all", "rows", "next")
    return lambda: page.tap("ware-boiling-oil-more", "section-wall-5")


async def place_afterwards(page):
    example(page.home, "siege", until="defender_sections")
    await page.tap("all", "rows", "next")
    return lambda: page.tap("piece-boiling-oil.2", "section-wall-5")


async def give_orders(page):
    await page.tap("new", "system", "option-3", "next", "next", "next", "next")
    return lambda: page.type("field-special-text", "Ambush at dawn")


@pytest.mark.parametrize("above", ["", "menu", "briefing", "rules rows", "menu correct"])
@pytest.mark.parametrize("unveil", [buy, place_in_the_shop, place_afterwards, give_orders])
async def test_what_is_kept_does_not_depend_on_a_hidden_choice(home, unveil, above):
    async def kept_after_looking():
        await page.tap(*above.split())
        kept = page.kept
        while page.frame["depth"] > 1:
            await page.back()
        return kept

    async with opened(home) as page:
        choose = await unveil(page)
        before, untouched = await kept_after_looking(), page.top["html"]
        await choose()
        chosen = page.top["html"]
        assert chosen != untouched
        assert await kept_after_looking() == before
        await page.tap(*above.split())

    async with opened(home) as page:
        while page.frame["depth"] > 1:
            await page.back()
        assert "may look now" in page.text
        assert "may look now" in Reading(page.kept["page"]["html"]).text
        await page.tap("next")
        assert page.top["html"] != untouched

        await page.back()
        await page.tap(BATTLE)
        assert "may look now" in page.text


async def test_a_tap_on_the_kept_page_counts_unless_the_battle_has_gone_on(home):
    session = example(home, "siege", until="attacker_purchases")
    async with opened(home) as page:
        await page.tap(BATTLE)
        early = page.tap_on("next", drawn=page.kept["page"])
    async with opened(home) as page:
        await page.send(early)
        assert "2000 siege points left" in page.text

    session.answer("attacker_purchases", {})
    async with opened(home) as page:
        await page.send(early)
        assert "Only Jan may look now." in page.text


@pytest.mark.parametrize(
    "content",
    [
        "",
        '{"place": [["sett',
        "[1]",
        pytest.param("[" * 100_000, id="deep"),
        *(
            json.dumps({"place": place})
            for place in (
                7,
                [[]],
                [[["settings"], ""]],
                [["battle", 7]],
                [["battle", ""]],
                [["battle", "../preferences.json"]],
                [["rules", None]],
                [["of a later version", ""]],
            )
        ),
    ],
)
async def test_a_damaged_or_foreign_last_page_opens_the_home_screen(home, content):
    home.mkdir()
    (home / LAST_PAGE).write_text(content)
    async with opened(home) as page:
        assert page.frame["title"] == page.kept["title"] == HOME


async def test_a_deleted_battle_is_not_opened_or_made_anew(home):
    path = example(home, "siege").save.path
    async with opened(home) as page:
        await page.tap(BATTLE, "briefing")
    Shelf(home).delete(path)
    async with opened(home) as page:
        assert "All battles (0)" in page.text


async def test_the_last_page_is_in_no_backup(home):
    async with opened(home) as page:
        await page.tap("example-field")
        assert (home / LAST_PAGE).exists()
        assert LAST_PAGE.encode() not in make_backup(home, pytest.fail)


def fail(_screen):
    raise RuntimeError("a planted fault")


async def test_a_page_that_stops_the_app_is_not_opened_again(home, monkeypatch):
    async def fail_later(screen):
        fail(screen)

    async with opened(home) as page:
        await page.tap("settings")
    with monkeypatch.context() as planted:
        planted.setattr(Settings, "page", fail)
        async with opened(home) as page:
            assert page.frame["title"] == HOME
            with pytest.raises(RuntimeError, match="planted"):
                await page.tap("settings")

    async with opened(home) as page:
        await page.tap("settings")
    monkeypatch.setattr(Settings, "opened", fail_later)
    with pytest.raises(RuntimeError, match="planted"):
        async with opened(home) as page:
            await page.back()
    async with opened(home) as page:
        assert page.frame["title"] == HOME


async def test_after_starts_that_never_ended_the_place_is_not_even_tried(home, monkeypatch):
    tried = []
    async with opened(home) as page:
        await page.tap("settings")
    monkeypatch.setattr(Home, "reopen", tried.append)
    async with opened(home, mayResume=False):
        assert tried == []
