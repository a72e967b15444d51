"""The season file: a chronicle as YAML or JSON, typed by the GM or exported."""

from collections.abc import Mapping
from dataclasses import replace

from battle_assistant.battle.partial import keys_given, read_part
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import OWNED
from battle_assistant.files.documents import Document
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.rulebooks import find_system
from battle_assistant.rulebooks.campaigns import Rulebook, season_with
from battle_assistant.season.by_hand.chronicle import Entrant, PairedChronicle, PairedRound
from battle_assistant.season.chronicle import AnyChronicle, Round
from battle_assistant.systems import DEFAULT_SYSTEM
from battle_assistant.wording import Phrase, Refusal


def read_season(document: Document) -> tuple[AnyChronicle, Rulebook]:
    """Refuses a fault in the file's form or its opening. One in a round is that round's problem."""
    with document.blamed():
        content = keys_given(document.mapping)
        content.pop("$schema", None)
        is_one_round = "players" in content and not content.keys() & {"rounds", "realms"}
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
    rounds = []
    for position, entries in enumerate(chronicle.rounds):
        with document.blamed("rounds", position):
            rounds.append(entries.model_copy(update=_terms_read(entries, rules[position].battle)))
    with document.blamed():
        terms = _terms_read(chronicle, rules[0].battle)
    chronicle = chronicle.model_copy(update={**terms, "rounds": tuple(rounds)})
    for finding in season.check_opening(rules[0], chronicle):
        raise document.fault(finding.message, finding.spot.place(chronicle.first_round))
    return chronicle, rulebook


def _terms_read(stating: AnyChronicle | Round, rules: Rules) -> dict[str, object]:
    """The terms that a chronicle or a round states, with ids for names and numbers for text."""
    model = rules.system.setup_model
    given = {"rulings": stating.rulings, "measurements": stating.measurements}
    terms = read_part(model, {key: one for key, one in given.items() if one}, rules.pack)
    try:
        return terms | (
            {"setup": read_part(model, stating.setup, rules.pack)} if stating.setup else {}
        )
    except Refusal as refusal:
        raise refusal.under("setup") from None


def from_campaign_file(document: Document) -> PairedChronicle:
    """Carries a campaign file on as a campaign with pairings by hand. Its round is the first."""
    campaign = read_campaign(document)
    shared, tables = dict(campaign.shared), keys_given(document.mapping).get("house_tables")
    players = [
        Entrant(
            name=one.name,
            force={**one.realm, **({OWNED: [*one.artefacts]} if one.artefacts else {})},
        )
        for one in campaign.players.values()
    ]
    first = PairedRound(
        round=1 if campaign.round is None else campaign.round,
        pairings=campaign.pairings,
        accept=tuple(sorted(campaign.accepted)),
    )
    return PairedChronicle(
        name=campaign.name,
        system=campaign.rules.system.id,
        players=tuple(players),
        rulings=shared.pop("rulings", {}),
        measurements=shared.pop("measurements", {}),
        setup=shared,
        house_tables=dict(tables) if isinstance(tables, Mapping) else {},
        rounds=(first,),
    )


def season_text(chronicle: AnyChronicle) -> str:
    """The whole chronicle. It holds orders that are not revealed yet, so it is for the GM alone."""
    return file_text(chronicle.as_json())
