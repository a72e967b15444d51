"""`check`: campaign files, battle files and house tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from battle_assistant.battle.panels import Panel
from battle_assistant.cli import REFUSED, complain
from battle_assistant.cli.options import PATH, campaign_option, chosen_campaign
from battle_assistant.exchange.checking import (
    campaign_panels,
    files_to_check,
    kind_of,
    rules_panels,
)
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.exchange.messages import campaign_document
from battle_assistant.exchange.results import read_result
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import read_text
from battle_assistant.rulebooks.campaigns import with_figures
from battle_assistant.rulebooks.house import HouseTables, house_rules, playable, read_house_tables
from battle_assistant.session.unattended import play_file
from battle_assistant.text.language import say
from battle_assistant.text.plain import panels_text
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


@click.command()
@click.argument("paths", nargs=-1, required=True, type=PATH)
@campaign_option
def check(paths: tuple[Path, ...], campaign_path: Path | None) -> None:
    """Check campaign files, battle files and house tables, and show the tables' odds."""
    campaign, faults = chosen_campaign(campaign_path), list[Refusal]()

    @contextmanager
    def going_on() -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            complain(refusal.reason)
            faults.append(refusal)

    # House tables are checked together, as one may name another's scenario.
    layers: dict[str, list[HouseTables]] = defaultdict(list)
    for path in files_to_check(paths):
        with going_on():
            document = campaign_document(read_text(path), str(path))
            if kind_of(document) == "house-tables":
                tables = read_house_tables(document)
                layers[tables.system].append(tables)
            else:
                _check_file(document, campaign)
    for system, together in layers.items():
        with going_on():
            rules = with_figures(playable(house_rules(system, together)), together).battle
            panels = rules_panels(rules)
            names = Joined(tables.document.name for tables in together)
            _sound(names, Phrase("The house tables are in order."), panels)
    if faults:
        raise SystemExit(REFUSED)


def _sound(name: Wording, verdict: Wording, panels: Sequence[Panel] = ()) -> None:
    click.echo(say(Joined([name, verdict], ": ")))
    if panels:
        click.echo(panels_text(panels))


def _check_season(document: Document) -> None:
    chronicle, rulebook = read_season(document)
    if problems := rulebook.work_out(chronicle).problems:
        places = ((one.message, one.spot.place(chronicle.first_round)) for one in problems)
        faults = [FileFault(document.name, text, document.locate(at)[1]) for text, at in places]
        raise Refusal(Joined((fault.reason for fault in faults), "\n"))
    _sound(document.name, Phrase("The season file is in order."))


def _check_file(document: Document, campaign: CampaignFile | None) -> None:
    match kind_of(document):
        case "campaign":
            checked = read_campaign(document)
            playable(checked.rules)
            panels = campaign_panels(checked)
            _sound(document.name, Phrase("The campaign file is in order."), panels)
        case "season":
            _check_season(document)
        case "result":
            read_result(document)
            _sound(document.name, Phrase("The result file can be read. Use verify to recheck it."))
        case _:
            played = play_file(read_battle_file(document, campaign))
            _sound(document.name, Phrase("The battle file is in order."))
            for warning in played.file.warnings(played.run):
                complain(Phrase("Warning: {text}", text=warning))
            if played.waits_for:
                click.echo(say(played.waits_for))
