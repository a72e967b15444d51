"""The GM's check of one result: by the GM's own rules, never by the ones in the file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from battle_assistant.battle.conclusion import Conclusion
from battle_assistant.battle.partial import defaults, inner_model
from battle_assistant.battle.system import Carried, Rules, Setup
from battle_assistant.exchange.chat.codes import ChatResult
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.lineage import Lineage, lineage_of_code, lineage_of_log
from battle_assistant.exchange.naming import SetupWords
from battle_assistant.exchange.remarks import remarks_from_log, remarks_on, table_rulings
from battle_assistant.exchange.result_essentials import Essentials, essentials_of, tables_hash
from battle_assistant.exchange.results import Result, id_from_identity, is_id_of
from battle_assistant.exchange.verification.comparing import (
    Difference,
    battle_id_in,
    differences,
    part_of,
    with_current_names,
)
from battle_assistant.exchange.verification.judging import Status, Verdict, judge
from battle_assistant.exchange.verification.table_changes import tables_of_code, tables_of_file
from battle_assistant.files.errors import newer_version
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks import as_of, current_rules, fingerprint
from battle_assistant.season.battles import BattleId
from battle_assistant.spelling import name_key, quoted
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.wording import Phrase, Refusal, Wording

STATUS_NAMES: Mapping[Status, Wording] = {
    "verified": Phrase("verified"),
    "differs": Phrase("differs from its own dice"),
    "other-rules": Phrase("not as the GM has it"),
    "cannot-recheck": Phrase("cannot be rechecked"),
}


@frozen
class Checked:
    """One result after the check. It is small, so that a report can hold thousands.

    It has a `conclusion` and a `headline` only if the GM's rules gave the same outcome.
    """

    source: str
    essentials: Essentials
    battle_id: BattleId
    lineage: Lineage
    status: Status
    fault: Wording | None = None
    differences: list[Difference] = field(default_factory=list)
    remarks: list[Wording] = field(default_factory=list)
    # What the players have settled their own way. The remarks say it too.
    table_rulings: Sequence[Wording] = ()
    headline: Wording = ""
    conclusion: Conclusion | None = None
    carried: Sequence[Carried] = ()
    # Why its territory cannot be claimed after another battle.
    unclaimable: Wording | None = None
    by_chat: bool = False
    # Whether a chat code brought anything that only its log could tell.
    has_extras: bool = False

    @property
    def recomputed(self) -> bool:
        return self.conclusion is not None

    @property
    def identity(self) -> tuple[str, str]:
        """What copies share. A file with an edited log has its original's code, but is no copy."""
        return self.essentials.check_code, "edited" if self.status == "differs" else ""

    @property
    def result_id(self) -> str:
        """The same for all revisions of one result."""
        return _id_of_its_names(self.essentials) or self.essentials.id

    @property
    def is_scripted(self) -> bool:
        """Whether it was played from a battle file."""
        return not self.lineage.is_timed and bool(_id_of_its_names(self.essentials))

    @property
    def reasons(self) -> list[Wording]:
        """Why it is not verified."""
        faults = [self.fault] if self.fault else []
        return [*faults, *(difference.message for difference in self.differences)]

    @property
    def outcome(self) -> Wording:
        if self.conclusion:
            return self.conclusion.verdict
        return self.battle_id.who_won(self.essentials.summary.get("winner")) or Phrase("No winner")


