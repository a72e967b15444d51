"""A report as tables in the reader's language, which each format and the screen then draw."""

from collections.abc import Sequence
from dataclasses import dataclass

from battle_assistant.exchange.round_report.entered import Entered
from battle_assistant.exchange.round_report.report import (
    Fought,
    Payment,
    Report,
    Standing,
    Transfer,
)
from battle_assistant.exchange.verification.verifying import STATUS_NAMES
from battle_assistant.text.language import _, say
from battle_assistant.text.plain import line_text
from battle_assistant.wording import Joined, Phrase, Plural, Wording, signed

Cell = str | int


@dataclass(frozen=True)
class Row:
    """`cells` fill the columns. Where there are none, `heading` and `details` tell the same."""

    cells: Sequence[Cell]
    heading: str
    details: Sequence[str] = ()


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Row]


def tally(report: Report) -> Wording:
    battles = Plural("{count} battle counts", "{count} battles count", len(report.counted))
    problems = Plural("{count} problem", "{count} problems", len(report.problems))
    return Joined([battles, problems if report.problems else Phrase("no problems")])


def sections(report: Report) -> list[Section]:
    """Problems come first, as they qualify all the rest. Empty sections are left out."""
    problems = [say(problem.message) for problem in report.problems]
    moves = [_("Territory"), _("Loses it"), _("Gains it"), _("Check code"), _("Remarks")]
    scores = [_("Player"), _("Wins"), _("Draws"), _("Losses")]
    scores += [_("Resource points")] if report.has_resource_points else []
    everything = [
        Section("problems", _("Problems"), [_("Problem")], [Row([p], p) for p in problems]),
        Section(
            "battles",
            _("Battles"),
            [
                *(_("Attacker"), _("Defender"), _("Territory"), _("Scenario")),
                *(_("Outcome"), _("Check code"), _("Remarks")),
            ],
            [*map(_battle, report.battles), *map(_entered, report.entered)],
        ),
        Section(
            "territories",
            _("Territories that change hands"),
            moves,
            [_transfer(one) for one in report.conquests],
        ),
        Section("claims", _("Claims to confirm"), moves, [_transfer(one) for one in report.claims]),
        Section(
            "payments",
            _("Resource points, itemised"),
            [_("Player"), _("Points"), _("Earned by"), _("Battle")],
            [_payment(one.player, paid) for one in report.standings for paid in one.payments],
        ),
        Section(
            "standings",
            _("Standings"),
            scores,
            [_standing(one, report.has_resource_points) for one in report.standings],
        ),
        Section(
            "skipped",
            _("Files without a result"),
            [_("File")],
            [Row([name], name) for name in report.skipped],
        ),
    ]
    return [section for section in everything if section.rows]


def _sentences(parts: Sequence[str]) -> str:
    return " ".join(part if part.endswith((".", "!", "?")) else f"{part}." for part in parts)


def _battle(battle: Fought) -> Row:
    entry, occasion = battle.entry, battle.occasion
    checked = entry.checked
    lines = checked.conclusion.other_lines() if checked.conclusion else []
    told = [line_text(line, dice=False) for line in lines if line.tone != "aside"]
    outcome = _sentences([say(checked.outcome), *told])
    state = Joined([STATUS_NAMES[checked.status], Phrase("by chat") if checked.by_chat else None])
    remarks = [say(remark) for remark in entry.remarks]
    names = [say(name) for name in (occasion.attacker, occasion.defender, occasion.territory)]
    return Row(
        [*names, say(checked.headline), outcome, entry.code, _sentences([say(state), *remarks])],
        say(Joined([occasion.title, checked.headline], " · ")),
        [outcome, f"{entry.code}: {say(state)}", *remarks],
    )


def _entered(battle: Entered) -> Row:
    occasion, outcome = battle.occasion, _sentences([say(battle.outcome)])
    names = [say(name) for name in (occasion.attacker, occasion.defender, occasion.territory)]
    remarks = [say(one) for one in (battle.origin, battle.remark) if one]
    cells = [*names, "", outcome, battle.code, _sentences(remarks)]
    return Row(cells, say(occasion.title), [outcome, *remarks])


def _transfer(transfer: Transfer) -> Row:
    place = say(transfer.territory) or _("unnamed territory")
    loser, gainer = say(transfer.loser), say(transfer.gainer)
    remark = _("contested") if transfer.contested else ""
    told = _("{place}: from {loser} to {gainer}", place=place, loser=loser, gainer=gainer)
    cells = [place, loser, gainer, transfer.battle.code or _("entered by the GM"), remark]
    return Row(cells, f"{told} ({remark})" if remark else told)


def _payment(player: str, payment: Payment) -> Row:
    flag = Phrase("(capital lost: the GM decides)") if payment.capital_lost else None
    reason, battle = Joined([payment.words, flag], " "), say(payment.battle.occasion.title)
    words = say(Joined([signed(payment.points), reason or None], " "))
    cells: list[Cell] = [say(player), payment.points, say(reason), battle]
    return Row(cells, f"{say(player)}: {words} ({battle})")


def _standing(standing: Standing, with_points: bool) -> Row:
    counts = [standing.wins, standing.draws, standing.losses]
    told = [
        Plural("{count} win", "{count} wins", standing.wins),
        Plural("{count} draw", "{count} draws", standing.draws),
        Plural("{count} loss", "{count} losses", standing.losses),
    ]
    if with_points:
        counts.append(points := standing.resource_points)
        told.append(Plural("{count} resource point", "{count} resource points", points))
    return Row([say(standing.player), *counts], f"{say(standing.player)}: {say(Joined(told))}")
