"""A list names a save as damaged, wherever the changed letter is."""

from battle_assistant.storage.campaigns import campaign_listings, campaign_path
from battle_assistant.storage.saves import Save
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import say
from tests.battles import start

CARD = {"name": "Ostmark", "system": "heider", "round": 1, "deleted": False}


def assert_named_once_changed(listings, old, new):
    (listing,) = listings()
    assert listing.card and old in listing.path.read_bytes()
    listing.path.write_bytes(listing.path.read_bytes().replace(old, new))
    (listing,) = listings()
    assert listing.card is None
    assert "This save is damaged" in say(listing.fault.cause)


def test_a_campaign_with_a_changed_letter_in_a_step(home):
    Save(campaign_path(home, "a")).create(['{"players": ["Ute"]}'], {"card": CARD})
    assert_named_once_changed(lambda: campaign_listings(home), b"Ute", b"Uta")


def test_a_battle_with_a_changed_letter_in_a_step(home):
    start(home)
    assert_named_once_changed(Shelf(home).listings, b'"points":2000', b'"points":2001')
