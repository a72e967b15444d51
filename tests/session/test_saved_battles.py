"""Which saves are a pairing's battle."""

from dataclasses import replace

import pytest

from battle_assistant.session.saved_battles import battles_of, example, is_example
from battle_assistant.storage.card import Card
from battle_assistant.storage.shelf import Shelf
from tests.exchange.table import campaign_of, start


def as_format_1(listing):
    card = {k: v for k, v in vars(listing.card).items() if k not in ("campaign", "round")}
    return replace(listing, card=Card.read(card))


@pytest.fixture(params=[lambda listing: listing, as_format_1], ids=["now", "format 1"])
def saved(request, tmp_path):
    def listings(rules, setup):
        start(tmp_path, rules, setup)
        return [request.param(listing) for listing in Shelf(tmp_path).listings()]

    return listings


@pytest.mark.parametrize(
    ("change", "matches"),
    [
        ({}, True),
        ({"campaign": "GRENZLANDE"}, True),
        ({"territory": {"type": "capital"}}, True),
        ({"territory": {"type": "capital", "name": "Elsewhere"}}, False),
        ({"round": 2}, False),
        ({"round": None}, False),
        ({"campaign": "Moor"}, False),
        ({"campaign": ""}, False),
    ],
)
def test_campaign_round_and_place_must_match(saved, change, matches):
    campaign = campaign_of()
    pairing = campaign.pairings[0]
    listings = saved(campaign.rules, campaign.setup_for(pairing.stated) | change)
    assert battles_of(campaign, pairing, listings) == (listings if matches else [])
    assert not battles_of(campaign, campaign.pairings[2], listings)


def test_a_battle_of_another_rule_system_does_not_match(saved):
    text = "{name: Moor, players: [Ida, Olaf], pairings: [{attacker: Ida, defender: Olaf}]"
    orders, realms = campaign_of(text + ", system: army-orders}"), campaign_of(text + "}")
    listings = saved(orders.rules, orders.setup_for(orders.pairings[0].stated))
    assert battles_of(orders, orders.pairings[0], listings)
    assert not battles_of(realms, realms.pairings[0], listings)


@pytest.mark.parametrize("name", ["field-battle", "siege"])
def test_a_built_in_example_is_no_pairings_battle(saved, name):
    campaign, listings = campaign_of(), saved(*example(name))
    assert is_example(listings[0])
    assert not battles_of(campaign, campaign.pairings[0], listings)
