"""What a battle needs only now and then: rulings, corrections, an early ending, the log."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual.widget import Widget

from battle_assistant.battle.engine import LONGEST_REASON, Battle
from battle_assistant.battle.events import ENDING, PREPARATION, WHICH
from battle_assistant.battle.panels import notes
from battle_assistant.battle.play import Asked, Finding
from battle_assistant.battle.questions import Form, Notice, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.text.battle_text import remarks, title_of
from battle_assistant.text.language import _
from battle_assistant.tui.battle.asking import ask
from battle_assistant.tui.page import Page
from battle_assistant.tui.reading import Reading
from battle_assistant.tui.setup import SetupScreen
from battle_assistant.tui.widgets.buttons import Tap, Tiles, caption
from battle_assistant.tui.widgets.rows import Row, Rows
from battle_assistant.wording import Phrase, Wording

if TYPE_CHECKING:
    from battle_assistant.tui.battle.screen import BattleScreen

_LATEST_ACTIONS = 60


def _trail(battle: Battle) -> list[Asked | Finding]:
    """Everything so far that all may see, the latest first."""
    state = battle.state
    calls = dict.fromkeys([PREPARATION, *list(state.finished)[-_LATEST_ACTIONS:], *state.running])
    entries = [entry for call in calls for entry in battle.look_back(call).trail]
    return [
        entry
        for entry in reversed(entries)
        if isinstance(entry, Finding) or state.answer(entry.question.key) is not None
    ]


class Listed(Page[None]):
    def __init__(self, heading: Wording, rows: Sequence[Row]) -> None:
        super().__init__(heading if rows else _("Nothing has been rolled or decided yet."))
        self._rows = rows

    def content(self) -> Iterable[Widget]:
        yield Rows(self._rows)


class Menu(Page[None]):
    def __init__(self, screen: "BattleScreen") -> None:
        super().__init__(title_of(screen.battle.setup))
        self._owner = screen

    def body(self) -> Iterable[Widget]:
        entries = [
            (
                "ruling",
                "t",
                self._rulings,
                _("Table ruling"),
                _("Set any result as you have agreed."),
            ),
            (
                "correct",
                "c",
                self._corrections,
                _("Correct an answer"),
                _("Mistyped dice or a wrong choice."),
            ),
            (
                "setup",
                "s",
                self._setup,
                _("Change the set-up"),
                _("Your rolls stay, where they fit."),
            ),
            ("end", "e", self._end, _("End the battle…"), _("Also a forfeit, or not played.")),
            ("log", "l", self._log, _("So far"), _("All rolls and results.")),
            ("home", "h", self._home, _("Home"), _("The battle waits for you there.")),
        ]
        yield Tiles(
            *(
                Tap(caption(label, detail), then, key=key, id=name, classes="option")
                for name, key, then, label, detail in entries
                if name != "end" or self._owner.battle.can_end
            ),
            width=36,
        )

    def _back_to_battle(self) -> None:
        app = self._owner.app
        while any(screen is self for screen in app.screen_stack):
            app.pop_screen()

    def _rulings(self) -> None:
        findings = [entry for entry in _trail(self._owner.battle) if isinstance(entry, Finding)]
        keys = {finding.question.key for finding in findings}
        rows = [
            Row(one.question.label, one.question.describe(one.value), partial(self._rule, one))
            for one in findings
            # A count would not say which ones.
            if one.ruled or one.question.key + WHICH not in keys
        ]
        self.open(Listed(_("Which result do you want to set?"), rows))

    async def _rule(self, finding: Finding) -> None:
        usual = _("agreed at the table")
        reason = Words(
            "reason",
            Phrase("Reason, for the GM"),
            longest=LONGEST_REASON,
            help=_("Left empty, it reads: {text}", text=usual),
        )
        form = Form(
            "ruling", Phrase("Table ruling"), [replace(finding.question, key="value"), reason]
        )
        owner, key = self._owner, finding.question.key
        if ruled := await ask(self.assistant, form, {"value": finding.value}):
            owner.change(partial(owner.session.rule, key, ruled["value"], ruled["reason"] or usual))
            self._back_to_battle()

    def _corrections(self) -> None:
        answers = (entry for entry in _trail(self._owner.battle) if isinstance(entry, Asked))
        rows = [
            Row(one.question.label, one.question.describe(one.value), partial(self._correct, one))
            for one in answers
            if not isinstance(one.question, Notice)
        ]
        self.open(Listed(_("Which answer was wrong? The GM sees the change."), rows))

    async def _correct(self, asked: Asked) -> None:
        owner, question = self._owner, replace(asked.question, sealed_until=None)
        value = await ask(
            self.assistant, question, None if isinstance(question, Roll) else asked.value
        )
        if value is not None:
            if value != asked.value:
                if not await owner.is_meant(question.key, value):
                    return
                owner.change(partial(owner.session.answer, question.key, value))
            self._back_to_battle()

    def _setup(self) -> None:
        battle = self._owner.battle
        self.app.switch_screen(
            SetupScreen(SetupDraft(battle.rules, {}, battle.state.setup), self._owner.change_setup)
        )

    def _end(self) -> None:
        self._owner.act(ENDING)
        self.leave()

    def _log(self) -> None:
        battle = self._owner.battle
        findings = (entry for entry in _trail(battle) if isinstance(entry, Finding))
        lines = [finding.line() for finding in findings if finding.on_record]
        panels = [
            *notes(_("The latest first"), lines),
            *remarks(battle, self._owner.session.history),
        ]
        self.open(Reading(_("So far"), panels))

    async def _home(self) -> None:
        self._back_to_battle()
        await self._owner.go_home()
