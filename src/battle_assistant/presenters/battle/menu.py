"""What a battle needs only now and then: table rulings, corrections, an early ending, the log."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from battle_assistant.battle.engine import LONGEST_REASON, Battle
from battle_assistant.battle.events import ENDING, PREPARATION, WHICH
from battle_assistant.battle.panels import notes
from battle_assistant.battle.play import Asked, Upshot
from battle_assistant.battle.questions import Form, Notice, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.presenters.battle.corrections import correct
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.question_views import SingleQuestion
from battle_assistant.presenters.dialogs import Reading, confirm
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Panels, Row, Rows, Text
from battle_assistant.presenters.setup.wizard import SetupWizard
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.text.battle_text import remarks, title_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase

_LATEST_ACTIONS = 60


def _trail(battle: Battle) -> list[Asked | Upshot]:
    """Everything so far that all may see, the latest first."""
    state = battle.state
    calls = dict.fromkeys([PREPARATION, *list(state.finished)[-_LATEST_ACTIONS:], *state.running])
    entries = [entry for call in calls for entry in battle.look_back(call).trail]
    return [
        entry
        for entry in reversed(entries)
        if isinstance(entry, Upshot)
        or (entry.question.key in state.answers and not state.is_sealed(entry.question.key))
    ]


def _row(battle: Battle, entry: Asked | Upshot, intent: Intent) -> Row:
    question, told = entry.question, entry.question.describe(entry.value)
    if isinstance(question, Roll) and battle.state.answers[question.key].source == "counted":
        told = question.describe_count(entry.value)
    return Row(say(question.label), say(told), intent)


class SetupChange(SetupWizard):
    kind = "set-up"

    def __init__(self, moves: Moves) -> None:
        battle = moves.battle
        super().__init__(moves.app, SetupDraft(battle.rules, {}, battle.state.setup))
        self._moves = moves
        self._at_first = dict(self.draft.values)

    async def leave(self) -> None:
        question, detail = _("Leave without applying?"), _("The battle stays as it was.")
        is_changed = self.draft.values != self._at_first
        if not is_changed or await confirm(self.app, question, [detail], _("Leave")):
            self.close()

    def labels(self) -> tuple[str, str]:
        return _("Set-up"), _("Apply")

    async def finish(self, setup: object) -> None:
        if await self._moves.change_setup(setup):
            self.close()


class BattleMenu(Presenter[None]):
    def __init__(self, moves: Moves) -> None:
        super().__init__(moves.app)
        self._moves = moves

    def page(self) -> Page:
        def entry(name: str, key: str, intent: Intent, label: str, detail: str) -> Button:
            return Button(name, label, intent, key=key, kind="option", detail=detail, icon=name)

        ruling = _("Table ruling"), _("Set any result as you have agreed.")
        mend = _("Correct an answer"), _("Mistyped dice or a wrong choice.")
        setup = _("Change the set-up"), _("Your rolls stay, where they fit.")
        end = _("End the battle…"), _("Also a forfeit, or not played.")
        battle = self._moves.battle
        entries = [
            entry("ruling", "t", self._list_upshots, *ruling),
            entry("correct", "c", self._list_answers, *mend),
            entry("setup", "s", self._change_setup, *setup),
            *([entry("end", "e", self._end, *end)] if battle.can_end else ()),
            entry("log", "l", self._show_log, _("So far"), _("All rolls and results.")),
            entry("home", "h", self._go_home, _("Home"), _("The battle waits for you there.")),
        ]
        body = [Group("entries", entries, "tiles", 36)]
        return Page(say(title_of(battle.setup)), body=body, floats=True)

    def _list(self, title: str, question: str, rows: Sequence[Row]) -> None:
        advice = question if rows else _("Nothing has been rolled or decided yet.")
        page = Page(title, head=[Text("advice", advice, "label")], body=[Rows("rows", rows)])
        self.app.open(Reading(self.app, page))

    def _list_upshots(self) -> None:
        upshots = [entry for entry in _trail(self._moves.battle) if isinstance(entry, Upshot)]
        keys = {upshot.question.key for upshot in upshots}
        # A count would not say which ones.
        offered = (one for one in upshots if one.ruled or one.question.key + WHICH not in keys)
        rows = [_row(self._moves.battle, upshot, partial(self._rule, upshot)) for upshot in offered]
        self._list(_("Table ruling"), _("Which result do you want to set?"), rows)

    async def _rule(self, upshot: Upshot) -> None:
        usual = _("agreed at the table")
        reason = Words(
            "reason",
            Phrase("Reason, for the GM"),
            longest=LONGEST_REASON,
            help=_("Left empty, it reads: {text}", text=usual),
        )
        fields = [replace(upshot.question, key="value"), reason]
        form = Form("ruling", Phrase("Table ruling"), fields)
        if ruled := await self.app.ask(SingleQuestion(self.app, form, {"value": upshot.value})):
            key, value, why = upshot.question.key, ruled["value"], ruled["reason"] or usual
            if await self._moves.rule(key, value, why):
                self.close()

    def _list_answers(self) -> None:
        answers = (entry for entry in _trail(self._moves.battle) if isinstance(entry, Asked))
        offered = (asked for asked in answers if not isinstance(asked.question, Notice))
        rows = [_row(self._moves.battle, asked, partial(self._correct, asked)) for asked in offered]
        self._list(
            _("Correct an answer"), _("Which answer was wrong? The GM sees the change."), rows
        )

    async def _correct(self, asked: Asked) -> None:
        if await correct(self._moves, asked):
            self.close()

    def _change_setup(self) -> None:
        self.app.switch_to(SetupChange(self._moves))

    def _end(self) -> object:
        self.close()
        return self._moves.act(ENDING)

    def _show_log(self) -> None:
        battle, history = self._moves.battle, self._moves.session.history
        upshots = (entry for entry in _trail(battle) if isinstance(entry, Upshot))
        lines = [upshot.line() for upshot in upshots if upshot.on_record]
        panels = [*notes(_("The latest first"), lines), *remarks(battle, history)]
        self.app.open(Reading(self.app, Page(_("So far"), body=[Panels("reading", panels)])))

    async def _go_home(self) -> None:
        self.close()
        await self._moves.go_home()
