"""The rules look-up."""

from dataclasses import replace
from functools import partial

from battle_assistant.battle.panels import Article, Notes
from battle_assistant.battle.system import AnyPlay, Rules
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Panels, Part, Row, Rows, Text, TextField
from battle_assistant.presenters.rule_systems import pick_rules
from battle_assistant.rulebooks.seasons import season_articles
from battle_assistant.session.kept_campaign import rules_for_new_battle
from battle_assistant.text.language import _, say
from battle_assistant.text.lookup import Lookup
from battle_assistant.wording import Joined

_LONGEST_QUERY = 80


def _mark(article: Article) -> Bookmark:
    return Bookmark("article", say(Joined([article.chapter, article.name]), "en"))


class RulesLookup(Presenter[None]):
    def __init__(
        self, app: Navigator, rules: Rules | None, play: AnyPlay | None = None, query: str = ""
    ) -> None:
        """Without `rules`, it has those that a new battle would."""
        super().__init__(app)
        rules = rules or rules_for_new_battle(app.preferences)
        self._rules, self._play = rules, play
        self._lookup = Lookup(rules, play, season_articles(rules))
        self._query = query

    def bookmark(self) -> Bookmark:
        return Bookmark("rules", self._query)

    def reopen(self, bookmark: Bookmark) -> None:
        for article in [one for one in self._lookup.articles if _mark(one) == bookmark][:1]:
            self._read(article)

    def page(self) -> Page:
        rows = [self._row(*hit) for hit in self._lookup.search(self._query)]
        search = TextField(
            "search",
            self._query,
            self._search,
            placeholder=_("Search, in German or English"),
            longest=_LONGEST_QUERY,
            submitted=rows[0].intent if rows else None,
            first=True,
            icon="search",
        )
        head: list[Part] = [search]
        head += [] if rows else [Text("nothing", _("Nothing found. Try a shorter word."), "label")]
        other = (
            [] if self._play else [Button("system", _("Other system"), self._switch, icon="system")]
        )
        return Page(
            _("Rules"),
            subtitle=say(self._rules.pack.name),
            tools=other,
            head=head,
            body=[Rows("rows", rows)],
        )

    def _row(self, article: Article, gist: str) -> Row:
        here = _("in this battle") if article.applies else None
        detail = say(Joined([article.chapter, here], " · "))
        read = partial(self._read, article)
        # Hits come in the order of their fit, and the rest by chapter.
        heading = (
            "" if self._query.strip() else _("In this battle") if here else say(article.chapter)
        )
        icon = "applies" if article.applies else ""
        return Row(say(article.name), detail, read, icon, heading, gist)

    def _search(self, query: str) -> None:
        self._query = query

    def _read(self, article: Article) -> None:
        # Whoever has looked a rule up wants all of it.
        panels = [
            replace(one, folds="never") if isinstance(one, Notes) else one for one in article.panels
        ]
        body = [Panels("reading", panels)]
        page = Page(say(article.name), subtitle=say(article.chapter), body=body)
        self.app.open(Reading(self.app, page, _mark(article)))

    async def _switch(self) -> None:
        if rules := await pick_rules(self.app, self._rules):
            self.app.switch_to(RulesLookup(self.app, rules))