class Verifier:
    """Reads the GM's rules once, however many results there are."""

    def __init__(self, campaign: CampaignFile | None = None) -> None:
        self.campaign = campaign
        self._rules = {campaign.rules.system.id: campaign.rules} if campaign else {}
        self._editions: dict[tuple[str, int], Rules] = {}

    def _rules_for(self, essentials: Essentials) -> Rules:
        """The GM's rules as of the revision that a battle was played by, if that is known."""
        system, revision = essentials.system, essentials.rules_revision
        if system not in SYSTEM_IDS:
            raise Refusal(newer_version(), ("system",))
        if system not in self._rules:
            self._rules[system] = current_rules(system)
        today = self._rules[system]
        is_current = revision == today.pack.revision
        if is_current and essentials.tables == tables_hash(fingerprint(today.pack)):
            return today
        if (system, revision) not in self._editions:
            self._editions[system, revision] = as_of(today, revision) or today
        return self._editions[system, revision]

    def check_file(self, result: Result, source: str) -> Checked:
        essentials = essentials_of(result)
        rules = self._rules_for(essentials)
        used = tables_of_file(result, rules)
        verdict = judge(rules, used, essentials, result)
        from_log = remarks_from_log(result, verdict.battle, used.rules if used.is_whole else None)
        return self._checked(
            source, rules, essentials, verdict, lineage_of_log(result.log), from_log
        )

    def check_chat(self, found: ChatResult, source: str) -> Checked:
        essentials, extras = found.essentials, found.extras
        rules = self._rules_for(essentials)
        verdict = judge(rules, tables_of_code(found), essentials, None)
        lineage = lineage_of_code(essentials, extras.earlier, extras.finishes)
        checked = self._checked(source, rules, essentials, verdict, lineage, extras.told)
        return replace(checked, by_chat=True, has_extras=bool(extras.model_fields_set))

    def _checked(
        self,
        source: str,
        rules: Rules,
        essentials: Essentials,
        verdict: Verdict,
        lineage: Lineage,
        from_log: list[Wording],
    ) -> Checked:
        battle, system = verdict.battle, rules.system
        setup = with_current_names(self.campaign, essentials.setup)
        found = differences(self.campaign, essentials.system, setup) if self.campaign else []
        remarks = [*remarks_on(essentials, battle, from_log), *verdict.remarks]
        checked = Checked(
            source,
            essentials,
            battle_id_in(setup),
            lineage,
            "other-rules" if found and verdict.status == "verified" else verdict.status,
            verdict.fault,
            [*found, *verdict.differences],
            [*remarks, *self._unchecked(essentials, rules)],
            table_rulings(essentials, battle),
        )
        if battle is None:
            return checked
        return replace(
            checked,
            remarks=[*checked.remarks, *system.consequences(battle.preparation)],
            headline=system.headline(battle.preparation) or "",
            conclusion=system.result(battle.preparation),
            carried=system.carried(battle.preparation),
            unclaimable=system.unclaimable(rules.pack, part_of(essentials.setup, "territory")),
        )

    def _unchecked(self, essentials: Essentials, rules: Rules) -> Iterator[Wording]:
        """What there is nothing to compare with."""
        battle_id = battle_id_in(essentials.setup)
        if self.campaign:
            if not battle_id.campaign or (battle_id.round is None and self.campaign.round):
                yield Phrase("It does not say to which campaign round it belongs.")
            elif name_key(battle_id.campaign) != name_key(self.campaign.name):
                yield Phrase("It calls the campaign {name}.", name=quoted(battle_id.campaign))
            return
        model = inner_model(rules.system.setup_model, "rulings")
        words, played = SetupWords(rules, essentials.setup), part_of(essentials.setup, "rulings")
        for key, usual in defaults(model).items() if model else ():
            if played.get(key, usual) != usual:
                path = ("rulings", key)
                yield Phrase(
                    "{label}: played with “{value}”.",
                    label=words.label(path),
                    value=words.value(path, played[key]),
                )


def _id_of_its_names(essentials: Essentials) -> str | None:
    """The id that a battle file's result would get today. None for the app's random ids."""
    battle_id = battle_id_in(essentials.setup)
    names = {
        "campaign": battle_id.campaign,
        "round": battle_id.round,
        "territory": {"name": battle_id.territory},
        "attacker": {"player": battle_id.attacker},
        "defender": {"player": battle_id.defender},
    }
    try:
        setup = Setup.read(names)
    except Refusal:
        return None
    return id_from_identity(setup) if is_id_of(essentials.id, setup) else None
