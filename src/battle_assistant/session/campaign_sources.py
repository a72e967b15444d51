"""What the GM brings into a campaign: a whole file, or house tables."""

from battle_assistant.battle.partial import SetupKeys, keys_given, laid_over, read_part
from battle_assistant.exchange.checking import kind_of
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import OWNED, force_model
from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.exchange.messages import campaign_document
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.files.documents import Document
from battle_assistant.rulebooks import fingerprint
from battle_assistant.rulebooks.campaigns import round_rules
from battle_assistant.rulebooks.house import (
    house_rules,
    own_house_tables,
    playable,
    read_house_tables,
)
from battle_assistant.season.by_hand.chronicle import Entrant, PairedChronicle, PairedRound
from battle_assistant.season.by_hand.reckoning import PairedCourse
from battle_assistant.season.chronicle import AnyChronicle, ChronicleT
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import changed, with_next_round
from battle_assistant.wording import Joined, Phrase, Refusal


def refuse_unplayable(course: AnyCourse) -> None:
    """Refuses a campaign with a round that the players' apps could not open."""
    for reckoning in course.rounds:
        try:
            if reckoning.players or reckoning.battles:
                _ = OutgoingRound(course.chronicle, reckoning).file
        except Refusal as refusal:
            cause = getattr(refusal, "cause", refusal.reason)
            where = Phrase("Round {round}", round=reckoning.number)
            raise Refusal(Joined([where, cause], ": ")) from None


def chronicle_in(text: str, name: str) -> AnyChronicle:
    """Reads an exported campaign, a season file, a campaign file or a round's message."""
    document = campaign_document(text, name)
    if kind_of(document) != "season":
        return with_own_tables(from_campaign_file(document))
    chronicle, rulebook = read_season(document)
    if isinstance(chronicle, PairedChronicle) and not chronicle.rounds:
        chronicle = with_next_round(chronicle)
    with document.blamed():
        refuse_unplayable(course := rulebook.work_out(chronicle))
        if isinstance(chronicle, PairedChronicle):
            return with_own_tables(_with_values_read(course))
        # Recording an outcome names its players, which a file need not.
        named = [one.record(one.outcomes) for one in course.rounds]
        waiting = chronicle.rounds[len(named) :]
        return with_own_tables(changed(chronicle, rounds=[*named, *waiting]))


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
        house_tables=tables or {},
        rounds=(first,),
    )


def _with_values_read(course: PairedCourse) -> PairedChronicle:
    """Reads players and pairings by their rule system, as YAML gives every value as text."""
    chronicle = course.chronicle

    def read_force(raw: SetupKeys, number: int) -> SetupKeys:
        given, rules = keys_given(raw), course.rules(number).battle
        owned = {OWNED: given.pop(OWNED)} if OWNED in given else {}
        return read_part(force_model(rules, "attacker"), given, rules.pack) | owned

    rounds = [
        {
            **dict(one.entries),
            "forces": {
                name: read_force(raw, one.number) for name, raw in one.entries.forces.items()
            },
            "pairings": OutgoingRound(chronicle, one).file.pairings if one.players else (),
        }
        for one in course.rounds
    ]
    latest = chronicle.latest_round
    players = [{**dict(one), "force": read_force(one.force, latest)} for one in chronicle.players]
    return changed(chronicle, players=players, rounds=rounds)


def house_tables_in(document: Document, system_id: str) -> SetupKeys:
    """The house tables of a file, checked, as a campaign keeps them."""
    tables = read_house_tables(document)
    if tables.system != system_id:
        raise document.fault(Phrase("These house tables are for another rule system."))
    playable(round_rules(system_id, changes := dict(tables.changes), document).battle)
    return changes


def with_own_tables(chronicle: ChronicleT) -> ChronicleT:
    """Gives a campaign without house tables this device's, which it would be checked by anyway."""
    if chronicle.house_tables:
        return chronicle
    return changed(chronicle, house_tables=device_tables(chronicle.system))


def device_tables(system_id: str) -> SetupKeys:
    """The house tables in the user's folder, as one set."""
    if not (layers := own_house_tables(system_id)):
        return {}
    merged: SetupKeys = {"system": system_id}
    for layer in layers:
        merged = laid_over(merged, layer.changes)
    tables = house_tables_in(document := Document(layers[0].document.name, merged), system_id)
    together = round_rules(system_id, tables, document).battle
    if fingerprint(together.pack) != fingerprint(house_rules(system_id, layers).pack):
        raise Refusal(
            Phrase("This device's house tables change the same entry twice. Put them in one file.")
        )
    return tables
