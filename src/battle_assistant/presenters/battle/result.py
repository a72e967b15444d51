"""The result, and the ways to hand it on."""

from collections.abc import Iterator

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Words
from battle_assistant.campaign.chat.codes import chat_message
from battle_assistant.campaign.result_essentials import check_code
from battle_assistant.campaign.results import SUFFIX, Result, result_stem
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.question_views import SingleQuestion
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
        # The text last copied, whether that is certain, and the number of steps that it tells of.
        self._copied: tuple[str, bool, int] | None = None

    def page(self) -> Page:
        bar = [
            Button("home", _("Home"), self._moves.go_home, key="h"),
            Button("export", _("Export for the GM"), self._export, key="n", kind="main"),
        ]
        body = list(self._body())
        is_unsure = any(part.id == "sent" for part in body)
        return Page("", body=body, bar=bar, view="result", spotlight="sent" if is_unsure else None)

    def _body(self) -> Iterator[Part]:
        moves, battle, history = self._moves, self._moves.battle, self._moves.session.history
        yield Text("winner", say(status_of(battle)), "banner")
        yield Panels("result", [*result_panels(battle), *moves.recap(), *remarks(battle, history)])
        yield Text("hand-on", _("Hand it on"), "heading")
        # Naming the territory changes the code, so until then there is none to note down.
        if battle.setup.territory.name or self._asked_for_place:
            try:
                yield Text("check-code", _code_line(moves.session.result()))
            except Refusal as refusal:
                yield Text("no-result", say(refusal.reason))
        ways = [
            Button("copy", _("Copy the chat text"), self._copy, key="c"),
            Button("sheet", _("Report to print"), moves.print_sheet, key="p"),
        ]
        yield Group("ways", ways, "tiles", 19)
        if self._copied and self._copied[2] == len(history.steps):
            text, is_certain, _steps = self._copied
            if not is_certain:
                yield Button("sent", _("I have sent it"), self._note_sent, key="s", kind="minor")
            yield Panels("chat", [Notes(None, [*map(Line, text.splitlines())])], columns=False)

    async def _has_place(self) -> bool:
        """The GM needs the territory's name to find it on the map."""
        battle = self._moves.battle
        if battle.setup.territory.name or self._asked_for_place:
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

    async def _export(self) -> None:
        if not await self._has_place():
            return
        app, session = self._app, self._moves.session
        result = session.result()
        name = self._file_stem(result) + SUFFIX
        if told := await app.host.hand_over(app, name, result.to_json().encode()):
            session.note_export(result)
            app.tell(f"{_code_line(result)} · {told}")

    async def _copy(self) -> None:
        if not await self._has_place():
            return
        app, session = self._app, self._moves.session
        result = session.result()
        text = chat_message(session.battle, session.history, result)
        is_certain = await app.host.copy(text)
        session.note_export(result, is_certain=is_certain)
        self._copied = (text, is_certain, len(result.log))
        if is_certain:
            copied = _("Copied. Paste it into your group's chat.")
            app.tell(f"{_code_line(result)} · {copied}")
            return
        saved = await app.host.hand_over(app, f"{self._file_stem(result)}-chat.txt", text.encode())
        advice = _(
            "The text may not be on the clipboard. Try pasting it into your group's chat. "
            "If nothing comes, send it as a file."
        )
        app.complain(f"{advice} {saved or ''}")

    def _note_sent(self) -> None:
        """Only the player knows that an unsure copy has arrived."""
        result = self._moves.session.result()
        self._moves.session.note_export(result)
        self._copied = self._copied and (self._copied[0], True, self._copied[2])
        marked = _("The battle is marked as handed on.")
        self._app.tell(f"{_code_line(result)} · {marked}")
