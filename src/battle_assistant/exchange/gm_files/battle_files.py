"""Battle files: a set-up, and whatever has been rolled or decided."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from battle_assistant.battle.model import SIDES, Model, Name, Positive, Prose, plain_keys
from battle_assistant.battle.partial import laid_over, read_part
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.script import Run, Script
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.gm_files.unsaid import left_out
from battle_assistant.exchange.results import is_result
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import FileFault
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks import current_rules, find_system
from battle_assistant.spelling import did_you_mean, refuse_unknown_keys
from battle_assistant.systems import DEFAULT_SYSTEM
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

MOST_ANSWERS = 1000


class WrittenRuling(Model):
    value: Any
    reason: Prose


class Envelope(Model):
    """The keys of a battle file that are not its set-up."""

    system: Annotated[Name, BeforeValidator(find_system)] = DEFAULT_SYSTEM
    revision: Positive = 1
    answers: dict[str, Any] = Field(default={}, max_length=MOST_ANSWERS)
    table_rulings: dict[str, WrittenRuling] = Field(default={}, max_length=MOST_ANSWERS)


@frozen
class BattleFile:
    document: Document
    rules: Rules
    envelope: Envelope
    setup: Mapping[str, Any]
    # What the app would ask the players, as neither this file nor the campaign says it.
    unsaid: Sequence[Wording] = ()

    def play(self, roll: Callable[[Roll], list[int]] | None, *, to_the_end: bool) -> Run:
        answers = {key: value for key, value in self.envelope.answers.items() if value is not None}
        rulings = {key: (one.value, one.reason) for key, one in self.envelope.table_rulings.items()}
        script = Script(self.setup, answers, rulings, roll, stop_at_briefing=not to_the_end)
        with self.document.blamed():
            return Run(self.rules, script)

    def warnings(self, run: Run) -> list[Wording]:
        battle = run.battle
        odd = list(self.rules.system.warnings(self.rules.pack, battle.setup))
        if self.unsaid:
            silence = Phrase(
                "Neither this file nor the campaign file gives the following, "
                "so none or the default counts: {things}.",
                things=Joined(self.unsaid, "; "),
            )
            odd.append(silence)
        found = [FileFault(self.document.name, warning).reason for warning in odd]
        # A battle that waits may still come to the answers that are left.
        for key in run.unused if battle.summary is not None else ():
            section = "answers" if key in self.envelope.answers else "table_rulings"
            hint = did_you_mean(
                key, [k for k in battle.state.answers if k not in self.envelope.answers]
            )
            cause = Joined([Phrase("This battle never asks for it."), hint], " ")
            found.append(self.document.fault(cause, (section, key)).reason)
        return found


def read_battle_file(document: Document, campaign: CampaignFile | None = None) -> BattleFile:
    """Reads a battle file. A campaign gives the rules, and what the set-up leaves out."""
    with document.blamed():
        if is_result(document):
            raise Refusal(Phrase("This is a result file, not a battle file."))
        content = plain_keys(document.mapping)
        own = {key: content.pop(key) for key in Envelope.model_fields if key in content}
        envelope = Envelope.read({"system": campaign.rules.system.id, **own} if campaign else own)
        rules = campaign.rules if campaign else current_rules(envelope.system)
        if envelope.system != rules.system.id:
            reason = Phrase("The campaign is played by {system}.", system=rules.pack.name)
            raise Refusal(reason, ("system",))
        keys = [*rules.system.setup_model.model_fields, *Envelope.model_fields]
        refuse_unknown_keys(content, keys)
        if not campaign:
            return BattleFile(document, rules, envelope, content)
        setup = _filled_in(content, campaign)
        return BattleFile(document, rules, envelope, setup, left_out(campaign, setup))


def _filled_in(content: Mapping[str, object], campaign: CampaignFile) -> dict[str, object]:
    named: dict[str, object] = {
        side: {"player": content[side]} for side in SIDES if isinstance(content.get(side), str)
    }
    rules = campaign.rules
    given = read_part(rules.system.setup_model, {**content, **named}, rules.pack)
    for side in SIDES:
        if player := campaign.player(given.get(side, {}).get("player", "")):
            given[side]["player"] = player.name
    attacker, defender = (given.get(side, {}).get("player", "") for side in SIDES)
    pairing = campaign.pairing_for(attacker, defender, given.get("territory", {}).get("name", ""))
    return campaign.setup_for(laid_over(pairing.stated if pairing else {}, given))
