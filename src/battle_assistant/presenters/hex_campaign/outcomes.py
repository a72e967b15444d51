"""A battle's outcome as the players type it: the winner, and the loser's die where it is needed."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from battle_assistant.battle.model import Side, opponent
from battle_assistant.battle.questions import Number
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.sides import as_side
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import Overruling, winner_options
from battle_assistant.presenters.desk.rolling import Rolling
from battle_assistant.presenters.hex_campaign.fighting import Fight
from battle_assistant.presenters.hex_campaign.screen import HexScreen
from battle_assistant.presenters.hex_campaign.telling import clash_parts
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import app_dice, main_button, remove_button
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.season.battles import BattleId
from battle_assistant.systems.hex_campaign.pack import AFTERMATH
from battle_assistant.systems.hex_campaign.season.chronicle import HexOutcome
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal, Wording


class OutcomeEditor(Rolling, HexScreen):
    def __init__(self, editing: Editing, battle: BattleId) -> None:
        super().__init__(editing)
        self._battle = battle
        self._shown: tuple[object, HexOutcome] = None, HexOutcome()

    @property
    def is_there(self) -> bool:
        return any(self._battle in one.fought for one in self.course.rounds)

    @property
    def _fight(self) -> Fight:
        return Fight(self.editing, self._battle)

    @property
    def _draft(self) -> HexOutcome:
        """The outcome as entered so far. It starts again when the campaign has changed."""
        if self._shown[0] is self.chronicle:
            return self._shown[1]
        fight = self._fight
        entered = self.chronicle.round(self._battle.round or 0).moves[fight.march.position].battle
        return entered if entered and fight.clash.is_settled_by(entered) else HexOutcome()

    def _keep(self, **keys: object) -> None:
        self._shown = self.chronicle, HexOutcome.read(keys)

    def _told(self) -> Wording | None:
        with suppress(Refusal):
            return self._fight.clash.told(self._draft) if self._draft.winner else None
        return None

    def content(self) -> Page:
        fight, told, loser = self._fight, self._told(), as_side(self._draft.winner)
        options = winner_options(self._battle)
        body: list[Part] = [
            Text("question", _("How did the battle end?"), "question"),
            option_tiles("winner", options, self._choose, [self._draft.winner], in_a_form=True),
        ]
        bar: list[Part] = [main_button(_("Save"), self._save, enabled=bool(told))]
        if told:
            body.append(Text("follows", say(told), "label"))
        elif loser:
            roll = self._roll(opponent(loser))
            by_app = app_dice(lambda: self._rolled(self.editing.campaign.throw(roll)))
            throw, pad = self.dice(roll, [], self._rolled, by_app)
            body, bar = [*body, Panels("throw", [throw], columns=False)], [pad]
        body.append(Group("more", [*self._more(fight, loser and opponent(loser))], "tiles", 25))
        body += clash_parts(fight.clash)
        return Page(say(self._battle.title), body=body, bar=bar, view=bar[0].id)

    def _more(self, fight: Fight, loser: Side | None) -> Iterator[Button]:
        if loser and not fight.clash.is_blocked(loser):
            label, agree = _("Other points for the loser"), partial(self._agree, loser)
            yield Button("agree", label, agree, key="g", icon="ruling")
        if fight.path:
            yield Button("fight", _("Open the battle"), fight.open, key="b", icon="battle")
        if fight.march.outcome:
            yield remove_button(_("Take out"), self._remove)

    def _choose(self, winner: str) -> None:
        """Takes the winner. Choosing the same one again asks for the die again."""
        self._keep(winner=winner)

    def _roll(self, loser: Side) -> Roll:
        clash, march = self._fight.clash, self._fight.march
        table, one = clash.pack.tables[AFTERMATH], clash.detachment(loser)
        key = f"{AFTERMATH}.{self._battle.round}.{march.place}.{one.side}.{one.number}"
        return Roll(key, table.name, table.rolled, table=table)

    def _rolled(self, faces: list[int]) -> None:
        self._keep(winner=self._draft.winner, aftermath=sum(faces))

    async def _agree(self, loser: Side) -> None:
        one, winner = self._fight.clash.detachment(loser), self._draft.winner
        label = Phrase("Points that {player} keeps", player=one.name)
        left = await self.app.ask(NumberPad(self.app, Number("left", label, high=one.points), None))
        why = Phrase("The rules say what the loser keeps.")
        if left is not None and (reason := await self.app.ask(Overruling(self.app, why))):
            self._keep(winner=winner, loser_points=left, remark=reason)

    async def _save(self) -> None:
        words = Phrase("Outcome: {battle}", battle=self._battle.title)
        await self.editing.record(self._battle, self._draft, words)
        self.close()

    async def _remove(self) -> None:
        await self.editing.record(self._battle, None, _("Take out"))
        self.close()
