"""A report as tables in the reader's language, which each format and the screen then draw."""

from collections.abc import Iterable, Sequence
from functools import partial

from battle_assistant.exchange.round_report.report import Fought, Report
from battle_assistant.season.reckoning import Payment, Tally, Transfer
from battle_assistant.text.language import _, say
from battle_assistant.text.plain import line_text
from battle_assistant.text.table import Cell, Table
from battle_assistant.wording import Joined, Phrase, Plural, Wording, signed

# A row's cells, and the same as text: a heading, and details in the lines below it.
_Row = tuple[list[Cell], str]


def in_short(report: Report) -> Wording:
    battles = Plural("{count} battle counts", "{count} battles count", len(report.battles))
    problems = Plural("{count} problem", "{count} problems", len(report.problems))
    return Joined([battles, problems if report.problems else Phrase("no problems")])


def sections(report: Report) -> list[Table]:
    """The report's tables, without empty ones. Problems come first, as they qualify the rest."""
    moves = [_("Territory"), _("Loses it"), _("Gains it"), _("Check code"), _("Remarks")]
    battles = [_("Attacker"), _("Defender"), _("Territory"), _("Scenario"), _("Outcome")]
    problems = (say(problem.message) for problem in report.problems)
    paid = (one for tally in report.standings for one in report.payments_to(tally.player))
    payments = [_("Player"), _("Points"), _("Earned by"), _("Battle")]
    transfer, spoils = partial(_transfer, report), report.spoils
    tallies = ((one.player, one) for one in report.standings)
    files: Iterable[_Row] = (([name], name) for name in report.skipped)
    battles += [_("Check code"), _("Remarks")]
    everything = [
        _table("problems", _("Problems"), [_("Problem")], (([one], one) for one in problems)),
        _table("battles", _("Battles"), battles, map(battle_row, report.battles)),
        _table(
            "territories",
            _("Territories that change hands"),
            moves,
            map(transfer, spoils.transfers),
        ),
        _table("claims", _("Claims to confirm"), moves, map(transfer, spoils.claims)),
        _table("payments", _("Resource points, itemised"), payments, map(_payment, paid)),
        standings_table(_("Standings"), tallies, report.has_resource_points),
        _table("skipped", _("Files without a result"), [_("File")], files),
    ]
    return [one for one in everything if one.rows]


def _table(name: str, title: str, columns: Sequence[str], rows: Iterable[_Row]) -> Table:
    listed = list(rows)
    return Table(name, title, columns, [row[0] for row in listed], [row[1] for row in listed])


def _sentences(parts: Sequence[str]) -> str:
    return " ".join(part if part.endswith((".", "!", "?")) else f"{part}." for part in parts)


def battle_row(fought: Fought) -> _Row:
    battle, entry, code = fought.id, fought.entry, fought.code
    told, remarks = [say(fought.verdict)], [say(one) for one in fought.remarks]
    headline, origin = "", say(fought.origin)
    if entry:
        checked = entry.checked
        lines = checked.conclusion.other_lines() if checked.conclusion else []
        told += [line_text(line, dice=False) for line in lines if line.tone != "aside"]
        headline = say(checked.headline)
        origin = say(Joined([origin, Phrase("by chat") if checked.by_chat else None]))
    names = [say(name) for name in (battle.attacker, battle.defender, battle.territory)]
    outcome, heading = _sentences(told), say(Joined([battle.title, headline], " · "))
    details = [outcome, f"{code}: {origin}" if entry else origin, *remarks]
    cells: list[Cell] = [*names, headline, outcome, code, _sentences([origin, *remarks])]
    return cells, "\n".join([heading, *details])


def _transfer(report: Report, transfer: Transfer) -> _Row:
    place = say(transfer.territory) or _("unnamed territory")
    loser, gainer = say(transfer.loser or Phrase("Neutral")), say(transfer.gainer)
    remark = _("contested") if transfer in report.contested else ""
    told = _("{place}: from {loser} to {gainer}", place=place, loser=loser, gainer=gainer)
    source = report.code_of(transfer.battle) or (_("entered by the GM") if transfer.battle else "")
    return [place, loser, gainer, source, remark], f"{told} ({remark})" if remark else told


def _payment(payment: Payment) -> _Row:
    flag = Phrase("(capital lost: the GM decides)") if payment.capital_lost else None
    reason, battle = Joined([payment.words, flag], " "), say(payment.battle.title)
    words, player = say(Joined([signed(payment.points), reason or None], " ")), say(payment.player)
    return [player, payment.points, say(reason), battle], f"{player}: {words} ({battle})"


def standings_table(title: str, named: Iterable[tuple[str, Tally]], with_points: bool) -> Table:
    columns = [_("Player"), _("Wins"), _("Draws"), _("Losses")]
    columns += [_("Resource points")] if with_points else []

    def row(name: str, tally: Tally) -> _Row:
        cells: list[Cell] = [name, tally.wins, tally.draws, tally.losses, tally.resource_points]
        return cells[: len(columns)], f"{name}: {say(tally.told())}"

    return _table("standings", title, columns, (row(say(name), one) for name, one in named))
