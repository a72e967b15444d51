"""The public functions. They give plain data, with the same fields as the commands' JSON."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from battle_assistant.armies import read_army_file
from battle_assistant.armies.list_fields import ArmyFields, army_fields
from battle_assistant.exchange.gm_files.battle_files import BattleFile, read_battle_file
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.messages import open_campaign
from battle_assistant.exchange.round_report.fields import (
    CheckedFields,
    ReportFields,
    checked_fields,
    report_fields,
)
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.exchange.standing import season_fields, standing_of
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.documents import read_document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.walking import deliveries
from battle_assistant.frozen import frozen
from battle_assistant.session.unattended import odds_of, play_file
from battle_assistant.text.language import say
from battle_assistant.wording import Refusal

_File: TypeAlias = str | PathLike[str]


class InputError(ValueError):
    """A file was refused. The message is in the system's language; file and line may be None."""

    def __init__(self, message: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.file = file
        self.line = line


@frozen(kw_only=True)
class Outcome:
    """A played battle file. `waiting_for` is None once the battle has finished."""

    summary: dict[str, Any]
    waiting_for: str | None
    warnings: list[str]
    result_file: Path | None


@contextmanager
def _refusals_as_errors() -> Iterator[None]:
    try:
        yield
    except FileFault as fault:
        raise InputError(say(fault.reason), fault.file, fault.line) from None
    except Refusal as refusal:
        raise InputError(say(refusal.reason)) from None


def _campaign(file: _File | None) -> CampaignFile | None:
    return open_campaign(None if file is None else Path(file))


def _battle_file(file: _File, campaign: _File | None) -> BattleFile:
    return read_battle_file(read_document(Path(file)), _campaign(campaign))


def _inbox(paths: Iterable[_File], campaign: _File | None) -> Inbox:
    inbox = Inbox(Verifier(_campaign(campaign)))
    own_files = [Path(campaign)] if campaign else []
    for delivery in deliveries(map(Path, paths), own_files, with_hidden=True):
        inbox.add_file(delivery)
    return inbox


def play(
    file: _File,
    *,
    campaign: _File | None = None,
    auto: bool = False,
    seed: int | None = None,
    out: _File | None = None,
) -> Outcome:
    """Play a battle file. With `out`, a finished battle's result file goes into that folder."""
    with _refusals_as_errors():
        played = play_file(_battle_file(file, campaign), auto=auto, seed=seed)
        question = played.run.battle.question
        return Outcome(
            summary=deepcopy(played.figures),
            waiting_for=question.key if question else None,
            warnings=[say(warning) for warning in played.file.warnings(played.run)],
            result_file=played.write(Path(out)) if out is not None and not question else None,
        )


def odds(file: _File, *, campaign: _File | None = None) -> dict[str, Any]:
    """A battle file's exact odds, with a `fractions.Fraction` for each chance."""
    with _refusals_as_errors():
        return odds_of(_battle_file(file, campaign))[0]


def verify(file: _File, *, campaign: _File | None = None) -> list[CheckedFields]:
    """Check a result file, or each chat code in a text file."""
    with _refusals_as_errors():
        inbox = _inbox([file], campaign)
        for fault in (*inbox.unreadable, *inbox.damaged_codes):
            raise fault
        return [checked_fields(checked) for checked in inbox.results]


def report(paths: _File | Iterable[_File], *, campaign: _File | None = None) -> ReportFields:
    """The round report of files and folders. A file that cannot be read is one of its problems."""
    with _refusals_as_errors():
        inbox = _inbox([paths] if isinstance(paths, str | PathLike) else paths, campaign)
        return report_fields(make_report(inbox))


def season_standing(
    file: _File, *, results: _File | Iterable[_File] = (), after_round: int | None = None
) -> dict[str, Any]:
    """A season file's standing. An illegal entry is one of its problems, and no error."""
    with _refusals_as_errors():
        paths = map(Path, [results] if isinstance(results, str | PathLike) else results)
        return season_fields(standing_of(Path(file), paths, after_round))


def read_army(file: _File) -> ArmyFields:
    """An army list's points and units."""
    with _refusals_as_errors():
        return army_fields(read_army_file(Path(file)))
