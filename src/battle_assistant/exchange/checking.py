"""`check`: what kind of file this is, whether it is sound, and what it comes to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from battle_assistant.battle.model import SIDES, plain_key
from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.battle.rolls import odds_table
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.campaign_files import CampaignHeading
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.gm_files.season_files import is_season
from battle_assistant.exchange.gm_files.unsaid import is_said, left_out
from battle_assistant.exchange.results import SUFFIX, is_result
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.walking import deliveries
from battle_assistant.rulebooks import changed_parts
from battle_assistant.rulebooks.house import SUFFIXES, house_folder
from battle_assistant.season.battles import Pairing
from battle_assistant.season.chronicle import Terms
from battle_assistant.wording import Joined, Phrase, Plural, Refusal, Wording

Kind = Literal["result", "season", "campaign", "battle", "house-tables"]


def files_to_check(paths: Iterable[Path]) -> list[Path]:
    found: list[Path] = []
    for path in paths:
        inside = [
            one.path
            for one in deliveries([path])
            if one.named or (one.path.suffix.lower() in SUFFIXES and SUFFIX not in one.path.name)
        ]
        if not inside:
            raise FileFault(path, Phrase("This folder has no YAML or JSON file."))
        found += inside
    return list(dict.fromkeys(found))


def kind_of(document: Document) -> Kind:
    """A file's kind, by keys that only one kind has, so that a misspelt key does no harm."""
    if is_result(document):
        return "result"
    data = document.data if isinstance(document.data, Mapping) else {}
    content = {plain_key(key): value for key, value in data.items()}
    keys = content.keys()
    # Asking loads the season's rules, which a mere campaign file can do without.
    if keys - {*CampaignHeading.model_fields, *Terms._fields} and is_season(content):
        return "season"
    if keys & (CampaignHeading.model_fields.keys() - {"name", "system", "round"}):
        return "campaign"
    if keys & {*SIDES, "answers", "territory"}:
        return "battle"
    return "campaign" if "round" in keys else "house-tables"


def rules_panels(rules: Rules) -> list[Panel]:
    """What house tables change, and every table's odds."""
    parts = changed_parts(rules)
    changes = Phrase("The house tables change: {parts}.", parts=Joined(parts))
    unchanged = Phrase("The house tables change no figure, at most the wording.")
    tables = (odds_table(table) for table in rules.pack.tables.values())
    return [Notes(None, [Line(changes if parts else unchanged)]), *tables]


def campaign_panels(campaign: CampaignFile) -> list[Panel]:
    facts = [
        campaign.title,
        campaign.rules.pack.name,
        Plural("{count} player", "{count} players", len(campaign.players)),
        Plural("{count} pairing", "{count} pairings", len(campaign.pairings)),
    ]
    lines = [Line(Joined(_pairing_notes(campaign, one), " – ")) for one in campaign.pairings]
    panels: list[Panel] = [Notes(Joined(facts, " · "), lines or [Line("")])]
    if not campaign.has_house_tables and changed_parts(campaign.rules):
        private = Phrase(
            "Warning: the house tables in {folder} are not in this file, so the players lack them.",
            folder=str(house_folder()),
        )
        panels.append(Notes(None, [Line(private, tone="warning")]))
    return panels + (rules_panels(campaign.rules) if campaign.has_house_tables else [])


def _pairing_notes(campaign: CampaignFile, pairing: Pairing) -> Iterator[Wording]:
    yield pairing.title
    rules, given = campaign.rules, campaign.setup_for(pairing.stated)
    if asked := left_out(campaign, given):
        yield Phrase("the players are asked for: {things}", things=Joined(asked, "; "))
    warnings: Sequence[Wording]
    try:
        warnings = rules.system.warnings(rules.pack, rules.read_setup(given))
    except Refusal as refusal:
        is_gap = not is_said(given, ".".join(map(str, refusal.place)))
        warnings = [] if is_gap else [refusal.reason]
    yield from (Phrase("Warning: {text}", text=warning) for warning in warnings)
