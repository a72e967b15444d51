"""The set-up of a battle, a step at a time."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Self

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Choice, Option, Question
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.fields import FIELD_WIDTH
from battle_assistant.presenters.lookup import RulesLookup
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Strip
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.presenters.rule_systems import house_notice
from battle_assistant.presenters.setup.page_fields import PageFields
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.players import Players
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal

_PLAYERS_IN_SIGHT = 8


class SetupWizard(Presenter[None]):
    """Leads the players through a draft. A subclass says what the finished set-up is for."""

    kind: ClassVar[str]

    def __init__(self, app: Navigator, draft: SetupDraft, step: int = 0) -> None:
        super().__init__(app)
        self.draft = draft
        self.step = min(step, len(draft.steps) - 1)
        self._fields = PageFields(app, draft, self.keep)
        self._players_taken = 0
        self._players = Players(app.preferences, draft.rules.system.id)

    def labels(self) -> tuple[str, str]:
        """The title, and the last step's main button."""
        return _("New battle"), _("Start the battle")

    def own_tools(self) -> Sequence[Button]:
        return ()

    def keep(self) -> None:
        """Called after each change, for a subclass that stores its draft."""

    async def finish(self, setup: object) -> None:
        raise NotImplementedError

    def leave(self) -> object:
        self.close()
        return None

    def bookmark(self) -> Bookmark:
        return Bookmark(self.kind, json.dumps([self.step, self.draft.values]))

    def taking_up(self, bookmark: Bookmark) -> Self:
        step, self.draft.values = json.loads(bookmark.text)
        self.step = min(step, len(self.draft.steps) - 1)
        return self

    def reopen(self, bookmark: Bookmark) -> None:
        self._rules(bookmark.text)

    @property
    def depth(self) -> int:
        return self.step + 1

    def go_back(self) -> object:
        if not self.step:
            return self.leave()
        self._turn(-1)
        return None

    @property
    def _page(self) -> SetupPage:
        return self.draft.steps[self.step]

    def page(self) -> Page:
        page, steps = self._page, self.draft.steps
        fields = self.draft.fields(page)
        asks_name = any(field.key == f"{page.force}.player" for field in fields)
        title, last = self.labels()
        # Where the name is not among the fields, the title says whose step this is.
        player = None if asks_name else self.draft.player(page)
        counted = Joined([f"{self.step + 1}/{len(steps)}", page.title], " ")
        bar = [main_button(last, self._next)]
        for following in steps[self.step + 1 :][:1]:
            bar = [replace(bar[0], label=say(following.title), arrow="on")]
        if self.step:
            back = partial(self._turn, -1)
            bar.insert(0, Button("previous", _("Back"), back, key="p", arrow="back"))
        rules = Button("rules", _("Rules"), self._rules, key="r", icon="rules")
        return Page(
            title,
            subtitle=say(Joined([counted, player], " · ")),
            tools=[*self.own_tools(), rules, self.back(_("Close"), self.leave)],
            head=[Strip("steps", [say(step.title) for step in steps], self.step, page.side)],
            body=list(self._body(page, fields, asks_name=asks_name)),
            bar=bar,
            view=f"{self.step} {self._players_taken} {self._to_choose(fields) is None}",
        )

    def _body(
        self, page: SetupPage, fields: list[Question[Any]], *, asks_name: bool
    ) -> Iterator[Part]:
        if self.draft.asks_on(page):
            yield Panels("still-open", [Notes(None, [self._still_open(page)])])
        leading: list[Part] = [self._fields.control(fields[0])] if asks_name else []
        skip = len(leading)
        if page.force:
            yield from self._known_players(page) if asks_name else self._last_army(page)
        elif fields and isinstance(fields[0], Choice):
            yield self._fields.control(fields[0], spread=True)
            skip = 1
        if page.lists:
            leading.append(self._list_button(page))
        if choice := self._to_choose(fields):
            yield Group("fields", leading, "tiles", FIELD_WIDTH)
            yield self._fields.control(choice, spread=True)
        else:
            yield self._fields.tiles(page, leading, skip=skip)
        if self.step == 0:
            yield from house_notice(self.draft.rules)

    def _to_choose(self, fields: Sequence[Question[Any]]) -> Choice | None:
        """A force's faction, until it is known. The other fields depend on it, so they wait."""
        required = (one for one in fields if isinstance(one, Choice) and one.required)
        return next((one for one in required if self.draft.value(one) is None), None)

    def _still_open(self, page: SetupPage) -> Line:
        """Says what the page still lacks. It stays when all is said, so that no button moves."""
        if labels := self.draft.still_open(page):
            return Line(_("Still to be said: {things}", things=Joined(labels)), tone="warning")
        return Line(_("Nothing is missing on this page."))

    def _list_button(self, page: SetupPage) -> Button:
        shown = _("open or paste…")
        if army := self.draft.army(page):
            shown = say(Joined([army.name, _("{points} points", points=army.points)]))
        return entry(
            "army", _("Army list"), "", self._choose_list, key="l", value=shown, icon="list"
        )

    def _last_army(self, page: SetupPage) -> Iterator[Part]:
        name = self.draft.player(page)
        if self.draft.gains_from(page, self._players.all().get(name, {})):
            label = _("Fill in {player}'s last army", player=name)
            yield Button("last-army", label, partial(self._take_player, name), key="a", icon="log")

    def _known_players(self, page: SetupPage) -> Iterator[Part]:
        options = [
            Option(name, name, icon="player")
            for name in self.draft.names_for(page, self._players.all())
        ]
        if len(options) > _PLAYERS_IN_SIGHT:
            options = [*options[: _PLAYERS_IN_SIGHT - 1], Option("", Phrase("Others…"))]
        if options:
            chosen = [self.draft.player(page) or None]
            yield option_tiles("player", options, self._choose_player, chosen)

    def _choose_player(self, name: str) -> object:
        if not name:
            return self._pick_among_all()
        self._take_player(name)
        return None

    async def _pick_among_all(self) -> None:
        everybody = [Option(name, name) for name in sorted(self._players.all())]
        choice = Choice("player", Phrase("Player's name"), everybody)
        if name := await self.app.ask(ChoicePicker(self.app, choice)):
            self._take_player(name)

    def _take_player(self, name: str) -> None:
        self.draft.take_player(self._page, name, self._players.all()[name])
        self._players_taken += 1
        self.keep()

    async def _choose_list(self) -> None:
        from battle_assistant.presenters.setup.army_list import choose_list

        await choose_list(self.app, self.draft, self._page)
        self.keep()

    def _rules(self, query: str = "") -> None:
        self.app.open(RulesLookup(self.app, self.draft.rules, query=query))

    def _turn(self, steps: int) -> None:
        self.step = max(0, min(self.step + steps, len(self.draft.steps) - 1))
        self._fields.fold()
        self.keep()

    async def _next(self) -> None:
        draft = self.draft
        if field := draft.missing(self._page):
            raise Refusal(Phrase("Please choose: {field}", field=field.label))
        if not await self._is_confirmed():
            return
        if self.step + 1 < len(draft.steps):
            self._turn(1)
        elif (skipped := draft.first_gap()) is not None:
            self._turn(skipped - self.step)
        elif await self._is_accepted(setup := draft.setup()):
            named = [page for page in draft.pages if page.force and draft.player(page)]
            self._players.remember({draft.player(page): draft.force(page) for page in named})
            await self.finish(setup)

    async def _is_confirmed(self) -> bool:
        if assumed := self.draft.assumptions(self._page):
            title = Joined([self.draft.player(self._page), _("Is this right?")], ": ")
            if not await confirm(self.app, title, assumed, _("Yes, go on"), _("Change it")):
                return False
            self.draft.settle(self._page)
        return True

    async def _is_accepted(self, setup: object) -> bool:
        rules = self.draft.rules
        try:
            warnings = rules.system.warnings(rules.pack, rules.read_setup(setup))
        except Refusal as refusal:
            path = ".".join(map(str, refusal.place))
            fields = (field for page in self.draft.pages for field in page.all_fields)
            label = next((field.label for field in fields if field.key == path), None)
            raise Refusal(Joined([label, refusal.reason], ": ")) from None
        return not warnings or await confirm(
            self.app, _("Has your GM allowed this?"), warnings, _("Yes, go on"), _("Change it")
        )
