import json
from pathlib import Path

import jsonschema
from click.testing import CliRunner

from battle_assistant.cli import commands
from tests.tablet.device import Tablet
from tests.tablet.siege import beside, button, enter_the_shop, go_on_until, resume

SCHEMA = Path(__file__).parents[2] / "schemas" / "result.schema.json"


def test_a_siege_is_played_by_touch_with_no_network_and_gives_a_result(switch_on, host, tmp_path):
    asked = []
    with switch_on() as context:
        context.on("request", lambda request: asked.append(request.url))
        Tablet(context).open(host.address).settle_in()
    host.stop()

    with switch_on(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.on("request", lambda request: asked.append(request.url))
        tablet = Tablet(context).open(host.address).settle_in()
        enter_the_shop(tablet)
        tablet.tap(beside("Siege tower", "+"))
        tablet.see("1000 left")
        go_on_until(tablet, "Round 1 of 6")
        go_on_until(tablet, "Round 3 of 6")

        tablet.reload().settle_in()
        resume(tablet)
        tablet.see("Round 3 of 6")
        go_on_until(tablet, "Round 6 of 6")
        tablet.tap("End the battle")
        go_on_until(tablet, "How did things stand")
        tablet.tap(button("+"))
        go_on_until(tablet, "Export for the GM")

        with tablet.page.expect_download() as download:
            tablet.tap("Export for the GM")
        file = tmp_path / download.value.suggested_filename
        download.value.save_as(file)
        tablet.tap("Copy the chat text")
        tablet.see("Copied")
        assert "Karak Dron" in tablet.page.evaluate("navigator.clipboard.readText()")
        assert tablet.errors == []

    assert asked
    assert [url for url in asked if not url.removeprefix("blob:").startswith(host.origin)] == []
    assert file.name.endswith(".battle.json")
    result = json.loads(file.read_bytes())
    jsonschema.validate(result, json.loads(SCHEMA.read_bytes()))
    # More models in the courtyard after the last round take a capital.
    assert result["summary"]["winner"] == "attacker"
    assert result["summary"]["territory"] == "conquered"

    page = tmp_path / "report.html"
    for arguments in (["sheet", str(file), "--out", str(page)], ["verify", str(file)]):
        outcome = CliRunner().invoke(commands, ["--lang", "en", *arguments])
        assert outcome.exit_code == 0, outcome.output
    assert "Siege tower" in page.read_text(encoding="utf-8")
