"""The result, and the ways to hand it on."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Words
from battle_assistant.battle.sides import as_side
from battle_assistant.exchange.chat.codes import chat_code, chat_message
from battle_assistant.exchange.result_essentials import check_code
from battle_assistant.exchange.results import SUFFIX, Result, result_stem
from battle_assistant.presenters.across_the_table import qr_button
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.handing import hand_over_uncopied, sent_button
from battle_assistant.presenters.navigator import run_to_end
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text, TextField
from battle_assistant.session.cards import verdict_of
from battle_assistant.text.battle_text import remarks, status_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Refusal


def _code_line(result: Result) -> str:
    return _("Check code: {code}", code=check_code(result))


class ResultView:
    """It lasts as long as the battle's screen, and shows the battle as it stands."""

    def __init__(self, moves: Moves) -> None:
        self._moves, self._app = moves, moves.app
        # What has been typed for a territory without a name.
        self._place = ""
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
            errand=self._errand("hand-over", self._file),
        )
        bar = [Button("home", _("Home"), self._moves.go_home, key="h", icon="home"), export]
        if self._moves.session.export_is_unsure:
            # Far from the export, whose second tap must not claim that it has arrived.
            bar.insert(0, sent_button(self._note_sent))
        return Page("", body=list(self._body()), bar=bar, view="result")

    def _body(self) -> Iterator[Part]:
        moves, battle, history = self._moves, self._moves.battle, self._moves.session.history
        winner, icon = as_side((battle.summary or {}).get("winner")), verdict_of(battle) or ""
        yield Text("winner", say(status_of(battle)), "banner", icon=icon, side=winner)
        if battle.rules.system.is_fought_for_a_place and not battle.setup.territory.name:
            yield self._place_question()
        outcome = battle.rules.system.result(battle.preparation).without_verdict()
        yield Panels("result", [*outcome, *moves.recap(), *remarks(battle, history)])
        yield Text("hand-on", _("Hand it on"), "heading")
        try:
            yield Text("check-code", _code_line(moves.session.result()), icon="check-code")
        except Refusal as refusal:
            yield Text("no-result", say(refusal.reason))
        errand = self._errand("copy", self._chat_file)
        copy = Button(
            "copy", _("Copy the chat text"), self._copy, key="c", icon="copy", errand=errand
        )
        qr = qr_button(self._app, say(status_of(battle)), self._code, self._note_sent)
        ways = [
            copy,
            replace(qr, intent=partial(self._show, qr)),
            moves.print_button(_("Report to print")),
        ]
        yield Group("ways", ways, "tiles", 19)
        if self._copied and self._copied[1] == len(history.steps):
            lines = [*map(Line, self._copied[0].splitlines())]
            yield Panels("chat", [Notes(None, lines)], columns=False)

    def _place_question(self) -> Group:
        label, longest = _("What is the territory called?"), Words.longest
        name = TextField(
            "field-place-text",
            self._place,
            self._type,
            label=label,
            longest=longest,
            submitted=self._name_place,
        )
        why = _("The GM needs it to find the place on the map. It changes the check code.")
        take = Button("name-place", _("Apply"), self._name_place, kind="minor")
        asked: list[Part] = [
            Group("place-line", [name, take], "line"),
            Text("place-why", why, "aside"),
        ]
        return Group("place", asked, "due")

    def _type(self, text: str) -> None:
        self._place = text

    async def _name_place(self) -> None:
        name, self._place = self._place.strip(), ""
        if name:
            setup = self._moves.battle.state.setup
            named = {**setup, "territory": {**setup.get("territory", {}), "name": name}}
            await run_to_end(self._moves.change_setup(named))

    def _file_stem(self, result: Result) -> str:
        revision = f"-v{result.revision}" if result.revision > 1 else ""
        return result_stem(self._moves.battle.setup) + revision

    def _errand(
        self, kind: Literal["hand-over", "copy"], pack: Callable[[Result], Parcel]
    ) -> Errand | None:
        """None while a typed name is still to be applied, as that changes the result."""
        if self._place.strip():
            return None
        return Errand(kind, lambda: pack(self._moves.session.result()))

    def _file(self, result: Result) -> Parcel:
        return Parcel(self._file_stem(result) + SUFFIX, result.to_json().encode())

    def _chat_file(self, result: Result) -> Parcel:
        session = self._moves.session
        text = chat_message(session.battle, session.history, result)
        return Parcel(f"{self._file_stem(result)}-chat.txt", text.encode())

    def _code(self) -> tuple[str, Parcel]:
        result = self._moves.session.result()
        return chat_code(result, self._moves.battle), self._file(result)

    async def _show(self, qr: Button) -> None:
        await self._name_place()
        await run_to_end(qr.intent())

    async def _export(self) -> None:
        await self._name_place()
        app, session = self._app, self._moves.session
        result = session.result()
        if receipt := await app.host.hand_over(app, self._file(result)):
            session.note_export(result, is_certain=receipt.is_certain)
            app.tell(f"{_code_line(result)} · {receipt.told}")

    async def _copy(self) -> None:
        await self._name_place()
        app, session = self._app, self._moves.session
        result = session.result()
        parcel = self._chat_file(result)
        text = parcel.content.decode()
        is_certain = await app.host.copy(app, text)
        session.note_export(result, is_certain=is_certain)
        self._copied = (text, len(result.log))
        if is_certain:
            copied = _("Copied. Paste it into your group's chat.")
            app.tell(f"{_code_line(result)} · {copied}")
        else:
            await hand_over_uncopied(app, parcel)

    def _note_sent(self) -> None:
        """Only the player knows that an unsure copy or download has arrived."""
        result = self._moves.session.result()
        self._moves.session.note_export(result)
        marked = _("The battle is marked as handed on.")
        self._app.tell(f"{_code_line(result)} · {marked}")
