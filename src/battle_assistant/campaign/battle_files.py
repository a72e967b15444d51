"""Battle files: a set-up, and whatever has been rolled or decided."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from battle_assistant.battle.model import Model, Name, Positive, Prose, plain_keys
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.script import Run, Script
from battle_assistant.battle.system import Rules
from battle_assistant.campaign.results import is_result
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import FileFault
from battle_assistant.rulebooks import find_system, shipped_rules
from battle_assistant.spelling import likely, quoted, unknown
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


@dataclass(frozen=True)
class BattleFile:
    document: Document
    rules: Rules
    envelope: Envelope
    setup: Mapping[str, Any]

    def play(
        self, roll: Callable[[Roll], list[int]] | None = None, *, to_the_end: bool = True
    ) -> Run:
        answers = {key: value for key, value in self.envelope.answers.items() if value is not None}
        rulings = {key: (one.value, one.reason) for key, one in self.envelope.table_rulings.items()}
        script = Script(self.setup, answers, rulings, roll, stop_at_briefing=not to_the_end)
        with self.document.blamed():
            return Run(self.rules, script)

    def warnings(self, run: Run) -> list[Wording]:
        battle = run.battle
        odd = self.rules.system.warnings(self.rules.pack, battle.setup)
        found = [FileFault(self.document.name, warning).reason for warning in odd]
        # A battle that waits may still come to the answers that are left.
        for key in run.unused if battle.summary is not None else ():
            section = "answers" if key in self.envelope.answers else "table_rulings"
            guess = likely(key, [k for k in battle.state.answers if k not in self.envelope.answers])
            hint = Phrase("Did you mean {guess}?", guess=quoted(guess)) if guess else None
            cause = Joined([Phrase("This battle never asks for it."), hint], " ")
            found.append(self.document.fault(cause, (section, key)).reason)
        return found


def read_battle_file(document: Document) -> BattleFile:
    with document.blamed():
        if is_result(document):
            raise Refusal(Phrase("This is a result file, not a battle file."))
        if not isinstance(document.data, Mapping):
            raise Refusal(Phrase("The file must start with keys and their values."))
        content = plain_keys(document.data)
        own = {key: content.pop(key) for key in Envelope.model_fields if key in content}
        envelope = Envelope.read(own)
        rules = shipped_rules(envelope.system)
        keys = [*rules.system.setup_model.model_fields, *Envelope.model_fields]
        for key in content.keys() - keys:
            raise Refusal(unknown(key, keys), (key,))
        return BattleFile(document, rules, envelope, content)
