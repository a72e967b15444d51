import json
import re
from contextlib import ExitStack
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

from battle_assistant.cli import commands
from tests.tablet.device import PHONE
from tests.tablet.gestures import hand_on, mock_the_device, saved
from tests.tablet.siege import enter_the_shop, section

SCHEMA = Path(__file__).parents[2] / "schemas" / "result.schema.json"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def offline(restart, host, new_tab):
    """Switches a tablet on that has visited the site once, which is gone now."""
    asked = []

    def start(**options):
        with restart(**options) as context:
            context.on("request", lambda request: asked.append(request.url))
            new_tab(context).open(host.address).settle_in()
        host.stop()
        context = stack.enter_context(restart(**options))
        context.on("request", lambda request: asked.append(request.url))
        mock_the_device(context)
        return new_tab(context).open(host.address).settle_in()

    with ExitStack() as stack:
        yield start
    assert asked
    assert [url for url in asked if not url.startswith(host.origin)] == []


def run(*arguments):
    outcome = CliRunner().invoke(commands, ["--lang", "en", *map(str, arguments)])
    assert outcome.exit_code == 0, outcome.output
    return outcome.output


def accepted(file):
    assert file.name.endswith(".battle.json.txt")
    result = json.loads(file.read_bytes())
    jsonschema.validate(result, json.loads(SCHEMA.read_bytes()))
    run("verify", file)
    assert len(json.loads(run("report", file.parent, "--format", "json"))["battles"]) == 1
    return result


def test_a_siege_is_played_by_touch_with_no_network(offline, tmp_path):
    tablet = offline()
    enter_the_shop(tablet)
    tablet.tap("More: Siege tower", "More: Miners").see("750 siege points left")
    tablet.tap("Done, hide my list", "I am Jan", "More: Boiling oil", section("Wall 5"))
    tablet.tap("Done, hide my list", "Show both lists", "No relief force")
    tablet.tap("Set up the table", "All is set up", "Go on")

    # Jan's two cannons miss. Of Ute's three machines and her miners one hits, and hits a section.
    tablet.tap("No sixes", "6", "No more sixes", "5", section("Wall 3"), "Go on")
    tablet.tap("Begin round 1")
    assert "breach" in tablet.control(section("Wall 3")).get_attribute("aria-label")

    tablet.tap(section("Wall 4"))
    tablet.tap("Breached", role="switch").tap("Done", section("Tower 4"), "Ute", "Done")
    tablet.reload()
    assert "breach" in tablet.control(section("Wall 4")).get_attribute("aria-label")
    assert "held by the attacker" in tablet.control(section("Tower 4")).get_attribute("aria-label")
    for following in range(2, 7):
        tablet.tap(re.compile("^Jan's turn"), re.compile(f"^Round {following}"))
    tablet.tap(re.compile("^Jan's turn"), "More: Ute in the courtyard")
    tablet.tap("End the battle…", re.compile("^Played to the end"), "Go on")

    file = saved(hand_on(tablet, "Send to the GM", "share"), tmp_path / "inbox")
    tablet.see("Handed to the app that you chose.")
    # More models in the courtyard after the last round take a capital.
    summary = accepted(file)["summary"]
    assert (summary["winner"], summary["territory"]) == ("attacker", "conquered")
    run("sheet", file, "--out", page := tmp_path / "report.html")
    assert "Wall 5, oil" in page.read_text(encoding="utf-8")


def test_a_field_battle_is_played_in_german_on_a_phone_with_no_network(offline, tmp_path):
    tablet = offline(size=PHONE, locale="de-AT")
    tablet.tap("Neue Schlacht", "Flachland").type("Name des Gebiets (optional)", MARKUP)
    for step, name, faction in (("Angreifer", "Jörg", "Oger"), ("Verteidiger", "Änne", "Zwerge")):
        tablet.tap(step).type("Name", name).tap(faction)
    tablet.tap("Schlacht beginnen").see(MARKUP)

    # The scenario, fog, and the winds. Then Jörg wins the roll for the first turn.
    tablet.tap(*"34", *"11", "2", "Tisch aufbauen", "Nächster Schritt", "Fertig", *"52")
    assert tablet.title == "Runde 1/6 · Jörg am Zug"
    # In the first round, fog leaves 10 + D6 inches of sight.
    assert not tablet.shows("13")
    tablet.tap("3").see("13")

    tablet.tap("Schlacht beenden…", re.compile("^Änne hat aufgegeben"))
    tablet.tap("Schlachtplan").see(MARKUP).back()
    hand_on(tablet, "Bericht drucken", "print")
    file = saved(hand_on(tablet, "An die Spielleitung senden", "share"), tmp_path / "inbox")
    tablet.see("An die gewählte App übergeben.").reload().see(MARKUP)
    assert tablet.page.locator("img[src=x]").count() == 0
    result = accepted(file)
    assert (result["summary"]["scenario"], result["summary"]["winner"]) == (
        "open-battle",
        "attacker",
    )
    assert MARKUP in json.dumps(result)
