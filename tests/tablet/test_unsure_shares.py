"""A share sheet says only that an app was chosen, or that none was."""

import json

from tests.battles import example, finish
from tests.tablet.stand_in import opened
from tests.tablet.test_messages import BACK_UP, is_exported


async def test_a_share_that_was_aborted_offers_the_same_file_to_download_or_copy(home):
    finish(example(home, "siege"), ending="attacker-conceded")
    async with opened(home) as page:
        await page.tap("resume-1")
        file = await page.hand_on("export", "hand-over", "unshared")
        assert "Nothing was sent" in page.text
        assert await page.hand_on("download", "download", "downloaded") == file
        assert "I have sent it" in page.text
        assert not is_exported(home)

        await page.hand_on("export", "hand-over", "unshared")
        copied = await page.hand_on("copy", "copy", True)
        assert json.loads(copied)["summary"]["winner"] == "defender"
        assert "Copied." in page.text


async def test_a_second_tap_while_the_sheet_is_open_says_nothing(home):
    finish(example(home, "siege"), ending="attacker-conceded")
    async with opened(home) as page:
        await page.tap("resume-1")
        before = page.text
        await page.hand_on("export", "hand-over", "busy")
        assert page.text == before


async def test_the_reminder_stays_until_the_backup_is_said_to_be_safe(home):
    example(home, "siege")
    async with opened(home) as page:
        await page.hand_on("back-up", "hand-over", "unshared")
        assert "Copy" not in page.text
        assert (await page.hand_on("download", "download", "downloaded")).startswith(b"PK")
        await page.tap("no")
        assert BACK_UP in page.text
        await page.hand_on("back-up", "hand-over", "shared")
        await page.tap("yes")
        assert BACK_UP not in page.text
