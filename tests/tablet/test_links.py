import re

from battle_assistant.exchange.chat.round_codes import round_code
from tests.tablet.device import Tablet

SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ text }) => void (window.shared = text);
"""


def link(host, number):
    pairings = [{"attacker": "Mia", "defender": "Jan"}]
    content = {"name": "Mark", "round": number, "players": ["Mia", "Jan"], "pairings": pairings}
    return f"{host.address}#{round_code(content)}"


def test_a_link_opens_its_round_at_a_first_visit_in_the_open_app_and_from_a_second_tab(
    context, host
):
    context.add_init_script(SHARE_SHEET)
    tablet = Tablet(context).open(link(host, 1)).see("Mia against Jan").settle_in()
    assert "#" not in tablet.page.url

    tablet.tap("Back", "For the GM", "New campaign").type("The campaign's name", "Westmark")
    tablet.tap("Tournament", "Create the campaign", "Add players")
    for name in ("Ute", "Björn"):
        tablet.type("A new player's name", name).tap("Add the player")
    tablet.tap("Done", "Add a pairing", "Ute", "Björn", "Save", "Send the round")
    tablet.wait_for_parcel("Send the message").tap("Send the message").see("Handed to the app")
    code = tablet.page.evaluate("shared").splitlines()[-1]

    tablet.page.evaluate("(code) => void (location.hash = code)", code)
    tablet.see("It takes the place of Mark").tap("Open it").see("Ute against Björn")
    assert "#" not in tablet.page.url

    second = context.new_page()
    second.goto(link(host, 2))
    tablet.page.bring_to_front()
    tablet.see("Open Mark · campaign round 2?").tap("Cancel")
    second.close()
    tablet.back().see("Try an example")
    tablet.reload().tap(re.compile("Westmark")).see("Ute against Björn")
    assert tablet.errors == []
