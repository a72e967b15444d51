"""The result, and the ways to hand it on."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from textual.widget import Widget

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Words
from battle_assistant.campaign.chat.codes import chat_message
from battle_assistant.campaign.result_essentials import check_code
from battle_assistant.campaign.results import SUFFIX, Result, result_stem
from battle_assistant.text.battle_text import remarks, result_panels, status_of
from battle_assistant.text.language import _
from battle_assistant.tui.battle.asking import ask
from battle_assistant.tui.battle.printing import hand_over_sheet
from battle_assistant.tui.platform import UnsureCopy
from battle_assistant.tui.views.base import View
from battle_assistant.tui.widgets.buttons import Tap, Tiles
from battle_assistant.tui.widgets.labels import Heading, Plain
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.wording import Phrase, Refusal

if TYPE_CHECKING:
    from battle_assistant.tui.battle.screen import BattleScreen


def _code_line(result: Result) -> str:
    return _("Check code: {code}", code=check_code(result))


class ResultView(View):
    def __init__(self, screen: "BattleScreen") -> None:
        super().__init__()
        self._owner = screen

    def body(self) -> Iterable[Widget]:
        owner, battle = self._owner, self._owner.battle
        yield Heading(status_of(battle), id="winner")
        outcome = result_panels(battle)
        yield Panels([*outcome, *owner.recap(), *remarks(battle, owner.session.history)])
        yield Heading(_("Hand it on"))
        # Naming the territory changes the code, so until then there is none to note down.
        if battle.setup.territory.name or owner.asked_for_place:
            try:
                yield Plain(_code_line(owner.session.result()), id="check-code")
            except Refusal as refusal:
                yield Plain(refusal.reason, id="no-result")
        yield Tiles(
            Tap(_("Copy the chat text"), self._copy, key="c", id="copy"),
            Tap(
                _("Report to print"),
                lambda: hand_over_sheet(owner.assistant, battle),
                key="p",
                id="sheet",
            ),
            width=19,
        )
        sent = Tap(_("I have sent it"), self._note_sent, key="s", id="sent", classes="offer")
        sent.display = False
        yield sent
        yield Panels(id="chat", columns=False)

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Home"), self._owner.go_home, key="h", id="home")
        yield Tap(_("Export for the GM"), self._export, key="n", main=True, id="export")

    async def _has_place(self) -> bool:
        """The GM needs the territory's name to find it on the map."""
        owner = self._owner
        if owner.battle.setup.territory.name or owner.asked_for_place:
            return True
        question = Words(
            "place",
            Phrase("What is the territory called?"),
            help=Phrase("The GM needs it to find the place on the map. You may leave it empty."),
        )
        name = await ask(owner.assistant, question)
        if name:
            setup = owner.battle.state.setup
            owner.change_setup({**setup, "territory": {**setup.get("territory", {}), "name": name}})
            await owner.show()
        owner.asked_for_place = name is not None
        return name is not None

    def _file_stem(self, result: Result) -> str:
        revision = f"-v{result.revision}" if result.revision > 1 else ""
        return result_stem(self._owner.battle.setup) + revision

    async def _export(self) -> None:
        owner = self._owner
        if not await self._has_place():
            return
        app, result = owner.assistant, owner.session.result()
        name = self._file_stem(result) + SUFFIX
        if told := await app.platform.hand_over(app, name, result.to_json().encode()):
            owner.session.note_export(result)
            owner.tell(f"{_code_line(result)} · {told}")

    async def _copy(self) -> None:
        owner = self._owner
        if not await self._has_place():
            return
        app, result = owner.assistant, owner.session.result()
        text = chat_message(owner.battle, owner.session.history, result)
        try:
            await app.platform.copy(app, text)
        except UnsureCopy:
            owner.session.note_export(result, is_certain=False)
            name = f"{self._file_stem(result)}-chat.txt"
            saved = await app.platform.hand_over(app, name, text.encode())
            self._show_chat(text, is_unsure=True)
            advice = _(
                "The text may not be on the clipboard. Try pasting it into your group's chat. "
                "If nothing comes, send it as a file."
            )
            app.page.complain(f"{advice} {saved or ''}")
        else:
            owner.session.note_export(result)
            self._show_chat(text, is_unsure=False)
            copied = _("Copied. Paste it into your group's chat.")
            app.page.tell(f"{_code_line(result)} · {copied}")

    def _show_chat(self, text: str, *, is_unsure: bool) -> None:
        # By now the screen may hold another view: the place was named, or a step was undone.
        for view in self._owner.query(ResultView):
            lines = [Line(line) for line in text.splitlines()]
            view.query_one("#chat", Panels).show([Notes(None, lines)])
            sent = view.query_one("#sent")
            sent.display = is_unsure
            if is_unsure:
                view.call_after_refresh(sent.scroll_visible, animate=False, top=True)

    def _note_sent(self) -> None:
        """Only the player knows that an unsure copy has arrived."""
        result = self._owner.session.result()
        self._owner.session.note_export(result)
        marked = _("The battle is marked as handed on.")
        self._owner.tell(f"{_code_line(result)} · {marked}")
