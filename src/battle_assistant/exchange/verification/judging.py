"""Whether a result's outcome follows from its dice by the GM's rules, and if not, why."""

from dataclasses import field
from typing import Literal, TypeAlias

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.history import History
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.result_essentials import Essentials, tables_hash
from battle_assistant.exchange.results import Result
from battle_assistant.exchange.verification.comparing import Difference
from battle_assistant.exchange.verification.replay import Replay, replay
from battle_assistant.exchange.verification.table_changes import (
    Bearing,
    Change,
    TablesUsed,
    Weight,
    table_changes,
)
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks import fingerprint
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Wording

Status: TypeAlias = Literal["verified", "differs", "other-rules", "cannot-recheck"]
_MOST_NAMED = 12


@frozen
class Verdict:
    """How a result fares by the GM's rules. It has a `battle` if they give the same outcome."""

    status: Status
    battle: Battle | None = None
    fault: Wording | None = None
    differences: list[Difference] = field(default_factory=list)
    remarks: list[Wording] = field(default_factory=list)


def judge(rules: Rules, used: TablesUsed, essentials: Essentials, result: Result | None) -> Verdict:
    """Judges a result by the GM's `rules`, as of the result's revision if that is known."""
    same_tables = essentials.tables == tables_hash(fingerprint(rules.pack))
    by_ours = replay(rules, essentials, result)
    # With other tables, another outcome is to be expected. Only its own can show an edit.
    by_its_own = by_ours if same_tables else Replay()
    if not same_tables and used.rules and used.is_whole:
        by_its_own = replay(used.rules, essentials, result)
    is_known = essentials.rules_revision == rules.pack.revision
    if by_its_own.has_other_winner or (by_its_own.fault and is_known):
        return Verdict("differs", fault=by_its_own.fault)
    if result and by_ours.fault and History.of(result.log).state().summary != result.summary:
        return Verdict("differs", fault=by_ours.fault)
    if used.is_at_odds and is_known:
        odd = Phrase("The tables in the file are not the ones that it was played by.")
        return Verdict("differs", fault=odd)
    changes = [] if same_tables else table_changes(used, rules)
    if not is_known:
        # A later version may take other steps to the same outcome.
        without_log = replay(rules, essentials) if result and by_ours.fault else by_ours
        return _by_another_revision(rules, essentials, without_log, changes)
    if same_tables:
        return Verdict("verified", by_ours.battle)
    return _by_other_tables(by_ours, Bearing(by_ours.battle or by_its_own.battle), changes)


def _listed(changes: list[Change]) -> Wording:
    distinct = list({say(change.words, "en"): change.words for change in changes}.values())
    return Joined([*distinct[:_MOST_NAMED], "…" if distinct[_MOST_NAMED:] else None], "; ")


def _other_tables(changes: list[Change]) -> Wording:
    return Phrase("It was played with other tables: {parts}.", parts=_listed(changes))


def _by_our_rules(by_ours: Replay) -> Wording | None:
    if by_ours.has_other_winner and by_ours.fault:
        return Joined([Phrase("By the GM's rules:"), by_ours.fault], " ")
    return Phrase("The GM's rules do not give the same battle.") if by_ours.fault else None


def _by_another_revision(
    rules: Rules, essentials: Essentials, by_ours: Replay, changes: list[Change]
) -> Verdict:
    bearing = Bearing(by_ours.battle)
    named = [change for change in changes if change.path and bearing.weigh(change) == "bears"]
    told = [
        Phrase(
            "It was played by rules revision {theirs}, and this app has {ours}.",
            theirs=essentials.rules_revision,
            ours=rules.pack.revision,
        ),
        _other_tables(named) if named else None,
        _by_our_rules(by_ours)
        or Phrase("That is nobody's fault, and the outcome is the same by both."),
    ]
    return Verdict("cannot-recheck", by_ours.battle, Joined(told, " "))


def _by_other_tables(by_ours: Replay, bearing: Bearing, changes: list[Change]) -> Verdict:
    weighed: dict[Weight, list[Change]] = {"bears": [], "aside": [], "unused": []}
    for change in changes:
        weighed[bearing.weigh(change)].append(change)
    differences, remarks = [], list[Wording]()
    if weighed["bears"] or by_ours.fault:
        told = [_other_tables(weighed["bears"] or changes), _by_our_rules(by_ours)]
        differences.append(Difference("tables", Joined(told, " ")))
        if not weighed["bears"]:
            return Verdict("other-rules", differences=differences)
    if weighed["aside"]:
        aside = Phrase(
            "Its tables differ where it does not bear on this battle: {parts}.",
            parts=_listed(weighed["aside"]),
        )
        differences.append(Difference("tables", aside, bears=False))
    if weighed["unused"]:
        remarks.append(
            Phrase(
                "Its tables differ in entries that the battle did not use: {parts}.",
                parts=_listed(weighed["unused"]),
            )
        )
    status: Status = "other-rules" if differences else "verified"
    return Verdict(status, by_ours.battle, differences=differences, remarks=remarks)
