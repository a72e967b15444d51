"""The JSON of `verify` and `report`. It is the same in every language, and its fields stay."""

from typing import Any, TypedDict

from battle_assistant.exchange.round_report.entered import Entered, EnteredStatus
from battle_assistant.exchange.round_report.report import Fought, Report, Standing, Transfer
from battle_assistant.exchange.verification.judging import Status
from battle_assistant.exchange.verification.verifying import Checked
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
    {"territory": str, "from": str, "to": str, "contested": bool, "check_code": str},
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
    essentials, occasion = checked.essentials, checked.occasion
    return {
        "status": checked.status,
        "check_code": essentials.check_code,
        "id": essentials.id,
        "revision": essentials.revision,
        "system": essentials.system,
        "campaign": occasion.campaign,
        "round": occasion.round,
        "attacker": occasion.attacker,
        "defender": occasion.defender,
        "territory_name": occasion.territory,
        "winner": essentials.summary.get("winner"),
        "summary": essentials.summary,
        "reasons": [say(reason, "en") for reason in checked.reasons],
        "remarks": [say(remark, "en") for remark in checked.remarks],
    }


def _battle_fields(battle: Fought) -> BattleFields:
    entry, occasion = battle.entry, battle.occasion
    return {
        **checked_fields(entry.checked),
        "attacker": occasion.attacker,
        "defender": occasion.defender,
        "territory_name": occasion.territory,
        "sources": entry.sources,
        "replaces": [earlier.code for earlier in entry.replaces],
        "accepted": entry.accepted,
        "remarks": [say(remark, "en") for remark in entry.remarks],
    }


def _entered_fields(battle: Entered) -> BattleFields:
    occasion = battle.occasion
    return {
        "status": battle.status,
        "check_code": battle.code,
        "id": "",
        "revision": 1,
        "system": battle.system,
        "campaign": occasion.campaign,
        "round": occasion.round,
        "attacker": occasion.attacker,
        "defender": occasion.defender,
        "territory_name": occasion.territory,
        "winner": battle.summary.get("winner"),
        "summary": dict(battle.summary),
        "reasons": [],
        "remarks": [battle.remark] if battle.remark else [],
        "sources": [],
        "replaces": [],
        "accepted": False,
    }


def _transfer_fields(transfer: Transfer) -> TransferFields:
    return {
        "territory": transfer.territory,
        "from": transfer.loser,
        "to": transfer.gainer,
        "contested": transfer.contested,
        "check_code": transfer.battle.code,
    }


def _standing_fields(standing: Standing) -> StandingFields:
    payouts: list[PayoutFields] = [
        {
            "points": one.points,
            "reason": one.reason,
            "capital_lost": one.capital_lost,
            "check_code": one.battle.code,
        }
        for one in standing.payments
    ]
    return {
        "wins": standing.wins,
        "draws": standing.draws,
        "losses": standing.losses,
        "payouts": payouts,
    }


def report_fields(report: Report) -> ReportFields:
    return {
        "campaign": report.campaign,
        "round": report.round,
        "battles": [*map(_battle_fields, report.battles), *map(_entered_fields, report.entered)],
        "territories": [_transfer_fields(one) for one in report.conquests],
        "claims": [_transfer_fields(one) for one in report.claims],
        "resource_points": {one.player: one.resource_points for one in report.standings},
        "players": {one.player: _standing_fields(one) for one in report.standings},
        "problems": [
            {"kind": one.kind, "message": say(one.message, "en")} for one in report.problems
        ],
        "skipped": report.skipped,
    }
