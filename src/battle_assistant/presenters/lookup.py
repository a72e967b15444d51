"""The rules look-up."""

from functools import partial
from typing import Self

from battle_assistant.battle.panels import Article
from battle_assistant.battle.system import AnyPlay, Rules
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Part, Row, Rows, Text, TextField
from battle_assistant.presenters.rule_systems import pick_rules
from battle_assistant.session.kept_campaign import rules_for_new_battle
from battle_assistant.text.language import _, say
from battle_assistant.text.lookup import Lookup
from battle_assistant.wording import Joined

_LONGEST_QUERY = 80


class RulesLookup(Presenter[None]):
    def __init__(self, app: Navigator, rules: Rules, play: AnyPlay | None = None) -> None:
        super().__init__(app)
        self._rules, self._play = rules, play
        self._lookup = Lookup(rules, play)
        self._query = ""

    @classmethod
    def without_battle(cls, app: Navigator) -> Self:
        return cls(app, rules_for_new_battle(app.preferences))

    def page(self) -> Page:
        rows = [self._row(article) for article in self._lookup.search(self._query)]
        search = TextField(
            "search",
            self._query,
            self._search,
            placeholder=_("Search, in German or English"),
            longest=_LONGEST_QUERY,
            submitted=rows[0].intent if rows else None,
            first=True,
        )
        head: list[Part] = [search]
        head += [] if rows else [Text("nothing", _("Nothing found. Try a shorter word."), "label")]
        other = [] if self._play else [Button("system", _("Other system"), self._switch)]
        title = say(Joined([_("Rules"), self._rules.pack.name], " · "))
        return Page(title, tools=[*other, self.back()], head=head, body=[Rows("rows", rows)])

    def _row(self, article: Article) -> Row:
        star, here = ("★", _("in this battle")) if article.applies else (None, None)
        label, detail = Joined([star, article.name], " "), Joined([article.chapter, here], " · ")
        return Row(say(label), say(detail), partial(self._read, article))

    def _search(self, query: str) -> None:
        self._query = query

    def _read(self, article: Article) -> None:
        title = Joined([article.name, article.chapter], " · ")
        self.app.open(Reading(self.app, title, article.panels))

    async def _switch(self) -> None:
        if rules := await pick_rules(self.app, self._rules):
            self.app.switch_to(RulesLookup(self.app, rules))
