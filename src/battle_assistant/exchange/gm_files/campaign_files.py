"""The campaign file: the GM's players, rulings, house tables and pairings for one round."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from battle_assistant.battle.model import SIDES, Count, Model, Name
from battle_assistant.battle.partial import (
    SetupKeys,
    defaults,
    inner_model,
    keys_given,
    laid_over,
    read_field,
    read_part,
)
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.roster import (
    ALLY,
    CARRIED,
    OWNED,
    CampaignFile,
    Player,
    force_model,
)
from battle_assistant.exchange.results import is_result
from battle_assistant.files.documents import Document
from battle_assistant.rulebooks import current_rules, find_system
from battle_assistant.rulebooks.house import HouseTables, house_rules
from battle_assistant.season.battles import BattleKey, Pairing
from battle_assistant.season.chronicle import MOST_ENTRIES, MOST_PLAYERS
from battle_assistant.season.names import CheckCode
from battle_assistant.spelling import (
    listed_twice,
    name_key,
    quoted,
    read_line,
    refuse_unknown_keys,
    unknown,
)
from battle_assistant.systems import DEFAULT_SYSTEM, load_system
from battle_assistant.wording import Phrase, Refusal

# The set-up's keys that a campaign file gives under other names, or in each pairing.
NOT_SHARED = ("campaign", "round", "territory", *SIDES)


def _players_as_list(raw: object) -> object:
    """Players may also be written as keys."""
    if not isinstance(raw, Mapping):
        return raw
    return [{**keys_given(realm or {}), "name": name} for name, realm in raw.items()]


class CampaignHeading(Model):
    """The keys that every campaign file may have, whatever its rule system."""

    name: Name
    system: Annotated[Name, BeforeValidator(find_system)] = DEFAULT_SYSTEM
    round: Count | None = None
    players: Annotated[
        list[Any], Field(min_length=1, max_length=MOST_PLAYERS), BeforeValidator(_players_as_list)
    ]
    pairings: list[Any] = Field(default=[], max_length=MOST_ENTRIES)
    house_tables: SetupKeys = {}
    accept: list[CheckCode] = []


@contextmanager
def _under(*place: str | int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise refusal.under(*place) from None


def _read_player(raw: object, rules: Rules) -> Player:
    given: dict[str, object] = {"name": raw} if isinstance(raw, str) else keys_given(raw)
    model = force_model(rules, "attacker")
    with _under("name"):
        if not (name := read_line(given.pop("name", None) or given.pop("player", ""))):
            raise Refusal(Phrase("This is missing."))
    possible = ["name", *(key for key in model.model_fields if key not in ("player", ALLY))]
    possible += [OWNED] if CARRIED in possible else []
    refuse_unknown_keys(given, possible)
    artefacts = None
    for key in [key for key in (OWNED, CARRIED) if key in given]:
        owned: list[Any] = stated if isinstance(stated := given.pop(key), list) else [stated]
        try:
            found = [read_field(model, CARRIED, one, rules.pack) for one in owned]
        except Refusal as refusal:
            raise Refusal(refusal.reason, (key,)) from None
        artefacts = (*(artefacts or ()), *found)
    return Player(name, read_part(model, given, rules.pack), artefacts)


def _read_players(entries: list[Any], rules: Rules) -> dict[str, Player]:
    players: dict[str, Player] = {}
    for number, raw in enumerate(entries):
        name = raw.get("name") if isinstance(raw, Mapping) else None
        # The line is found by position in a list, and by name among keys.
        with _under("players", number, *([name] if isinstance(name, str) else [])):
            player = _read_player(raw, rules)
            if first := players.get(name_key(player.name)):
                raise Refusal(listed_twice(first.name, player.name))
        players[name_key(player.name)] = player
    # What the GM keeps for one player, a player without that key does not have.
    kept = {key for player in players.values() for key in player.realm}
    usual = defaults(force_model(rules, "attacker"))
    nothing = {key: value for key, value in usual.items() if key in kept and not value}
    owning = any(player.artefacts is not None for player in players.values())
    return {
        key: Player(one.name, {**nothing, **one.realm}, one.artefacts or () if owning else None)
        for key, one in players.items()
    }


def _name_force(raw: object, campaign: CampaignFile, seen: set[str]) -> dict[str, object]:
    """A force that may be just a name, with each player spelt as in the list of players."""
    force: dict[str, object] = {"player": raw} if isinstance(raw, str) else keys_given(raw)
    with _under("player"):
        if "player" not in force:
            raise Refusal(Phrase("This is missing."))
        player = campaign.player(read_line(force["player"]))
        if player is None:
            raise Refusal(unknown(force["player"], [one.name for one in campaign.players.values()]))
        if player.name in seen:
            raise Refusal(Phrase("{player} is in this battle twice.", player=quoted(player.name)))
    seen.add(player.name)
    if ALLY in force:
        with _under(ALLY):
            force[ALLY] = _name_force(force[ALLY], campaign, seen)
    return {**force, "player": player.name}


def _read_pairing(raw: object, campaign: CampaignFile) -> Pairing:
    given, seen = keys_given(raw), set[str]()
    model = campaign.rules.system.setup_model
    possible = [key for key in model.model_fields if key not in ("campaign", "round")]
    refuse_unknown_keys(given, possible)
    for side in SIDES:
        with _under(side):
            if side not in given:
                raise Refusal(Phrase("This is missing."))
            given[side] = _name_force(given[side], campaign, seen)
    return Pairing.read(read_part(model, given, campaign.rules.pack))


def _read_pairings(entries: list[Any], campaign: CampaignFile) -> tuple[Pairing, ...]:
    pairings: dict[BattleKey, Pairing] = {}
    for number, raw in enumerate(entries):
        with _under("pairings", number):
            pairing = _read_pairing(raw, campaign)
            if pairing.key in pairings:
                raise Refusal(
                    Phrase("This battle is listed twice. Give each its own territory name.")
                )
        pairings[pairing.key] = pairing
    return tuple(pairings.values())


def read_campaign(document: Document) -> CampaignFile:
    with document.blamed():
        if is_result(document):
            raise Refusal(Phrase("This is a result file, not a campaign file."))
        content = keys_given(document.mapping)
        own = {key: content.pop(key) for key in CampaignHeading.model_fields if key in content}
        with _under("system"):
            system = find_system(own.get("system", DEFAULT_SYSTEM))
        model = load_system(system).setup_model
        shareable = [key for key in model.model_fields if key not in NOT_SHARED]
        refuse_unknown_keys(content, [*CampaignHeading.model_fields, *shareable])
        heading = CampaignHeading.read(own)
        # A file with tables of its own must give every player the same rules.
        tables = HouseTables(system, heading.house_tables, document, ("house_tables",))
        rules = house_rules(system, [tables]) if tables.changes else current_rules(system)
        rulings = inner_model(model, "rulings")
        usual = {"rulings": defaults(rulings)} if rulings else {}
        campaign = CampaignFile(
            heading.name,
            heading.round,
            rules,
            laid_over(usual, read_part(model, content, rules.pack)),
            _read_players(heading.players, rules),
            accepted=frozenset(heading.accept),
            has_house_tables=bool(tables.changes),
        )
        return replace(campaign, pairings=_read_pairings(heading.pairings, campaign))
