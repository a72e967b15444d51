"""The result, and the ways to hand it on."""

from collections.abc import Iterator

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Words
from battle_assistant.battle.sides import as_side
from battle_assistant.campaign.chat.codes import chat_message
from battle_assistant.campaign.result_essentials import check_code
from battle_assistant.campaign.results import SUFFIX, Result, result_stem
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.question_views import SingleQuestion
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.navigator import run_to_end
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.text.battle_text import remarks, result_panels, status_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal


def _code_line(result: Result) -> str:
    return _("Check code: {code}", code=check_code(result))


class ResultView:
    """It lasts as long as the battle's screen, and shows the battle as it stands."""

    def __init__(self, moves: Moves) -> None:
        self._moves, self._app = moves, moves.app
        self._asked_for_place = False
        # The text last copied, and the number of steps that it tells of.
        self._copied: tuple[str, int] | None = None

    def page(self) -> Page:
        is_shared = self._app.host.can_share
        export = Button(
            "export",
            _("Send to the GM") if is_shared else _("Export for the GM"),
            self._export,
            key="n",
            kind="main",
            icon="share",
            errand=Errand("hand-over", self._file) if self._is_placed else None,
        )
        return Page(
            "",
            body=list(self._body()),
            bar=[Button("home", _("Home"), self._moves.go_home, key="h", icon="home"), export],
            view="result",
            spotlight="sent" if self._moves.session.export_is_unsure else None,
        )

    @property
    def _is_placed(self) -> bool:
        return bool(self._moves.battle.setup.territory.name) or self._asked_for_place

    def _body(self) -> Iterator[Part]:
        moves, battle, history = self._moves, self._moves.battle, self._moves.session.history
        winner = as_side((battle.summary or {}).get("winner"))
        yield Text("winner", say(status_of(battle)), "banner", icon="won", side=winner)
        yield Panels("result", [*result_panels(battle), *moves.recap(), *remarks(battle, history)])
        yield Text("hand-on", _("Hand it on"), "heading")
        # Naming the territory changes the code, so until then there is none to note down.
        if self._is_placed:
            try:
                yield Text("check-code", _code_line(moves.session.result()), icon="check-code")
            except Refusal as refusal:
                yield Text("no-result", say(refusal.reason))
        errand = Errand("copy", self._chat_file) if self._is_placed else None
        ways = [
            Button(
                "copy", _("Copy the chat text"), self._copy, key="c", icon="copy", errand=errand
            ),
            moves.print_button(_("Report to print")),
        ]
        yield Group("ways", ways, "tiles", 19)
        if moves.session.export_is_unsure:
            label = _("I have sent it")
            yield Button("sent", label, self._note_sent, key="s", kind="minor", icon="yes")
        if self._copied and self._copied[1] == len(history.steps):
            lines = [*map(Line, self._copied[0].splitlines())]
            yield Panels("chat", [Notes(None, lines)], columns=False)

    async def _has_place(self) -> bool:
        """The GM needs the territory's name to find it on the map."""
        battle = self._moves.battle
        if self._is_placed:
            return True
        question = Words(
            "place",
            Phrase("What is the territory called?"),
            help=Phrase("The GM needs it to find the place on the map. You may leave it empty."),
        )
        name = await self._app.ask(SingleQuestion(self._app, question))
        if name:
            setup = battle.state.setup
            named = {**setup, "territory": {**setup.get("territory", {}), "name": name}}
            await run_to_end(self._moves.change_setup(named))
        self._asked_for_place = name is not None
        return name is not None

    def _file_stem(self, result: Result) -> str:
        revision = f"-v{result.revision}" if result.revision > 1 else ""
        return result_stem(self._moves.battle.setup) + revision

    def _file(self) -> Parcel:
        result = self._moves.session.result()
        return Parcel(self._file_stem(result) + SUFFIX, result.to_json().encode())

    def _chat_file(self) -> Parcel:
        session = self._moves.session
        result = session.result()
        text = chat_message(session.battle, session.history, result)
        return Parcel(f"{self._file_stem(result)}-chat.txt", text.encode())

    async def _export(self) -> None:
        if not await self._has_place():
            return
        app, session = self._app, self._moves.session
        result = session.result()
        if receipt := await app.host.hand_over(app, self._file()):
            session.note_export(result, is_certain=receipt.is_certain)
            app.tell(f"{_code_line(result)} · {receipt.told}")

    async def _copy(self) -> None:
        if not await self._has_place():
            return
        app, session = self._app, self._moves.session
        result, parcel = session.result(), self._chat_file()
        text = parcel.content.decode()
        is_certain = await app.host.copy(app, text)
        session.note_export(result, is_certain=is_certain)
        self._copied = (text, len(result.log))
        if is_certain:
            copied = _("Copied. Paste it into your group's chat.")
            app.tell(f"{_code_line(result)} · {copied}")
            return
        saved = await app.host.hand_over(app, parcel)
        advice = _(
            "The text may not be on the clipboard. Try pasting it into your group's chat. "
            "If nothing comes, send it as a file."
        )
        app.complain(f"{advice} {saved.told if saved else ''}")

    def _note_sent(self) -> None:
        """Only the player knows that an unsure copy or download has arrived."""
        result = self._moves.session.result()
        self._moves.session.note_export(result)
        marked = _("The battle is marked as handed on.")
        self._app.tell(f"{_code_line(result)} · {marked}")
