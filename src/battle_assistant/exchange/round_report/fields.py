"""The JSON of `verify` and `report`. It is the same in every language, and its fields stay."""

from typing import Any, TypedDict

from battle_assistant.exchange.round_report.report import EnteredStatus, Fought, Report
from battle_assistant.exchange.verification.judging import Status
from battle_assistant.exchange.verification.verifying import Checked
from battle_assistant.season.reckoning import Tally, Transfer
from battle_assistant.text.language import say


class CheckedFields(TypedDict):
    status: Status | EnteredStatus
    check_code: str
    id: str
    revision: int
    system: str
    campaign: str
    round: int | None
    attacker: str
    defender: str
    territory_name: str
    winner: str | None
    # Its keys are the rule system's.
    summary: dict[str, Any]
    reasons: list[str]
    remarks: list[str]


class BattleFields(CheckedFields):
    sources: list[str]
    replaces: list[str]
    accepted: bool


# "from" is a keyword, which a class cannot have as a field.
TransferFields = TypedDict(
    "TransferFields",
    {"territory": str, "from": str | None, "to": str, "contested": bool, "check_code": str},
)


class PayoutFields(TypedDict):
    points: int
    reason: str
    capital_lost: bool
    check_code: str


class StandingFields(TypedDict):
    wins: int
    draws: int
    losses: int
    payouts: list[PayoutFields]


class ProblemFields(TypedDict):
    kind: str
    message: str


class ReportFields(TypedDict):
    campaign: str
    round: int | None
    battles: list[BattleFields]
    territories: list[TransferFields]
    claims: list[TransferFields]
    resource_points: dict[str, int]
    players: dict[str, StandingFields]
    problems: list[ProblemFields]
    skipped: list[str]


def checked_fields(checked: Checked) -> CheckedFields:
    essentials, battle_id = checked.essentials, checked.battle_id
    return {
        "status": checked.status,
        "check_code": essentials.check_code,
        "id": essentials.id,
        "revision": essentials.revision,
        "system": essentials.system,
        "campaign": battle_id.campaign,
        "round": battle_id.round,
        "attacker": battle_id.attacker,
        "defender": battle_id.defender,
        "territory_name": battle_id.territory,
        "winner": essentials.summary.get("winner"),
        "summary": essentials.summary,
        "reasons": [say(reason, "en") for reason in checked.reasons],
        "remarks": [say(remark, "en") for remark in checked.remarks],
    }


def _battle_fields(report: Report, fought: Fought) -> BattleFields:
    battle, entry = fought.id, fought.entry
    stated: CheckedFields = {
        "status": fought.status,
        "check_code": fought.code,
        "id": "",
        "revision": 1,
        "system": report.system,
        "campaign": battle.campaign,
        "round": battle.round,
        "attacker": battle.attacker,
        "defender": battle.defender,
        "territory_name": battle.territory,
        "winner": fought.outcome.winner,
        "summary": report.summary_of(fought),
        "reasons": [],
        "remarks": [],
    }
    return {
        **(checked_fields(entry.checked) if entry else stated),
        "attacker": battle.attacker,
        "defender": battle.defender,
        "territory_name": battle.territory,
        "sources": entry.sources if entry else [],
        "replaces": [earlier.code for earlier in entry.replaces] if entry else [],
        "accepted": bool(entry and entry.accepted),
        "remarks": [say(remark, "en") for remark in fought.remarks],
    }


def _transfer_fields(report: Report, transfer: Transfer) -> TransferFields:
    return {
        "territory": transfer.territory,
        "from": transfer.loser,
        "to": transfer.gainer,
        "contested": transfer in report.contested,
        "check_code": report.code_of(transfer.battle),
    }


def _standing_fields(report: Report, tally: Tally) -> StandingFields:
    payouts: list[PayoutFields] = [
        {
            "points": one.points,
            "reason": one.reason,
            "capital_lost": one.capital_lost,
            "check_code": report.code_of(one.battle),
        }
        for one in report.payments_to(tally.player)
    ]
    return {"wins": tally.wins, "draws": tally.draws, "losses": tally.losses, "payouts": payouts}


def report_fields(report: Report) -> ReportFields:
    return {
        "campaign": report.campaign,
        "round": report.round,
        "battles": [_battle_fields(report, one) for one in report.battles],
        "territories": [_transfer_fields(report, one) for one in report.spoils.transfers],
        "claims": [_transfer_fields(report, one) for one in report.spoils.claims],
        "resource_points": {one.player: one.resource_points for one in report.standings},
        "players": {one.player: _standing_fields(report, one) for one in report.standings},
        "problems": [
            {"kind": one.kind, "message": say(one.message, "en")} for one in report.problems
        ],
        "skipped": report.skipped,
    }
