"""The example campaign that the home screen offers."""

import json
import random
import re
from pathlib import Path

from battle_assistant.files.documents import read_shipped
from battle_assistant.files.folders import shipped
from battle_assistant.rulebooks.seasons import map_recipe
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.session.campaign_sources import chronicle_in
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.storage.campaigns import campaign_listings
from battle_assistant.systems import DEFAULT_SYSTEM
from battle_assistant.systems.mighty_realms.season.place_names import Namer
from battle_assistant.text.language import _, language

_FILE = "season-on-a-map.yaml"


def example_campaign(home: Path) -> Path:
    """Its save on this device. Once that is deleted or renamed, a new one begins."""
    name = _("Mistmark (example)")
    kept = (one.path for one in campaign_listings(home) if one.card and one.card.name == name)
    return next(kept, None) or OpenCampaign.create(home, _chronicle(name)).path


def _chronicle(name: str) -> AnyChronicle:
    """The example file under this name, with place names in the user's language."""
    season = {**read_shipped(shipped("examples") / _FILE).mapping, "name": name}
    namer = Namer(map_recipe(DEFAULT_SYSTEM)["names"][language()], random.Random(_FILE))
    places = {one["name"]: namer.name(one["type"]) for one in season["territories"]}
    text = json.dumps(season, ensure_ascii=False)
    return chronicle_in(re.sub(r"\w+", lambda word: places.get(word[0], word[0]), text), _FILE)
