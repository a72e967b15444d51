"""The set-up of a battle, a page at a time."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.content import Content
from textual.widget import Widget

from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.battle.questions import Choice, Option, Question
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.battle.system import Rules
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.kept_campaign import rules_for_new_battle
from battle_assistant.session.players import Players
from battle_assistant.text.language import _, say
from battle_assistant.tui.dialogs import Confirm
from battle_assistant.tui.page import Body, Page
from battle_assistant.tui.rule_systems import house_notice, system_choice
from battle_assistant.tui.widgets.buttons import Tap, Tiles
from battle_assistant.tui.widgets.fields import Control, control
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.tui.widgets.pickers import ChoicePage, Options
from battle_assistant.wording import Joined, Phrase, Refusal

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant

_PLAYERS_IN_SIGHT = 8
# What the next battle of an evening most likely shares with this one.
_CARRIED_OVER = ("campaign", "round", "rulings.", "territory.walls")


class SetupScreen(Page[None]):
    """Starts a battle or, given `change`, hands it the corrected set-up of one under way."""

    def __init__(
        self, draft: SetupDraft, change: Callable[[object], None] | None = None, page: int = 0
    ) -> None:
        super().__init__()
        self.draft, self._change = draft, change
        self._number = min(page, len(draft.steps) - 1)
        self._shows_more = False
        self._shape: list[str] = []
        self._keeps_draft = False
        self._known_players: Options | None = None

    @classmethod
    def resumed(cls, app: "BattleAssistant", rules: Rules | None = None) -> "SetupScreen":
        """A new battle, from where the last unfinished set-up stopped."""
        rules = rules or rules_for_new_battle(app.preferences)
        values: dict[str, Any] = app.preferences.get(f"draft.{rules.system.id}", {})
        page = values.get("page")
        shared: dict[str, Any] = app.preferences.get(f"campaign.shared.{rules.system.id}", {})
        screen = cls(SetupDraft(rules, values, shared), page=page if isinstance(page, int) else 0)
        screen._keeps_draft = True
        return screen

    @property
    def _page(self) -> SetupPage:
        return self.draft.steps[self._number]

    @property
    def _players(self) -> Players:
        return Players(self.assistant.preferences, self.draft.rules.system.id)

    def compose(self) -> Any:
        self.heading = self._heading()
        return super().compose()

    def _heading(self) -> Joined:
        step = f"{self._number + 1}/{len(self.draft.steps)}"
        title = _("Set-up") if self._change else _("New battle")
        # Where the name is not among the fields, the heading says whose page this is.
        page = self._page
        player = None if self._asks_name else self.draft.player(page)
        return Joined([title, Joined([step, page.title], " "), player], " · ")

    @property
    def _asks_name(self) -> bool:
        return any(field.key == f"{self._page.force}.player" for field in self._fields())

    def tools(self) -> Iterable[Widget]:
        if self._number == 0 and self._keeps_draft:
            system = Joined([self.draft.rules.pack.name, "▾"], " ")
            yield Tap(system, self._switch_system, key="s", id="system")
        yield Tap(_("Rules"), self._rules, key="r", id="rules")
        yield Tap(_("Close"), self.leave, key="escape", id="back")

    def _fields(self) -> list[Question[Any]]:
        return self.draft.fields(self._page)

    def _rare_fields(self) -> list[Question[Any]]:
        return self.draft.rare_fields(self._page)

    def _still_open(self) -> list[Panel]:
        """Only a pairing has it. The line stays when all is said, so that no button moves."""
        if not self.draft.asks_on(self._page):
            return []
        if labels := self.draft.still_open(self._page):
            line = Line(_("Still to be said: {things}", things=Joined(labels)), tone="warning")
        else:
            line = Line(_("Nothing is missing on this page."))
        return [Notes(None, [line])]

    def _control(self, field: Question[Any], *, spread: bool = False) -> Control[Any]:
        return control(field, self.draft.value(field), partial(self._set, field.key), spread=spread)

    def body(self) -> Iterable[Widget]:
        page, fields = self._page, self._fields()
        self._shape = [field.key for field in (*fields, *self._rare_fields())]
        self._known_players = None
        if still_open := self._still_open():
            yield Panels(still_open, id="still-open")
        if page.force:
            yield from self._remembered(page)
        elif fields and isinstance(fields[0], Choice):
            yield self._control(fields.pop(0), spread=True)
        controls: list[Widget] = [self._control(field) for field in fields]
        if page.lists:
            controls.insert(1 if self._asks_name else 0, self._list_button(page))
        if self._shows_more:
            controls += [self._control(field) for field in self._rare_fields()]
        elif rare := self._rare_fields():
            unusual = sum(self.draft.value(field) != field.fallback() for field in rare)
            label = _("More… ({count} set)", count=unusual) if unusual else _("More…")
            controls.append(Tap(label, self._show_more, key="m", id="more", classes="option"))
        yield Tiles(*controls, width=37, id="fields")
        if self._number == 0:
            yield from house_notice(self.draft.rules)

    def _list_button(self, page: SetupPage) -> Tap:
        shown = _("open or paste…")
        if army := self.draft.army(page):
            shown = say(Joined([army.name, _("{points} points", points=army.points)]))
        label = Content.assemble(_("Army list"), ": ", (shown, "bold"))
        return Tap(label, self._choose_list, key="l", id="army", classes="option")

    async def _choose_list(self) -> None:
        from battle_assistant.tui.army.checking import choose_list

        await choose_list(self, self.draft, self._page)
        self._keep()
        await self.rebuild()

    def _remembered(self, page: SetupPage) -> Iterable[Widget]:
        known = self._players.all()
        if not self._asks_name:
            name = self.draft.player(page)
            if self.draft.gains_from(page, known.get(name, {})):
                label = _("Fill in {player}'s last army", player=name)
                yield Tap(label, partial(self._take_player, name), key="a", id="last-army")
            return
        options = [Option(name, name) for name in self.draft.names_for(page, known)]
        if len(options) > _PLAYERS_IN_SIGHT:
            options = [*options[: _PLAYERS_IN_SIGHT - 1], Option("", Phrase("Others…"))]
        if options:
            chosen = [self.draft.player(page) or None]
            self._known_players = Options(options, self._take_player, chosen)
            yield self._known_players.add_class("players")

    def bar(self) -> Iterable[Widget]:
        if self._number:
            yield Tap(_("◂ Back"), partial(self._turn, -1), key="p", id="previous")
        yield Tap(self._next_label(), self._next, key="n", main=True, id="next")

    def _next_label(self) -> Joined | str:
        pages = self.draft.steps
        if self._number + 1 < len(pages):
            return Joined([pages[self._number + 1].title, "▸"], " ")
        return _("Apply") if self._change else _("Start the battle")

    def _set(self, key: str, value: object) -> object:
        self.draft.enter(key, value)
        return self._follow()

    def _follow(self) -> object:
        """Keep the draft, and bring the page up to date with it."""
        self._keep()
        fields = {field.key: field for field in (*self._fields(), *self._rare_fields())}
        if list(fields) != self._shape:
            return self.rebuild()
        for shown in self.walk_children(Control):
            if shown.field.key in fields:
                shown.field = fields[shown.field.key]
                shown.show(self.draft.value(shown.field))
        for panels in self.query("#still-open").results(Panels):
            panels.show(self._still_open())
        if self._known_players:
            self._known_players.choose([self.draft.player(self._page) or None])
        self.retitle(self._heading())
        self.query_one("#next", Tap).relabel(self._next_label())
        return None

    def _keep(self, values: Mapping[str, Any] | None = None) -> None:
        if self._keeps_draft:
            kept = {**self.draft.values, "page": self._number} if values is None else values
            self.assistant.preferences.set(f"draft.{self.draft.rules.system.id}", kept)

    async def _take_player(self, name: str) -> None:
        known = self._players.all()
        if not name:
            everybody = Choice(
                "player", Phrase("Player's name"), [Option(one, one) for one in sorted(known)]
            )
            name = await self.app.push_screen_wait(ChoicePage(everybody, None)) or ""
        if name:
            self.draft.take_player(self._page, name, known[name])
            self._keep()
            await self.rebuild()
            self.focus_main()

    async def _switch_system(self) -> None:
        picker = ChoicePage(system_choice(), self.draft.rules.system.id)
        if system_id := await self.app.push_screen_wait(picker):
            rules = rules_for_new_battle(self.assistant.preferences, system_id)
            self.assistant.preferences.set("system", system_id)
            self.app.switch_screen(SetupScreen.resumed(self.assistant, rules))

    async def _show_more(self) -> None:
        self._shows_more = True
        await self.rebuild()

    async def _turn(self, pages: int) -> None:
        self._number = max(0, min(self._number + pages, len(self.draft.steps) - 1))
        self._shows_more = False
        self._keep()
        self.query_one(Body).scroll_y = 0
        await self.rebuild()
        self.focus_main()

    async def _next(self) -> None:
        if field := self.draft.missing(self._page):
            raise Refusal(Phrase("Please choose: {field}", field=field.label))
        if not await self._is_confirmed():
            return
        if self._number + 1 < len(self.draft.steps):
            await self._turn(1)
        elif (skipped := self.draft.first_gap()) is not None:
            await self._turn(skipped - self._number)
        elif await self._is_accepted(setup := self.draft.setup()):
            await self._finish(setup)

    async def _is_confirmed(self) -> bool:
        if assumed := self.draft.assumptions(self._page):
            title = Joined([self.draft.player(self._page), _("Is this right?")], ": ")
            question = Confirm(title, assumed, _("Yes, go on"), _("Change it"))
            if not await self.app.push_screen_wait(question):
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
        if not warnings:
            return True
        question = Confirm(
            _("Has your GM allowed this?"), warnings, _("Yes, go on"), _("Change it")
        )
        return await self.app.push_screen_wait(question)

    async def _finish(self, setup: object) -> None:
        from battle_assistant.tui.battle.opening import start_battle

        draft = self.draft
        named = [page for page in draft.pages if page.force and draft.player(page)]
        self._players.remember({draft.player(page): draft.force(page) for page in named})
        if self._change:
            self._change(setup)
            self.leave()
        elif await start_battle(self.assistant, draft.rules, setup):
            self._keep({k: v for k, v in draft.values.items() if k.startswith(_CARRIED_OVER)})

    def on_input_submitted(self) -> None:
        self.focus_next()

    def _rules(self) -> None:
        from battle_assistant.tui.lookup import LookupPage

        self.open(LookupPage(self.draft.rules))
