"""A saved battle in two lines."""

from datetime import datetime

from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _, language, say
from battle_assistant.wording import Joined, battle_title


def label_of(listing: Listing) -> str:
    card = listing.card
    if card is None:
        return say(listing.path.name)
    return say(battle_title(card.attacker, card.defender, card.territory))


def icon_of(listing: Listing) -> str:
    card = listing.card
    if card is None:
        return "warning"
    return card.verdict or ("end" if card.finished else "battle")


def detail_of(listing: Listing) -> str:
    card = listing.card
    if card is None:
        return say(listing.fault.cause) if listing.fault else ""
    day = datetime.fromtimestamp(listing.changed / 1e9)
    date = day.strftime("%d.%m.%Y" if language() == "de" else "%Y-%m-%d")
    unsent = _("not exported yet") if card.finished and not card.exported else None
    facts = [card.headline.get(language()), card.status.get(language()), unsent, date]
    return say(Joined(facts, " · "))
