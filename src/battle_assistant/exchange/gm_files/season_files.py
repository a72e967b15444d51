"""The season file: a chronicle as YAML or JSON, typed by the GM or exported."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from battle_assistant.battle.model import Model
from battle_assistant.battle.partial import keys_given, read_part
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import OWNED
from battle_assistant.files.documents import Document, parse_document
from battle_assistant.rulebooks import find_system
from battle_assistant.season.chronicle import SEASON_SYSTEM, Chronicle, Member, no_season
from battle_assistant.season.names import Spellings, by_key
from battle_assistant.spelling import read_line
from battle_assistant.systems.mighty_realms.season.decisions import Round
from battle_assistant.systems.mighty_realms.season.opening import opening_findings
from battle_assistant.systems.mighty_realms.season.prices import (
    RealmRules,
    battle_rules,
    with_prices,
)
from battle_assistant.wording import Phrase, Refusal

_NEEDS_NO_QUOTES = re.compile(r"[^\W\d][\w .-]*")
_LINE_WIDTH = 100


def _names_in(entries: object, key: str) -> list[str]:
    """Before the file is checked, so whatever is not a name is passed over."""
    names = []
    for entry in entries if isinstance(entries, list) else ():
        with suppress(Refusal):
            names.append(read_line(keys_given(entry).get(key)))
    return names


def _read(document: Document) -> tuple[Chronicle, RealmRules | None]:
    with document.blamed():
        content = keys_given(document.mapping)
        content.pop("$schema", None)
    with document.blamed("system"):
        system = find_system(content.get("system", SEASON_SYSTEM))
    tables = content.get("house_tables")
    tables = tables if isinstance(tables, Mapping) else {}
    rules = battle_rules(system, tables, document)
    players = _names_in(content.get("realms"), "player") + _names_in(content.get("players"), "name")
    rounds = content.get("rounds")
    for one in rounds if isinstance(rounds, list) else ():
        with suppress(Refusal):
            players += _names_in(keys_given(one).get("drop_outs"), "successor")
    places = _names_in(content.get("territories"), "name")
    model: type[Model] = rules.system.setup_model
    with document.blamed():
        chronicle = Chronicle.read(content, Spellings(rules.pack, by_key(players), by_key(places)))
        shared = {key: content[key] for key in ("rulings", "measurements") if content.get(key)}
        chronicle = chronicle.model_copy(update=read_part(model, shared, rules.pack))
    with document.blamed("setup"):
        read_part(model, chronicle.setup, rules.pack)
    if system != SEASON_SYSTEM:
        return chronicle, None
    season = with_prices(rules, tables, document)
    for finding in opening_findings(season, chronicle):
        raise document.fault(finding.message, finding.spot.place(chronicle.first_round))
    return chronicle, season


def read_chronicle(document: Document) -> Chronicle:
    """A fault in its form or its opening is refused. One in a round is a problem of that round."""
    return _read(document)[0]


def read_season(document: Document) -> tuple[Chronicle, RealmRules]:
    with document.blamed():
        keys = keys_given(document.mapping).keys()
        if keys & {"players", "attacker", "summary"} and "realms" not in keys:
            raise Refusal(Phrase("This file has no realms, so it is no season."))
        chronicle, rules = _read(document)
        if rules is None:
            raise no_season()
    return chronicle, rules


def from_campaign_file(document: Document) -> Chronicle:
    """For a GM who has written campaign files so far. Its round becomes the first."""
    campaign = read_campaign(document)
    shared, given = dict(campaign.shared), keys_given(document.mapping)
    members = [
        Member(
            name=one.name,
            force={**one.realm, **({OWNED: [*one.artefacts]} if one.artefacts else {})},
        )
        for one in campaign.players.values()
    ]
    first = Round(
        round=1 if campaign.round is None else campaign.round,
        pairings=tuple(dict(one.stated) for one in campaign.pairings),
        accept=tuple(sorted(campaign.accepted)),
    )
    tables = given.get("house_tables")
    return Chronicle(
        name=campaign.name,
        system=campaign.rules.system.id,
        players=tuple(members),
        rulings=shared.pop("rulings", {}),
        measurements=shared.pop("measurements", {}),
        setup=shared,
        house_tables=dict(tables) if isinstance(tables, Mapping) else {},
        rounds=(first,),
    )


def file_text(content: Mapping[str, Any]) -> str:
    """YAML, or JSON where the input layer would not take that much of it."""
    import yaml

    class Writer(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

    def text(writer: Writer, value: str) -> yaml.ScalarNode:
        # Our reader mends curly quotes and reads `#12` as a name, but leaves quoted text alone.
        style = None if _NEEDS_NO_QUOTES.fullmatch(value) else '"'
        return writer.represent_scalar("tag:yaml.org,2002:str", value, style)

    Writer.add_representer(str, text)
    as_json = json.dumps(content, ensure_ascii=False, indent=1) + "\n"
    written: str = yaml.dump(
        json.loads(as_json),
        Dumper=Writer,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=_LINE_WIDTH,
    )
    try:
        parse_document(written, "")
    except Refusal:
        return as_json
    return written


def season_text(chronicle: Chronicle) -> str:
    """It holds orders that are not revealed yet, so it is for the GM alone."""
    return file_text(chronicle.as_json())
