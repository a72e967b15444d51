"""What the GM brings into a campaign: a whole file, or the device's own house tables."""

from collections.abc import Mapping
from typing import Any

from battle_assistant.battle.partial import keys_given, laid_over, read_part
from battle_assistant.exchange.chat.round_codes import campaign_document
from battle_assistant.exchange.checking import kind_of
from battle_assistant.exchange.gm_files.roster import OWNED, force_model
from battle_assistant.exchange.gm_files.season_files import from_campaign_file, read_chronicle
from battle_assistant.exchange.outgoing import as_campaign, round_file
from battle_assistant.files.documents import Document
from battle_assistant.rulebooks import fingerprint
from battle_assistant.rulebooks.house import house_rules, own_house_tables
from battle_assistant.season.chronicle import SEASON_SYSTEM, Chronicle
from battle_assistant.season.course import work_out
from battle_assistant.season.edits import changed, with_house_tables, with_next_round
from battle_assistant.systems.mighty_realms.season.decisions import Round
from battle_assistant.systems.mighty_realms.season.prices import rules_of
from battle_assistant.wording import Joined, Phrase, Refusal


def playable_chronicle(chronicle: Chronicle) -> Chronicle:
    """Refuses one with a round that the players' apps could not open."""
    if not (chronicle.has_season or chronicle.players):
        return chronicle
    source = work_out(chronicle) if chronicle.has_season else chronicle
    for entries in chronicle.rounds:
        content = round_file(source, entries.round)
        try:
            if content["players"] or entries.pairings:
                as_campaign(content)
        except Refusal as refusal:
            cause = getattr(refusal, "cause", refusal.reason)
            raise Refusal(
                Joined([Phrase("Round {round}", round=entries.round), cause], ": ")
            ) from None
    return chronicle


def chronicle_in(text: str, name: str) -> Chronicle:
    """From an exported campaign, a season file, a campaign file or a round's message."""
    document = campaign_document(text, name)
    if kind_of(document) != "season":
        return with_own_tables(from_campaign_file(document))
    chronicle = read_chronicle(document)
    is_by_hand = chronicle.players or chronicle.system != SEASON_SYSTEM
    if is_by_hand and not (chronicle.rounds or chronicle.has_season):
        chronicle = with_next_round(chronicle)
    with document.blamed():
        return with_own_tables(_with_values_read(playable_chronicle(chronicle)))


def _with_values_read(chronicle: Chronicle) -> Chronicle:
    """YAML gives every value as text, and a file may have names for ids."""
    rules = rules_of(chronicle)
    setup, force = rules.system.setup_model, force_model(rules, "attacker")

    def read_force(raw: Mapping[str, Any]) -> dict[str, Any]:
        given = keys_given(raw)
        owned = {OWNED: given.pop(OWNED)} if OWNED in given else {}
        return read_part(force, given, rules.pack) | owned

    def read_round(entries: Round) -> Round:
        update: dict[str, Any] = {"forces": {k: read_force(v) for k, v in entries.forces.items()}}
        if entries.pairings and not chronicle.has_season:
            pairings = as_campaign(round_file(chronicle, entries.round)).pairings
            update["pairings"] = tuple(dict(one.stated) for one in pairings)
        return entries.model_copy(update=update)

    return changed(
        chronicle,
        players=[o.model_copy(update={"force": read_force(o.force)}) for o in chronicle.players],
        setup=read_part(setup, chronicle.setup, rules.pack),
        rounds=[*map(read_round, chronicle.rounds)],
    )


def with_own_tables(chronicle: Chronicle) -> Chronicle:
    """Without tables of its own, it would be checked by the device's, which no player has."""
    return chronicle if chronicle.house_tables else with_device_tables(chronicle)


def with_device_tables(chronicle: Chronicle) -> Chronicle:
    layers = own_house_tables(chronicle.system)
    if not layers:
        return chronicle
    wanted = fingerprint(house_rules(chronicle.system, layers).pack)
    merged: Mapping[str, Any] = {"system": chronicle.system}
    for layer in layers:
        merged = laid_over(merged, layer.changes)
    taken = with_house_tables(chronicle, Document(layers[0].document.name, merged))
    if fingerprint(rules_of(taken).pack) != wanted:
        raise Refusal(
            Phrase("This device's house tables change the same entry twice. Put them in one file.")
        )
    return taken
