"""A player drops out: the realm goes to a successor, or is given up."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Option, Words
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.mighty_realms.choosing import faction_choice
from battle_assistant.presenters.mighty_realms.screen import RoundScreen
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, main_button
from battle_assistant.season.findings import Spot
from battle_assistant.season.names import by_key
from battle_assistant.spelling import name_key, read_line
from battle_assistant.systems.mighty_realms.season.decisions import DropOut
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal

_WAYS = (
    Option(
        "successor",
        Phrase("A successor takes over"),
        Phrase("With all that the realm has"),
        icon="player",
    ),
    Option(
        "neutral",
        Phrase("Its territories become neutral"),
        Phrase("Others can take them"),
        icon="campaign",
    ),
    Option(
        "removed",
        Phrase("Its territories leave the game"),
        Phrase("They are gone from the map"),
        icon="delete",
    ),
)


class Leaving(RoundScreen):
    def __init__(self, editing: Editing, number: int, player: str) -> None:
        super().__init__(editing, number)
        self._player = player
        known, realm = self._entry, self.reckoning.before.realms.get(player)
        self._draft: dict[str, Any] = {
            "way": known and ("successor" if known.successor else known.territories),
            "successor": (known and known.successor) or "",
            "faction": (known and known.faction) or (realm and realm.faction),
        }

    @property
    def _entry(self) -> DropOut | None:
        return next((o for o in self.reckoning.entries.drop_outs if o.player == self._player), None)

    @property
    def _spot(self) -> Spot:
        """The spot of the player's drop-out, or else the place for a new one."""
        players = [one.player for one in self.reckoning.entries.drop_outs]
        return Spot(self.number, "drop_outs", position=[*players, self._player].index(self._player))

    def content(self) -> Page:
        draft = self._draft
        advice = _(
            "It takes effect when this round is closed. Battles without an outcome are not played."
        )
        body: list[Part] = [
            Text("advice", advice, "aside"),
            option_tiles("way", _WAYS, partial(draft.__setitem__, "way"), [draft["way"]]),
        ]
        if draft["way"] == "successor":
            body += self._successor()
        body += self.remarks_on("leaving", self.reckoning.findings_at(self._spot))
        bar = [main_button(_("Save"), self._save)]
        if self._entry:
            label = _("{player} stays", player=self._player)
            bar.insert(0, Button("remove", label, self._stay, key="x"))
        return Page(_("{player} drops out", player=self._player), body=body, bar=bar)

    def _successor(self) -> Iterator[Part]:
        draft, world = self._draft, self.reckoning.before
        name = partial(draft.__setitem__, "successor")
        fields = (Words("successor", Phrase("Successor")), faction_choice(self.rules))
        yield Group("fields", [self.field(draft, one) for one in fields], "tiles", CARD_WIDTH)
        # A player whose own realm has fallen may come back this way.
        fallen = [one for one in world.realms if world.is_out(one) and one != self._player]
        buttons = [
            Button(f"fallen-{at}", say(one), partial(name, one)) for at, one in enumerate(fallen)
        ]
        yield Group("fallen", buttons, "tiles")

    async def _save(self) -> None:
        draft, leaving = self._draft, {"player": self._player}
        if draft["way"] == "successor" and (typed := read_line(draft["successor"])):
            successor = by_key(self.reckoning.before.realms).get(name_key(typed), typed)
            leaving |= {"successor": successor, "faction": draft["faction"]}
        elif draft["way"] in ("neutral", "removed"):
            leaving["territories"] = draft["way"]
        else:
            raise Refusal(Phrase("Name a successor, or say what becomes of the territories."))
        words = Phrase("{player} drops out", player=self._player)
        if await self.put_checked(self._spot, DropOut.read(leaving), words):
            self.close()

    async def _stay(self) -> None:
        await self.put(self._spot, None, Phrase("{player} stays", player=self._player))
        self.close()
