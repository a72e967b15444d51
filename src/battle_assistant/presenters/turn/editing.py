"""A player's entries. They go through the GM's own editors and checks, but overrule nothing."""

from battle_assistant.exchange.chat.sealed_codes import sealed_code
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.navigator import Bookmark, Navigator
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.patterns import main_button
from battle_assistant.presenters.turn.sending import SendAnswer
from battle_assistant.session.open_turn import OpenTurn
from battle_assistant.session.stamping import letter_for
from battle_assistant.text.language import _


class TurnEditing(Editing):
    """A player's `Editing`: it allows no exception, and ends by sealing his answer."""

    def __init__(self, app: Navigator, turn: OpenTurn) -> None:
        super().__init__(app, turn.campaign)
        self.turn, self.player = turn, turn.player

    def bookmark(self) -> Bookmark:
        return Bookmark("turn", self.campaign.path.name)

    def final_button(self) -> Button:
        return main_button(_("Send it sealed"), self._seal, "locked")

    async def _seal(self) -> None:
        """Seals and sends the answer. The same entries keep their code, so the GM sees a copy."""
        turn, app = self.turn, self.app
        answer, code = turn.answer_to_send(), turn.code
        if not code:
            letter = letter_for(app.preferences, turn.message, turn.player, answer)
            code = sealed_code(letter.heading, await app.host.seal(turn.message.key, letter))
            turn.note_sealed(code)
        if await app.ask(SendAnswer(app, turn, code)):
            for screen in self.open_screens()[1:2]:
                app.close(screen)
