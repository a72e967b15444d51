"""A round by phone in the browser: separate devices, sealed codes, and the camera."""

import json
import re
from pathlib import Path

from click.testing import CliRunner
from PIL import Image

from battle_assistant.cli import commands
from battle_assistant.text.qr_codes import qr_in_characters
from tests.presenters.mighty_realms.club import SEASON
from tests.tablet.camera import as_seen, film, photo, terminal_screenshot
from tests.tablet.device import LANDSCAPE
from tests.tablet.fingers import play

# Without the realms of the fifth row.
THREE = re.sub(r".*(Olaf|Pia|Rolf|at: .5).*\n", "", SEASON)
AT_THE_BATTLE = THREE.replace(
    "{round: 1, secret: yes}",
    "{round: 1, reactions_done: yes, orders: {Ute: {points: 900, action: attack, target: Tannicht},"
    " Jan: {points: 800, action: defend, target: Tannicht}}}",
)


def command(home, *arguments):
    result = CliRunner(env={"BATTLE_ASSISTANT_HOME": str(home)}).invoke(
        commands, [*map(str, arguments)]
    )
    assert result.exit_code == 0, result.output
    return result.stdout


def written(path: Path, text):
    path.write_text(text, encoding="utf-8")
    return path


def play_the_battle(ute):
    """With the app's dice, until the defender's army is destroyed."""
    ute.do("#next", "#next")
    while not ute.find("#end"):
        ute.do(next(one for one in ("#roll-all", "#roll", "#next", "#option-1") if ute.find(one)))
    ute.do("#end", "Jan wurde aufgerieben")
    while not ute.find("#export"):
        ute.do(next(one for one in ("#roll-all", "#roll", "#next", "#option-1") if ute.find(one)))


def test_a_gm_and_three_players_play_a_round_through_pasted_text_alone(device):
    gm = device("gm", LANDSCAPE).take_over(THREE)
    message = gm.do("#next").copied()
    ute, jan, mia = players = [device(name) for name in ("Ute", "Jan", "Mia")]
    for one, name in zip(players, ("Ute", "Jan", "Mia"), strict=True):
        one.do("#campaign").read(message, "Wer bist du?").do(name, "#next")
    play(ute.touch("Tannicht"))
    jan.do("#army-0-defend")
    play(mia.touch("Senke"))
    gm.paste("#next", *(one.sealed() for one in players)).tablet.see("Alle haben geantwortet")
    assert gm.tablet.text.count("Versiegelt, gültig") == 3

    message = gm.do("#next").copied()
    assert "Ute: Angriff auf Tannicht mit 1000" in message
    jan.read(message, "Deine Reaktion ist fällig").do("#next", "#front-0-army-0")
    gm.paste("#next", jan.sealed()).tablet.see("Alle haben geantwortet")

    play_the_battle(ute.read(gm.do("#next").copied(), "Deine Schlacht: Ute gegen Jan"))
    gm.paste("#next", ute.copied("#copy")).tablet.see("Jetzt wird gebaut").rest()
    ute.do("#home", "#turn-0")

    message = gm.do("#next").copied()
    for one in players:
        one.read(message, "Deine Bauten sind fällig").do("#next", "#upgrades-bowyer")
    gm.paste("#next", *(one.sealed() for one in players)).tablet.see("Alle haben geantwortet")
    gm.do("#next", "#next").tablet.see("Mia baut: Bogenmacher")

    ute.read(gm.do("#back", "#next").copied(), "Runde 2 · Befehle")
    assert "Ute" in ute.place("Tannicht").get_attribute("aria-label")
    assert "Mia" in ute.place("Senke").get_attribute("aria-label")


def test_the_computer_and_the_page_open_each_others_seals(device, tmp_path):
    season, orders = written(tmp_path / "s.yaml", THREE), "orders: {points: 700, action: defend}"
    ute = device("Ute").do("#campaign")
    ute.read(command(tmp_path / "gm", "season", season, "--message"), "Wer bist du?")
    chat = written(tmp_path / "chat.txt", ute.do("Ute", "#next", "#army-0-defend").sealed())
    standing = command(tmp_path / "gm", "season", season, "--results", chat, "--json")
    assert json.loads(standing)["orders_in"] == ["Ute"]

    gm = device("gm", LANDSCAPE).take_over(THREE)
    message = written(tmp_path / "message.txt", gm.do("#next").copied())
    file = written(tmp_path / "orders.yaml", orders)
    gm.paste(
        "#next", command(tmp_path / "jan", "turn", message, "--player", "Jan", "--orders", file)
    )
    gm.tablet.see("Versiegelt, gültig")
    gm.do("#reveal", "#yes", "#back", "#round", "#orders-1").tablet.see("700")


def test_a_result_is_scanned_from_the_camera_with_no_network(device, host, tmp_path):
    message = command(
        tmp_path / "home", "season", written(tmp_path / "s.yaml", AT_THE_BATTLE), "--message"
    )
    ute = device("Ute").do("#campaign").read(message, "Wer bist du?").do("Ute")
    play_the_battle(ute)
    camera = film(tmp_path / "camera.y4m", as_seen(ute.do("#qr").code_on_screen()))
    gm = device("gm", LANDSCAPE, camera=camera).take_over(AT_THE_BATTLE)
    host.stop()
    gm.tablet.page.context.set_offline(True)
    gm.tablet.reload()
    assert not gm.tablet.page.evaluate(
        "performance.getEntriesByType('resource').some(({ name }) => name.includes('zxing'))"
    )
    gm.do("#collect", "#scan").tablet.see("Ergebnisse: 1 von 1")
    assert gm.tablet.page.locator("#scanner").count() == 0


def test_without_a_camera_a_photo_is_read_even_of_a_whole_map(device, tmp_path):
    season = tmp_path / "s.yaml"
    command(
        tmp_path, "map", "--new", "mighty-realms", "--players", 6, "--seed", "a", "--out", season
    )
    gm = device("gm", LANDSCAPE).take_over(season.read_text(encoding="utf-8"))
    seen = as_seen(gm.do("#next", "#qr").code_on_screen(), size=(3000, 2000))
    phone = device("Ute").do("#campaign", "#scan").tablet.see("Die Kamera ist nicht verfügbar")
    phone.pick("Foto verwenden", photo(Image.new("L", (800, 600), 200))).see("kein Code zu lesen")
    phone.pick("Foto verwenden", photo(seen)).see("Wer bist du?")


def test_a_phone_reads_the_code_that_a_terminal_draws(device, tmp_path):
    message = command(tmp_path, "season", written(tmp_path / "s.yaml", SEASON), "--message")
    seen = as_seen(terminal_screenshot(qr_in_characters(message.split()[-1])))
    phone = device("Ute", camera=film(tmp_path / "camera.y4m", seen))
    phone.do("#campaign", "#scan").tablet.see("Wer bist du?")
