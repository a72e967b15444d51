"""A GM at the desk, and players who answer."""

from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.messages import campaign_document
from battle_assistant.rulebooks import system_names
from battle_assistant.text.language import say
from tests.exchange.table import EXAMPLE

ODD = "<b>=1+1[/]"
# Jan defends Nebelfurt against Ute in round 1.
SEASON = """
name: Grenzlande
realms:
  - {player: Ute, faction: orcs-and-goblins, capital: Drakenhof}
  - {player: Jan, faction: dwarfs, capital: Karak Dron}
territories:
  - {name: Drakenhof, type: capital, owner: Ute}
  - {name: Karak Dron, type: capital, owner: Jan}
  - {name: Nebelfurt, type: forest, owner: Jan}
rounds:
  - round: 0
  - round: 1
    orders:
      Ute: [{points: 1000, action: attack, target: Nebelfurt}]
      Jan: [{points: 1000, action: defend, target: Nebelfurt}]
"""


async def create(gm, system="mighty-realms", name="Grenzlande", players=("Ute", "Jan", "Mia")):
    await gm.tap("#desk", "#new")
    await gm.type("#name", name)
    await gm.tap(say(system_names()[system]))
    await gm.tap(*["#kind-2"] * bool(gm.find("#kind-2")))
    await gm.tap("#next", "#next")
    for player in players:
        await gm.type("#name", player, enter=True)
    await gm.tap("#next")


async def take_over(gm, text=EXAMPLE):
    gm.host.files = {"campaign.yaml": text}
    await gm.tap("#desk", "#take-over", "#open")


async def sent(gm):
    """The message of the round that the hub shows."""
    await gm.tap("#send", "#next", "#back")
    return gm.host.clipboard


def campaign_in(text):
    return read_campaign(campaign_document(text, "message"))


async def paste(player, text):
    player.host.clipboard = text
    await player.tap("#paste")
