"""The season file: a chronicle as YAML or JSON, typed by the GM or exported."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from battle_assistant.battle.partial import keys_given, read_part
from battle_assistant.battle.system import Rules
from battle_assistant.files.documents import Document
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.rulebooks import find_system
from battle_assistant.rulebooks.campaigns import Rulebook, season_with
from battle_assistant.season.chronicle import AnyChronicle, Round
from battle_assistant.systems import DEFAULT_SYSTEM, load_season
from battle_assistant.wording import Phrase, Refusal

_Stating = TypeVar("_Stating", AnyChronicle, Round)


def is_season(content: Mapping[str, object]) -> bool:
    """Whether a file is a season: it has rounds, or the key that its system's always has."""
    if isinstance(content.get("rounds"), list):
        return True
    with suppress(Refusal):
        own = load_season(find_system(content.get("system", DEFAULT_SYSTEM)))
        return own is not None and own.chronicle_model.OWN_KEYS[0] in content
    return False


def read_season(document: Document) -> tuple[AnyChronicle, Rulebook]:
    """Reads a season, refusing a fault in its form or opening. A round keeps its own faults."""
    with document.blamed():
        content = keys_given(document.mapping)
        is_one_round = "players" in content and not ("rounds" in content or is_season(content))
        if is_one_round or content.keys() & {"attacker", "summary"}:
            raise Refusal(Phrase("This file has no rounds, so it is no season."))
    with document.blamed("system"):
        content["system"] = system = find_system(content.get("system", DEFAULT_SYSTEM))
    season, rulebook = season_with(system, content), Rulebook(document)
    with document.blamed():
        # The first reading finds the names and tables by which the second spells everything.
        raw = season.chronicle_model.read(content)
        rules = [
            rulebook.rules(system, *raw.term("house_tables", number))
            for number in range(raw.first_round, raw.latest_round + 1)
        ]
        spellings = replace(raw.spellings, packs=rulebook.packs)
        chronicle: AnyChronicle = season.chronicle_model.read(content, spellings)
    chronicle = _with_terms_read(chronicle, rules[0].battle, document)
    rounds = (
        _with_terms_read(entries, rules[at].battle, document, "rounds", at)
        for at, entries in enumerate(chronicle.rounds)
    )
    chronicle = chronicle.model_copy(update={"rounds": tuple(rounds)})
    for finding in season.check_opening(rules[0], chronicle):
        if not finding.fault.is_question:
            raise document.fault(finding.message, finding.spot.place(chronicle.first_round))
    return chronicle, rulebook


def _with_terms_read(stating: _Stating, rules: Rules, file: Document, *at: str | int) -> _Stating:
    """Reads the terms that a chronicle or a round states: ids for names, and numbers for text."""
    model = rules.system.setup_model
    given = {"rulings": stating.rulings, "measurements": stating.measurements}
    with file.blamed(*at):
        terms = read_part(model, {key: one for key, one in given.items() if one}, rules.pack)
    with file.blamed(*at, "setup"):
        terms |= {"setup": read_part(model, stating.setup, rules.pack)} if stating.setup else {}
    return stating.model_copy(update=terms)


def season_text(chronicle: AnyChronicle) -> str:
    """The whole chronicle. It holds orders that are not revealed yet, so it is for the GM alone."""
    return file_text(chronicle.as_json())
