"""The players of a campaign with pairings by hand."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.presenters.desk.adding_players import LONGEST_NAME, AddingPlayers
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text, TextField
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.presenters.setup.page_fields import PageFields
from battle_assistant.season.by_hand.chronicle import Entrant, PairedChronicle
from battle_assistant.season.by_hand.edits import (
    last_round_of,
    with_force,
    with_player_retired,
    without_player,
)
from battle_assistant.season.edits import with_player_renamed
from battle_assistant.session.gm_drafts import GmPlayerDraft
from battle_assistant.spelling import read_line
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural


class PlayerList(AddingPlayers, kind="players"):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._rules = editing.battle_rules

    def content(self) -> Page:
        return self.page_with(_("Players"), self._players(), starts_typing=True)

    def with_player(self, name: str) -> PairedChronicle:
        return with_force(self.editing.chronicle, name, {})

    def _players(self) -> Iterator[Part]:
        if players := self.editing.chronicle.players:
            count = Plural("{count} player", "{count} players", len(players))
            yield Text("count", say(count), "heading")
            yield Text(
                "advice", _("Tap a player to say more, or to rename or retire them."), "aside"
            )
            yield Group(
                "players", [self._entry(*one) for one in enumerate(players, 1)], "tiles", 30
            )

    def _entry(self, number: int, entrant: Entrant) -> Button:
        draft, gone = GmPlayerDraft(self._rules, entrant.force), entrant.retired_from
        fields = draft.fields(draft.steps[0])[:1]
        known = [one.describe(value) for one in fields if (value := draft.value(one))]
        retired = None if gone is None else _("retired from round {round}", round=gone)
        detail, edit = Joined([*known, retired], " · "), self.opener(PlayerEditor, entrant)
        return entry(f"player-{number}", entrant.name, detail, edit, icon="player")


class PlayerEditor(Presenter[None]):
    def __init__(self, editing: Editing, entrant: Entrant) -> None:
        super().__init__(editing.app)
        self._editing, self._entrant, self._name = editing, entrant, entrant.name
        self._draft = GmPlayerDraft(editing.battle_rules, entrant.force)
        self._fields = PageFields(self.app, self._draft)

    def page(self) -> Page:
        (page,), label = self._draft.steps, _("Player's name")
        advice = _(
            "This holds for all their battles from this round on. They add what you leave open."
        )
        body: list[Part] = [
            TextField("name", self._name, self._named, label=label, longest=LONGEST_NAME),
            Text("advice", advice, "aside"),
            self._fields.tiles(page),
        ]
        return Page(
            say(self._entrant.name),
            subtitle=say(self._editing.chronicle.name),
            tools=[self.back(_("Cancel"))],
            body=body,
            bar=[self._leaving(), main_button(_("Save"), self._save)],
        )

    def _leaving(self) -> Button:
        if self._entrant.retired_from is not None:
            return Button("retire", _("Bring back"), partial(self._retire, None), key="x")
        chronicle = self._editing.chronicle
        if (last := last_round_of(chronicle, self._entrant.name)) is None:
            return Button("retire", _("Remove"), self._remove, key="x", icon="delete", removes=True)
        first = max(last + 1, chronicle.latest_round)
        label = _("Retire from round {round}", round=first)
        return Button("retire", label, partial(self._retire, first), key="x")

    def _named(self, name: str) -> None:
        self._name = name

    async def _finish(self, chronicle: PairedChronicle, words: Phrase) -> None:
        await self._editing.change_if_playable(chronicle, words)
        self.close()

    async def _save(self) -> None:
        old = self._entrant.name
        chronicle = with_force(self._editing.chronicle, old, self._draft.entry())
        words = Phrase("{player} changed", player=old)
        if (new := read_line(self._name)) != old:
            chronicle = with_player_renamed(chronicle, old, new)
            words = Phrase("{old} renamed to {new}", old=old, new=new)
        await self._finish(chronicle, words)

    async def _retire(self, first: int | None) -> None:
        name = self._entrant.name
        words = Phrase("{player} retired", player=name)
        if first is None:
            words = Phrase("{player} brought back", player=name)
        await self._finish(with_player_retired(self._editing.chronicle, name, first), words)

    async def _remove(self) -> None:
        name = self._entrant.name
        words = Phrase("{player} removed", player=name)
        await self._finish(without_player(self._editing.chronicle, name), words)
