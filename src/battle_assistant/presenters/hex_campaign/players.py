"""The two players, and what they agree on before the campaign."""

from collections.abc import Iterator
from typing import Any

from battle_assistant.battle.questions import Choice, Flag, Number, Option, Words, options_of
from battle_assistant.presenters.hex_campaign.map_files import USUAL_COLLECTION
from battle_assistant.presenters.hex_campaign.screen import HexScreen
from battle_assistant.presenters.parts import Group, Page, Part, Text
from battle_assistant.presenters.patterns import main_button
from battle_assistant.season.chronicle import MOST_ROUNDS
from battle_assistant.season.edits import changed, with_player_renamed, with_term
from battle_assistant.season.names import refuse_twins
from battle_assistant.spelling import read_line
from battle_assistant.systems.hex_campaign.pack import HexPack
from battle_assistant.systems.hex_campaign.season.chronicle import SWITCHES
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal


class HexPlayers(HexScreen, kind="hex-players"):
    @property
    def _draft(self) -> dict[str, Any]:
        """What has been entered so far. It starts again after an undo."""
        return self.remembered("draft", self.course, self._as_saved)

    def _as_saved(self) -> dict[str, Any]:
        chronicle, armies = self.chronicle, [key for key, _army in self.course.opening.armies]
        draft = {key: chronicle.terms().setup.get(key, False) for key in SWITCHES}
        draft |= {"points": chronicle.points, "starts_in": chronicle.starts_in}
        draft["edge"] = chronicle.players[0].edge if chronicle.players else "north"
        for side in range(2):
            one = chronicle.players[side] if side < len(chronicle.players) else None
            draft[f"player-{side}"] = one.player if one else ""
            draft[f"army-{side}"] = armies[side] if side < len(armies) else None
            draft[f"collection-{side}"] = one.collection if one else USUAL_COLLECTION
        return draft

    def content(self) -> Page:
        cards = [Group(f"side-{side}", [*self._player(side)], "card") for side in range(2)]
        body = [Group("sides", cards, "halves"), Group("terms", [*self._terms()], "card")]
        return Page(_("Players and points"), body=body, bar=[main_button(_("Save"), self._save)])

    def _player(self, side: int) -> Iterator[Part]:
        yield Text(f"order-{side}", _("Moves second") if side else _("Moves first"), "heading")
        armies, owned = options_of(self.costs.armies), Phrase("Points of models owned")
        for field in (
            Words(f"player-{side}", Phrase("Player's name")),
            Choice(f"army-{side}", Phrase("Army"), armies),
            Number(f"collection-{side}", owned, low=1, step=250),
        ):
            yield self.field(self._draft, field)

    def _terms(self) -> Iterator[Part]:
        draft, pack = self._draft, self.editing.battle_rules.pack
        assert isinstance(pack, HexPack)
        cap, quick = min(draft["collection-0"], draft["collection-1"]), pack.topics["quick-rule"]
        each = Phrase("A detachment may have {cap}: the smaller collection.", cap=cap)
        label = Phrase("Each player's campaign points")
        yield self.field(draft, Number("points", label, 1, step=500, help=each))
        edges = [Option("north", Phrase("north")), Option("south", Phrase("south"))]
        yield self.field(draft, Choice("edge", Phrase("The first player's edge"), edges))
        yield self.field(draft, Flag("quick_rule", quick.name, help=quick.text))
        yield self.field(draft, Flag("siege_rules", pack.siege.name, help=pack.siege.text))
        if not self.chronicle.rounds:
            label = Phrase("Start with round")
            why = Phrase(
                "A later one is for a campaign under way, whose detachments stand anywhere."
            )
            yield self.field(draft, Number("starts_in", label, 1, MOST_ROUNDS, help=why))

    async def _save(self) -> None:
        draft, chronicle = self._draft, self.chronicle
        names = [read_line(draft[f"player-{side}"]) for side in range(2)]
        if not all((*names, draft["army-0"], draft["army-1"])):
            raise Refusal(Phrase("Each player needs a name and an army."))
        refuse_twins(names)
        for old, new in zip(
            chronicle.player_names if chronicle.rounds else (), names, strict=False
        ):
            chronicle = chronicle if old == new else with_player_renamed(chronicle, old, new)
        saved = [*map(dict, chronicle.players), {}, {}]
        edges = ("north", "south")[:: 1 if draft["edge"] == "north" else -1]
        players = [
            {**saved[side], "player": name, "edge": edges[side]}
            | {key: draft[f"{key}-{side}"] for key in ("army", "collection")}
            for side, name in enumerate(names)
        ]
        terms = {key: draft[key] for key in ("points", "starts_in")}
        chronicle, old_setup = changed(chronicle, players=players, **terms), chronicle.terms().setup
        if switched := {k: draft[k] for k in SWITCHES if draft[k] != old_setup.get(k, False)}:
            chronicle = with_term(chronicle, "setup", old_setup | switched)
        await self.editing.change(chronicle, Phrase("Players and points"))
        self.close()
