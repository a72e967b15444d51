"""A season's first round for six on the tablet, by touch and in German."""

from tests.presenters.mighty_realms.three_rounds import opening_purchases, round_1
from tests.tablet.device import Tablet
from tests.tablet.fingers import Finger, play


def test_a_round_for_six_with_results_by_file_chat_and_paper(switch_on, host, tmp_path):
    clipboard = ["clipboard-read", "clipboard-write"]
    with switch_on(locale="de-DE", permissions=clipboard) as context:
        tablet = Tablet(context).open(host.address).settle_in()
        gm = Finger(tablet, tmp_path)
        play(gm.tap("#desk", "#new"))
        play(gm.type("#name", "Grenzlande"))
        play(gm.tap("#next"))
        play(gm.set_up())
        play(opening_purchases(gm))
        play(round_1(gm))
        play(gm.tap("#standings", "Mia"))
        # Five territories and the capital; the start, the bowyer and two villages.
        tablet.reload().see("Siegpunkte: 10").see("Armeepool: 2350")
        assert tablet.errors == []
