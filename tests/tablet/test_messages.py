"""What the app makes of the page's messages: late taps, errands and their outcomes."""

import json
from base64 import b64encode

import pytest

from battle_assistant.storage.shelf import Shelf
from tests.battles import example, finish
from tests.exchange.table import EXAMPLE
from tests.tablet.stand_in import STATUS, Reading, opened

BACK_UP = "Back up now"


def is_exported(home):
    return Shelf(home).listings()[0].card.exported


@pytest.fixture
async def result(home):
    finish(example(home, "siege"), ending="attacker-conceded")
    async with opened(home) as page:
        await page.tap("resume-1")
        yield page


async def test_a_late_tap_is_dropped_when_the_page_has_come_to_ask_something_else(home):
    example(home, "siege", until="attacker_purchases")
    async with opened(home) as page:
        await page.tap("resume-1")
        await page.send(*[page.tap_on("next")] * 3)
        assert "2000 siege points left" in page.text

        await page.send(*[page.tap_on("ware-shields-more")] * 10)
        assert "1000 siege points left" in page.text


async def test_a_late_tap_is_dropped_when_its_control_has_come_to_say_something_else(home):
    async with opened(home) as page:
        await page.tap("rules")
        first_row = page.tap_on("rows")
        await page.type("search", "oil")
        await page.send(first_row, {**first_row, "row": 999}, {**first_row, "id": "nothing"})
        assert page.frame["title"] == "Rules"
        await page.tap("rows")
        assert page.frame["title"] == "Boiling oil"

        await page.send({"kind": "back"}, {"kind": "back"})
        await page.send({**page.tap_on("settings"), "sign": "0"})
        assert page.frame["title"] == "Battle Assistant"


async def test_late_typing_and_a_second_tap_beside_a_dialog_are_dropped(home):
    async with opened(home) as page:
        await page.tap("new", "next", "field-attacker.faction-option-1")
        late = {"kind": "type", "view": page.top["view"], "id": "field-attacker.player-text"}
        await page.tap("field-attacker.faction")
        await page.send(*[{"kind": "back", "view": page.top["view"]}] * 2)
        assert "2/3 Attacker" in page.text

        await page.send({"kind": "back"}, {**late, "text": "Ute"})
        await page.tap("next")
        assert "Ute" not in page.top["html"]


async def test_only_a_share_that_the_player_confirms_marks_the_battle(result, home):
    await result.hand_on("export", "hand-over", "unshared")
    await result.back()
    assert "Handed to" not in result.text
    assert not is_exported(home)

    await result.hand_on("export", "hand-over", "downloaded")
    assert "The browser was asked to save" in result.text
    assert "I have sent it" in result.text
    assert not is_exported(home)

    sent = await result.hand_on("export", "hand-over", "shared")
    assert "Handed to the app that you chose." in result.text
    assert not is_exported(home)
    await result.tap("sent")
    assert is_exported(home)
    assert json.loads(sent)["summary"]["winner"] == "defender"


async def test_a_tap_before_the_parcel_is_ready_asks_for_another(result, home):
    await result.tap("export", "next")
    assert result.frame["over"]
    await result.back()
    assert "Handed to" not in result.text
    assert not is_exported(home)

    await result.tap("export")
    await result.hand_on("next", "hand-over", "shared")
    await result.tap("sent")
    assert is_exported(home)


async def test_a_refused_copy_shows_the_text_and_is_not_called_copied(result, home):
    await result.tap("copy")
    assert "touch and hold the text" in result.text
    assert "Karak Dron" in result.text
    await result.tap("back")
    assert "The text has not been copied." in result.text
    assert not is_exported(home)

    assert b"Karak Dron" in await result.hand_on("copy", "copy", True)
    assert "Copied." in result.text
    assert is_exported(home)


async def test_a_share_of_an_earlier_result_does_not_count_for_a_later_one(result, home):
    await result.until(lambda: "export" in result.parcels)
    stamp = result.parcels["export"]["stamp"]
    shared = result.tap_on("export", brought={"hand-over": "shared"}, stamp=stamp)

    await result.send(result.tap_on("undo"), shared)
    assert "How did the battle end?" in result.text
    assert not is_exported(home)

    # The same winner gives the same page, but the log has the undo.
    await result.tap("option-2")
    assert result.top["view"] == shared["view"]
    await result.send(shared)
    assert result.frame["over"]
    assert not is_exported(home)


async def test_a_name_for_the_territory_that_is_typed_last_is_in_what_is_sent(home):
    session = example(home, "siege")
    session.change_setup({**session.battle.state.setup, "territory": {"type": "capital"}})
    finish(session, ending="attacker-conceded")
    async with opened(home) as page:
        await page.tap("resume-1")
        await page.type("field-place-text", "Eisenzinne")
        await page.until(lambda: "sheet" in page.parcels)
        assert "export" not in page.parcels
        await page.tap("export")
        assert not is_exported(home)

        assert b"Eisenzinne" in await page.hand_on("next", "hand-over", "shared")
        await page.tap("sent")
        assert is_exported(home)


async def test_text_and_files_come_with_the_tap_or_else_with_one_more(home):
    async with opened(home) as page:
        await page.tap("campaign")
        await page.bring("paste", "paste", " ")
        assert "The clipboard is empty" in page.text
        await page.type("text", EXAMPLE.replace("Grenzlande", "Südmark"))
        await page.tap("next")
        assert "Südmark" in page.frame["title"]

        await page.bring("open", "pick", [{"name": "huge.yaml", "content": None}])
        assert "huge.yaml: This file is too large or cannot be read." in page.text

        await page.tap("open")
        content = b64encode(EXAMPLE.encode()).decode()
        await page.bring("next", "pick", [{"name": "round.yaml", "content": content}])
        assert "Grenzlande" in page.frame["title"]


async def test_the_reminder_comes_with_the_first_battle_and_goes_with_a_backup(home):
    async with opened(home) as page:
        assert BACK_UP not in page.text
        await page.tap("example-field")
        await page.back()
        assert BACK_UP in page.text

        lasting = {**STATUS, "storage": {"isHealthy": True, "isLasting": True}}
        await page.send({"kind": "status", "status": lasting})
        assert BACK_UP not in page.text
        await page.send({"kind": "status", "status": STATUS})

        await page.hand_on("back-up", "hand-over", "unshared")
        await page.back()
        assert BACK_UP in page.text
        assert (await page.hand_on("back-up", "hand-over", "shared")).startswith(b"PK")
        await page.tap("yes")
        assert BACK_UP not in page.text


async def test_a_name_is_never_markup(home):
    name = '"><img src=x onerror=alert(1)>'
    campaign = EXAMPLE
    for plain in ("Grenzlande", "Mia", "Nebelfurt"):
        campaign = campaign.replace(plain, f"'{name}{plain}'")
    async with opened(home) as page:
        await page.tap("campaign")
        await page.bring("paste", "paste", campaign)
        steps = [("rows", 1), "next", "roll-all", "menu", "log", "back", "home", "all", "back"]
        shown = []
        for step in [*steps, "desk", "report"]:
            await page.send(page.tap_on(*step) if isinstance(step, tuple) else page.tap_on(step))
            shown += [Reading(page.top["html"]), Reading(page.kept["page"]["html"])]
        assert sum(name in one.text for one in shown) > len(steps)
        assert not any("img" in one.tags for one in shown)
