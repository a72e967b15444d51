"""A Heider campaign for four, to its end, by touch and in German. Jan plays on his phone."""

from tests.presenters.heider.heath import OPENING, WAR, give
from tests.tablet.device import LANDSCAPE
from tests.tablet.fingers import play


def win(jan):
    """Every die shows 1, and Ute keeps 120 points. Gives the result as chat text."""
    jan.do("#next")
    while not jan.find("#export"):
        if jan.tablet.shows("Wer hat die Schlacht gewonnen?"):
            play(jan.do("#option-2").number("attacker_left", 120))
        else:
            jan.do("#face-1" if jan.find("#face-1") else "#next")
    return jan.copied("#copy")


def test_from_the_first_move_to_victory(device):
    gm = device("gm", LANDSCAPE).take_over(OPENING + "rounds: [{round: 1, secret: yes}]")
    jan = device("Jan").do("#campaign")
    for number, (utes, mias, jans, toms) in enumerate(WAR, start=1):
        message = gm.do("#next").copied()
        if number == 1:
            jan.read(message, "Wer bist du?").do("Jan")
        else:
            jan.read(message, f"Runde {number}")
        play(give(jan, jans))
        gm.paste("#next", jan.sealed()).tablet.see("Versiegelt, gültig").rest()
        for player, order in (("Ute", utes), ("Mia", mias), ("Tom", toms)):
            play(give(gm.do(player), order))
            gm.do("#back")
        gm.do("#next")
        if number in (2, 5):
            jan.read(gm.copied(), "Ute gegen Jan")
            gm.paste("#next", win(jan)).tablet.see("Jan gewinnt").rest()
            jan.do("#home", "#turn-0")
        if number == 4:
            gm.do("#next", "#face-4", "#face-3", "#next")
        gm.do("#next")
    gm.tablet.see("Sieg: Horde (Jan, Tom)")
