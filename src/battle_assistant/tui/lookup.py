"""The rules look-up."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from textual.widget import Widget
from textual.widgets import Input

from battle_assistant.battle.panels import Article
from battle_assistant.battle.system import AnyPlay, Rules
from battle_assistant.session.kept_campaign import rules_for_new_battle
from battle_assistant.text.language import _
from battle_assistant.text.lookup import Lookup
from battle_assistant.tui.page import Page
from battle_assistant.tui.reading import Reading
from battle_assistant.tui.rule_systems import system_choice
from battle_assistant.tui.widgets.buttons import Tap
from battle_assistant.tui.widgets.pickers import ChoicePage
from battle_assistant.tui.widgets.rows import Row, Rows
from battle_assistant.wording import Joined

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


class LookupPage(Page[None]):
    def __init__(self, rules: Rules, play: AnyPlay | None = None) -> None:
        super().__init__(Joined([_("Rules"), rules.pack.name], " · "))
        self._rules, self._play = rules, play
        self._lookup = Lookup(rules, play)

    @classmethod
    def without_battle(cls, app: "BattleAssistant") -> "LookupPage":
        return cls(rules_for_new_battle(app.preferences))

    def tools(self) -> Iterable[Widget]:
        if self._play is None:
            yield Tap(_("Other system"), self._switch, id="system")
        yield from super().tools()

    def content(self) -> Iterable[Widget]:
        yield Input(
            placeholder=_("Search, in German or English"),
            id="search",
            classes="first",
            max_length=80,
        )
        yield Rows(self._rows(""))

    def _rows(self, query: str) -> list[Row]:
        return [
            Row(
                Joined(["★" if article.applies else None, article.name], " "),
                Joined([article.chapter, _("in this battle") if article.applies else None], " · "),
                partial(self._read, article),
            )
            for article in self._lookup.search(query)
        ]

    def on_input_changed(self, event: Input.Changed) -> None:
        rows = self._rows(event.value)
        self.query_one(Rows).show(rows)
        if rows:
            self.hush()
        else:
            self.tell(_("Nothing found. Try a shorter word."))

    def on_input_submitted(self) -> None:
        self.query_one(Rows).action_select()

    def _read(self, article: Article) -> None:
        self.open(Reading(Joined([article.name, article.chapter], " · "), article.panels))

    async def _switch(self) -> None:
        current = self._rules.system.id
        if chosen := await self.app.push_screen_wait(ChoicePage(system_choice(), current)):
            self.app.switch_screen(
                LookupPage(rules_for_new_battle(self.assistant.preferences, chosen))
            )
