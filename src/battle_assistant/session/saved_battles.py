"""Which saves are battles of a pairing, and which are only the built-in examples."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.files.documents import Document, read_shipped
from battle_assistant.files.folders import shipped
from battle_assistant.season.battles import Pairing
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.spelling import name_key
from battle_assistant.storage.card import Card
from battle_assistant.storage.shelf import Listing
from battle_assistant.wording import Refusal

# Those that the home screen offers.
_EXAMPLES = ("field-battle", "siege")


@cache
def _example_file(name: str) -> Document:
    return read_shipped(next(shipped("examples").glob(f"{name}.*")))


def example(name: str) -> tuple[Rules, object]:
    """Only its rules and set-up: the dice are the players' own."""
    file = read_battle_file(_example_file(name))
    return file.rules, file.setup


def is_example(listing: Listing) -> bool:
    """By the set-up with which it began, as nothing else marks an example."""
    for name in _EXAMPLES:
        content = _example_file(name).mapping
        names = (*(content[side]["player"] for side in SIDES), content["territory"]["name"])
        if listing.card and listing.card.names == names:
            with suppress(Refusal):
                opened = OpenBattle.resume(listing.path)
                read = opened.battle.rules.read_setup
                return read(opened.history.steps[0].move.value) == read(example(name)[1])
    return False


def battles_of(
    campaign: CampaignFile, pairing: Pairing, listings: Iterable[Listing]
) -> list[Listing]:
    return [
        listing
        for listing in listings
        if (card := listing.card) and _is_between(card, campaign, pairing)
        if _is_in_round(listing, card, campaign) and not is_example(listing)
    ]


def _is_between(card: Card, campaign: CampaignFile, pairing: Pairing) -> bool:
    is_same_attacker = name_key(card.attacker) == name_key(pairing.attacker.player)
    if card.system != campaign.rules.system.id or not is_same_attacker:
        return False
    # A territory's name can wait, in the pairing as in the battle.
    places = {name_key(card.territory), name_key(pairing.place)} - {""}
    return len(places) < 2 and campaign.pairing_for(*card.names) is pairing


def _is_in_round(listing: Listing, card: Card, campaign: CampaignFile) -> bool:
    name, number = card.campaign, card.round
    if name is None:
        try:
            setup = OpenBattle.resume(listing.path).battle.setup
        except Refusal:
            return False
        name, number = setup.campaign, setup.round
    return name_key(name) == name_key(campaign.name) and (number or 0) == (campaign.round or 0)
