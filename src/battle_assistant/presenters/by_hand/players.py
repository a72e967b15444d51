"""The players of a campaign without a season."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text, TextField
from battle_assistant.presenters.setup.page_fields import PageFields
from battle_assistant.season.by_hand import last_round_of, with_force, without_player
from battle_assistant.season.chronicle import Chronicle, Member
from battle_assistant.season.edits import with_player_renamed, with_player_retired
from battle_assistant.session.campaign_sources import playable_chronicle
from battle_assistant.session.gm_drafts import GmPlayerDraft
from battle_assistant.spelling import name_key, quoted, read_line
from battle_assistant.systems.mighty_realms.season.prices import rules_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Refusal

_LONGEST_NAME = 80


class PlayerList(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._rules, self._name = rules_of(editing.chronicle), ""

    def bookmark(self) -> Bookmark:
        return Bookmark("desk-players")

    def page(self) -> Page:
        has_name = bool(self._name.strip())
        main = self.done_button(self._done)
        add = Button("add", _("Add the player"), self._add, key="a", enabled=has_name, icon="more")
        # A field keeps what is being typed for as long as the view lasts.
        return self.framed(
            _("Players"),
            list(self._body()),
            [add, main],
            view=str(len(self.editing.chronicle.players)),
        )

    def _body(self) -> Iterator[Part]:
        yield TextField(
            "name",
            self._name,
            self._named,
            label=_("A new player's name"),
            longest=_LONGEST_NAME,
            submitted=self._add,
            first=True,
        )
        if players := self.editing.chronicle.players:
            count = Plural("{count} player", "{count} players", len(players))
            yield Text("count", say(count), "heading")
            yield Text(
                "advice", _("Tap a player to say more, or to rename or retire them."), "aside"
            )
            yield Group(
                "players", [self._entry(*one) for one in enumerate(players, 1)], "tiles", 30
            )

    def _entry(self, number: int, member: Member) -> Button:
        draft, gone = GmPlayerDraft(self._rules, member.force), member.retired_from
        fields = draft.fields(draft.steps[0])[:1]
        known = [one.describe(value) for one in fields if (value := draft.value(one))]
        retired = None if gone is None else _("retired from round {round}", round=gone)
        return Button(
            f"player-{number}",
            say(member.name),
            partial(self._edit, member),
            kind="option",
            detail=say(Joined([*known, retired], " · ")),
            icon="player",
        )

    def _named(self, name: str) -> None:
        self._name = name

    def _edit(self, member: Member) -> None:
        self.app.open(PlayerEditor(self.editing, member))

    def _add(self) -> None:
        chronicle = self.editing.chronicle
        if not (name := read_line(self._name)):
            raise Refusal(Phrase("This must not be empty."))
        if any(name_key(name) == name_key(one.name) for one in chronicle.players):
            raise Refusal(Phrase("{name} is listed twice.", name=quoted(name)))
        self.editing.change(with_force(chronicle, name, {}), Phrase("{player} added", player=name))
        self._name = ""

    def _done(self) -> None:
        if self._name.strip():
            self._add()
        self.close()


class PlayerEditor(Presenter[None]):
    def __init__(self, editing: Editing, member: Member) -> None:
        super().__init__(editing.app)
        self._editing, self._member, self._name = editing, member, member.name
        self._draft = GmPlayerDraft(rules_of(editing.chronicle), member.force)
        self._fields = PageFields(self.app, self._draft)

    def page(self) -> Page:
        (page,), label = self._draft.steps, _("Player's name")
        advice = _(
            "This holds for all their battles from this round on. They add what you leave open."
        )
        body: list[Part] = [
            TextField("name", self._name, self._named, label=label, longest=_LONGEST_NAME),
            Text("advice", advice, "aside"),
            self._fields.tiles(page),
        ]
        return Page(
            say(self._member.name),
            subtitle=say(self._editing.chronicle.name),
            tools=[self.back(_("Cancel"))],
            body=body,
            bar=[self._leaving(), Button("next", _("Save"), self._save, key="n", kind="main")],
        )

    def _leaving(self) -> Button:
        if self._member.retired_from is not None:
            return Button("retire", _("Bring back"), partial(self._retire, None), key="x")
        chronicle = self._editing.chronicle
        if (last := last_round_of(chronicle, self._member.name)) is None:
            return Button("retire", _("Remove"), self._remove, key="x", icon="delete")
        first = max(last + 1, chronicle.latest_round)
        label = _("Retire from round {round}", round=first)
        return Button("retire", label, partial(self._retire, first), key="x")

    def _named(self, name: str) -> None:
        self._name = name

    def _finish(self, chronicle: Chronicle, words: Phrase) -> None:
        self._editing.change(playable_chronicle(chronicle), words)
        self.close()

    def _save(self) -> None:
        old = self._member.name
        chronicle = with_force(self._editing.chronicle, old, self._draft.entry())
        words = Phrase("{player} changed", player=old)
        if (new := read_line(self._name)) != old:
            chronicle = with_player_renamed(chronicle, old, new)
            words = Phrase("{old} renamed to {new}", old=old, new=new)
        self._finish(chronicle, words)

    def _retire(self, first: int | None) -> None:
        name = self._member.name
        words = Phrase("{player} retired", player=name)
        if first is None:
            words = Phrase("{player} brought back", player=name)
        self._finish(with_player_retired(self._editing.chronicle, name, first), words)

    def _remove(self) -> None:
        name = self._member.name
        words = Phrase("{player} removed", player=name)
        self._finish(without_player(self._editing.chronicle, name), words)
