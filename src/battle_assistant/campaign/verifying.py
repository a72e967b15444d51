"""The GM's check of one result: by the GM's own rules, never by the ones in the file."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.system import Rules
from battle_assistant.campaign.chat_codes import ChatResult
from battle_assistant.campaign.comparing import Difference, Occasion, differences
from battle_assistant.campaign.core import Core, core_of, tables_hash
from battle_assistant.campaign.partial import defaults, inner_model
from battle_assistant.campaign.remarks import remarks_from_log, remarks_on
from battle_assistant.campaign.replay import check_pack, replay_core, replay_log, shown
from battle_assistant.campaign.results import Result
from battle_assistant.campaign.roster import Campaign
from battle_assistant.files.errors import newer_version
from battle_assistant.rulebooks import as_of, current_rules, differing_parts, fingerprint
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

Status: TypeAlias = Literal["verified", "differs", "other-rules", "cannot-recheck"]

STATUS_NAMES: Mapping[Status, Wording] = {
    "verified": Phrase("verified"),
    "differs": Phrase("differs from its own dice"),
    "other-rules": Phrase("not as the GM has it"),
    "cannot-recheck": Phrase("cannot be rechecked"),
}


@dataclass(frozen=True)
class Checked:
    """One result after the check. It is small, so that a report can hold thousands.

    `recomputed` is true when the GM's rules gave the same outcome. Only then are there `lines`,
    the system's words for it, and a `headline`.
    """

    source: str
    by_chat: bool
    core: Core
    occasion: Occasion
    status: Status
    fault: Wording | None = None
    differences: list[Difference] = field(default_factory=list)
    remarks: list[Wording] = field(default_factory=list)
    recomputed: bool = False
    headline: Wording = ""
    lines: list[Line] = field(default_factory=list)

    @property
    def identity(self) -> tuple[str, Status]:
        """The same for copies. A file with an edited log has its original's code, and is none."""
        return self.core.check_code, self.status

    @property
    def reasons(self) -> list[Wording]:
        """Why it is not verified."""
        faults = [self.fault] if self.fault else []
        return [*faults, *(difference.message for difference in self.differences)]

    @property
    def outcome(self) -> Wording:
        if self.lines:
            return self.lines[0].text
        match self.core.summary.get("winner"):
            case "attacker" | "defender" as side:
                return Phrase("{player} wins", player=self.occasion.player(side))
            case "draw":
                return Phrase("Draw")
        return Phrase("No winner")


class Verifier:
    """Reads the GM's rules once, however many results there are."""

    def __init__(self, campaign: Campaign | None = None) -> None:
        self.campaign = campaign
        self._rules = {campaign.rules.system.id: campaign.rules} if campaign else {}
        self._editions: dict[tuple[str, int], Rules] = {}

    def _rules_of(self, system: str) -> Rules:
        if system not in SYSTEM_IDS:
            raise Refusal(newer_version(), ("system",))
        if system not in self._rules:
            self._rules[system] = current_rules(system)
        return self._rules[system]

    def _rules_for(self, core: Core) -> Rules:
        """The GM's rules as of the revision that a battle was played by, if that is known."""
        today, key = self._rules_of(core.system), (core.system, core.rules_revision)
        if (core.rules_revision, core.tables) == (
            today.pack.revision,
            tables_hash(fingerprint(today.pack)),
        ):
            return today
        if key not in self._editions:
            self._editions[key] = as_of(today, core.rules_revision) or today
        return self._editions[key]

    def check_file(self, result: Result, source: str) -> Checked:
        def replay(rules: Rules) -> Battle:
            battle = replay_log(rules, result)
            if result.rules.revision == rules.pack.revision:
                check_pack(result)
            return battle

        used = result.rules.fingerprint
        return self._check(source, core_of(result), lambda: used, replay, result)

    def check_chat(self, found: ChatResult, source: str) -> Checked:
        core = found.core
        return self._check(source, core, found.fingerprint, lambda rules: replay_core(rules, core))

    def _check(
        self,
        source: str,
        core: Core,
        tables_used: Callable[[], Mapping[str, str] | None],
        replay: Callable[[Rules], Battle],
        result: Result | None = None,
    ) -> Checked:
        rules = self._rules_for(core)
        ours = fingerprint(rules.pack)
        battle, fault = None, None
        try:
            battle = replay(rules)
        except Refusal as refusal:
            fault = refusal.reason
        found = differences(self.campaign, core.system, core.setup) if self.campaign else []
        status: Status = "differs" if fault else "other-rules" if found else "verified"
        if core.rules_revision != rules.pack.revision:
            status, fault = "cannot-recheck", _other_revision(core, rules, same=battle is not None)
        elif core.tables != tables_hash(ours):
            # With other tables, another outcome is to be expected and proves nothing.
            status, fault = "other-rules", None
            found.append(_other_tables(tables_used(), ours))
        panels = rules.system.result(battle.preparation) if battle else ()
        return Checked(
            source,
            result is None,
            core,
            Occasion.of(core.setup),
            status,
            fault,
            found,
            [
                *remarks_on(core, battle, remarks_from_log(result, battle) if result else ()),
                *self._unchecked(core, rules),
            ],
            battle is not None,
            (rules.system.headline(battle.preparation) if battle else None) or "",
            [line for panel in panels if isinstance(panel, Notes) for line in panel.lines],
        )

    def _unchecked(self, core: Core, rules: Rules) -> Iterator[Wording]:
        """What there is nothing to compare with."""
        occasion = Occasion.of(core.setup)
        if self.campaign:
            if not occasion.campaign or (occasion.round is None and self.campaign.round):
                yield Phrase("It does not say to which campaign round it belongs.")
            return
        model, played = inner_model(rules.system.setup_model, "rulings"), core.setup.get("rulings")
        for key, usual in defaults(model).items() if model and isinstance(played, dict) else ():
            if played and played.get(key, usual) != usual:
                yield Phrase("Played with {key}: {value}.", key=key, value=shown(played[key]))


def _other_revision(core: Core, rules: Rules, *, same: bool) -> Wording:
    revisions = Phrase(
        "It was played by rules revision {theirs}, and this app has {ours}. "
        "That is nobody's fault.",
        theirs=core.rules_revision,
        ours=rules.pack.revision,
    )
    return Joined([revisions, Phrase("The outcome is the same by both.") if same else None], " ")


def _other_tables(theirs: Mapping[str, str] | None, ours: Mapping[str, str]) -> Difference:
    if theirs is None:
        return Difference("tables", Phrase("It was played with the tables of another app version."))
    parts = Joined(part[:60] for part in differing_parts(theirs, ours)[:40])
    return Difference("tables", Phrase("It was played with other tables: {parts}.", parts=parts))
