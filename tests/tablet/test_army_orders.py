"""One turn of army orders by touch, on the GM's tablet and a player's phone."""

from tests.presenters.army_orders.nebelmeer import EXAMPLE
from tests.tablet.device import LANDSCAPE


def test_a_sheet_goes_to_the_gm_sealed_and_comes_back_as_a_report(device):
    gm = device("gm", LANDSCAPE).do("#desk", "#take-over").paste("#paste", EXAMPLE)
    gm.tablet.see("private Nachrichten stehen aus")
    ute = device("Ute").do("#campaign")
    ute.read(gm.do("#private", "#next").copied(), "Bist du Ute?").do("#yes", "#next", "#special")
    ute.tablet.type("Der Befehl, so dass die Spielleitung ihn versteht", "Jan nachsetzen")
    code = ute.do("#army-109", "#next", "#army-223-0").sealed()

    gm.do("#back").paste("#paste", code).tablet.see("Versiegelt")
    gm.do("#reveal", "#yes", "#next", "#option-1", "#option-2", "#option-1", "#option-1")
    gm.tablet.see("S1 von Ute: Jan nachsetzen")
    gm.do("#attacker-read-3", "#field-winner-option-1", "#next", "#finish", "#next")

    ute.paste("#next", gm.copied()).tablet.see("Bericht zu Runde 2")
    assert "Das andere Heer wird aufgerieben." in ute.tablet.text
    assert "302" not in ute.tablet.text
