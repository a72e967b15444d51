"""Short questions to the GM: a line of text, the reason for an exception, and who gets the loot."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Choice, Option, Words
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text, TextField
from battle_assistant.presenters.patterns import main_button
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.season.battles import BattleId, Loot
from battle_assistant.season.names import LONGEST_REASON
from battle_assistant.spelling import read_line
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

_USUAL_REASONS: Sequence[Wording] = (
    Phrase("House rule"),
    Phrase("Agreed by the players"),
    Phrase("The map says otherwise"),
    Phrase("To make up for a mistake"),
)


class Prompt(Presenter[None]):
    """Asks for a line of text, and stays open with it if `use` refuses that."""

    def __init__(self, app: Navigator, words: Words, use: Callable[[str], Awaitable[None]]) -> None:
        super().__init__(app)
        self._words, self._use, self._text = words, use, words.default

    def page(self) -> Page:
        words = self._words
        field = TextField(
            "text", self._text, self._take, longest=words.longest, submitted=self._save, first=True
        )
        body: list[Part] = [Text("help", say(words.help), "aside")] if words.help else []
        save = main_button(_("Save"), self._save)
        return Page(say(words.label), body=[*body, field], bar=[save], floats=True)

    def _take(self, text: str) -> None:
        self._text = text

    async def _save(self) -> None:
        await self._use(self._words.read(self._text))
        self.close()


class Overruling(Presenter[str]):
    """The GM overrules a check, and says why."""

    def __init__(self, app: Navigator, why_not: Wording) -> None:
        super().__init__(app)
        self._why_not, self._typed = why_not, ""

    def page(self) -> Page:
        usual = [
            Button(f"reason-{at}", say(one), partial(self.close, say(one)), key=str(at))
            for at, one in enumerate(_USUAL_REASONS, start=1)
        ]
        own = TextField(
            "reason",
            self._typed,
            self._type,
            label=_("Another reason"),
            longest=LONGEST_REASON,
            submitted=self._allow,
        )
        has_reason = bool(self._typed.strip())
        return Page(
            _("The rules forbid this"),
            tools=[self.back(_("Cancel"))],
            body=[
                Text("why-not", say(self._why_not), icon="warning"),
                Text("advice", _("To allow it anyway, tap your reason."), "label"),
                Group("usual", usual, "tiles", 25),
                own,
            ],
            bar=[Button("next", _("Allow it anyway"), self._allow, kind="main")] * has_reason,
            floats=True,
        )

    def _type(self, text: str) -> None:
        self._typed = text

    def _allow(self) -> None:
        if reason := read_line(self._typed, LONGEST_REASON):
            self.close(reason)


async def loot_for_new_winner(app: Navigator, battle: BattleId, loot: Loot) -> Loot | None:
    """Asks what becomes of a battle's loot when its winner changes. None if the GM goes back."""

    def option(key: str, label: Phrase) -> Option:
        paid = ((battle.player(side), ways[key].of(side)) for side in SIDES)
        told = (Phrase("{player} gets {amount} RP", player=p, amount=n) for p, n in paid if n)
        return Option(key, label, Joined(told) or None)

    if not any(map(loot.of, SIDES)):
        return loot
    ways = {
        "none": Loot(),
        "swapped": Loot(attacker=loot.defender, defender=loot.attacker),
        "kept": loot,
    }
    options = [
        option("none", Phrase("Nobody gets any")),
        option("swapped", Phrase("It changes sides")),
        option("kept", Phrase("It stays as it is")),
    ]
    choice = Choice("loot", Phrase("What becomes of the loot?"), options)
    return ways.get(await app.ask(ChoicePicker(app, choice)) or "")


def winner_options(battle: BattleId) -> list[Option]:
    wins = (Option(side, battle.who_won(side) or "", side=side) for side in SIDES)
    return [*wins, Option("draw", Phrase("Draw"))]
