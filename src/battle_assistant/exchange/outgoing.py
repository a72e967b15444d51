"""One round as it goes out to the players: a campaign file, as text or as a code."""

import hashlib
import json
from dataclasses import replace
from functools import cached_property

from battle_assistant.exchange.chat.round_codes import round_code
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.files.documents import Document
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.rulebooks.house import for_battles
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.spelling import name_key


class OutgoingRound:
    """A round as a campaign file. While its orders are secret, it has none of their battles."""

    def __init__(self, chronicle: AnyChronicle, reckoning: AnyReckoning) -> None:
        terms, battles = chronicle.terms(reckoning.number), reckoning.battles
        paired = [] if reckoning.is_secret else [one.pairing for one in battles if one.is_paired]
        optional = {
            **terms.setup,
            "rulings": terms.rulings,
            "measurements": terms.measurements,
            "pairings": [one.stated for one in paired],
            "house_tables": for_battles(terms.house_tables),
            "accept": list(reckoning.entries.accept),
        }
        self._chronicle = chronicle
        self._content = {
            "name": chronicle.name,
            "system": chronicle.system,
            "round": reckoning.number,
            "players": [{"name": name, **keys} for name, keys in reckoning.players.items()],
            **{key: value for key, value in optional.items() if value not in ({}, [])},
        }

    @cached_property
    def file(self) -> CampaignFile:
        """The round as the players' apps read it, with the former names that only the GM has."""
        chronicle = self._chronicle
        return replace(
            read_campaign(Document(chronicle.name, self._content)),
            former_names=chronicle.former_names,
            former_players={name_key(old): new for old, new in chronicle.former_players.items()},
            former_places={name_key(old): new for old, new in chronicle.former_places.items()},
        )

    @property
    def text(self) -> str:
        return file_text(self._content)

    @property
    def json(self) -> str:
        """The same as `text`, and much quicker to write and to read."""
        return json.dumps(self._content, ensure_ascii=False) + "\n"

    @property
    def code(self) -> str:
        return round_code(self._content)

    @property
    def digest(self) -> str:
        """A hash of all that the players must know, without the results that the GM accepts."""
        content = json.dumps({**self._content, "accept": []}, sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:16]
