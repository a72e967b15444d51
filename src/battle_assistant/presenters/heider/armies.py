"""Who plays: the list of armies, and the form for one."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Choice, Flag, Number, Question, options_of
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.fields import FIELD_WIDTH, control
from battle_assistant.presenters.heider.screen import HeiderScreen
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text, TextField
from battle_assistant.presenters.patterns import entry, main_button, numbered, remove_button
from battle_assistant.season.edits import changed, with_player_renamed
from battle_assistant.season.names import refuse_twins
from battle_assistant.spelling import read_line
from battle_assistant.systems.heider.season.books import FIGURES
from battle_assistant.systems.heider.season.chronicle import Entrant
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal


def army_buttons(screen: HeiderScreen) -> list[Button]:
    rules, buttons = screen.rules, []
    for at, one in enumerate(screen.chronicle.armies):
        joins = _("Joins in round {round}", round=one.joins) if one.joins else None
        people = one.people and rules.name("peoples", one.people)
        detail = Joined([rules.name("factions", one.faction), people, joins], " · ")
        edit = screen.opener(ArmyForm, one.player)
        buttons.append(
            entry(f"army-{at}", one.player, detail, edit, icon=one.people or one.faction)
        )
    return buttons


def add_button(screen: DeskScreen) -> Button:
    return screen.link("add", _("Add a player"), "a", "more", ArmyForm)


class ArmyList(HeiderScreen, kind="heider-armies"):
    def content(self) -> Page:
        body = [numbered("armies", army_buttons(self))]
        return Page(_("Players"), body=body, bar=[add_button(self), self.done_button()])


class ArmyForm(HeiderScreen):
    """The form for one army. It closes with its player's name, or with "" if he is removed."""

    def __init__(self, editing: Editing, player: str = "") -> None:
        super().__init__(editing, player)
        self._player, self._is_unfolded, self._added = player, False, 0
        self._draft: dict[str, Any] = dict(self._stored) if self._stored else self._blank()

    @property
    def _stored(self) -> Entrant | None:
        return next((one for one in self.chronicle.armies if one.player == self._player), None)

    def _blank(self) -> dict[str, Any]:
        """A new army's draft. A latecomer joins the first round that is not revealed yet."""
        current, number = self.course.open_round, self.chronicle.latest_round
        joins = (
            number if current and current.is_secret and not self.course.is_held_up else number + 1
        )
        is_late = self.chronicle.rounds and joins > self.chronicle.first_round
        return {"player": "", "faction": None, "people": None, "joins": joins if is_late else None}

    @property
    def is_there(self) -> bool:
        return not self._player or self._stored is not None

    def content(self) -> Page:
        put, name = partial(self._draft.__setitem__, "player"), self._draft["player"]
        typed = TextField(
            "player", name, put, label=_("Player"), longest=80, first=not self._player
        )
        body: list[Part] = [typed, Group("peoples", [*self._peoples()], "tiles", FIELD_WIDTH)]
        if self._is_unfolded:
            body.append(Group("figures", [*self._figures()], "tiles", FIELD_WIDTH))
        else:
            unfold = partial(setattr, self, "_is_unfolded", True)
            label = _("Another faction, or a campaign under way")
            body.append(Button("unfold", label, unfold, key="m", kind="minor", icon="more"))
        another = Button(
            "another", _("One more"), partial(self._save, goes_on=True), key="a", icon="more"
        )
        first = remove_button(_("Remove"), self._remove) if self._player else another
        bar = [first, main_button(_("Save"), partial(self._save, goes_on=False))]
        title = say(self._player) or _("Add a player")
        return Page(title, body=body, bar=bar, view=str(self._added))

    def _peoples(self) -> Iterator[Part]:
        pack = self.rules.pack
        for key, faction in pack.factions.items():
            buttons = [
                Button(
                    f"people-{key}-{one}",
                    say(pack.peoples[one].name),
                    partial(self._draft.update, faction=key, people=one),
                    chosen=one == self._draft["people"],
                )
                for one in faction.peoples
            ]
            label = Text(f"faction-{key}", say(faction.name), "label", icon=key)
            yield Group(f"of-{key}", [label, Group(f"peoples-{key}", buttons, "row")])

    def _figures(self) -> Iterator[Part]:
        """The fields for an army's figures. One that is not changed stays the usual figure."""
        rules, limits = self.rules, self.rules.pack.army
        no_army = Phrase("With 0, he has no army.")
        points, gold = rules.figures.starting_points, self.chronicle.starting_gold
        fields: list[Question[Any]] = [
            Choice("faction", Phrase("Faction"), options_of(rules.pack.factions)),
            Number("points", FIGURES["points"], 0, limits.most_points, points, 5, help=no_army),
            Number("gold", FIGURES["gold"], default=gold, step=10),
            Number("hunger", FIGURES["hunger"], high=limits.most_hunger),
            Number("supplies", FIGURES["supplies"]),
            Flag("won", Phrase("Has won a battle in the round before")),
        ]
        for one in fields:
            value = self._draft.get(one.key)
            usual = one.fallback() if value is None and one.key != "faction" else value
            yield control(self.app, one, usual, partial(self._draft.__setitem__, one.key))

    async def _save(self, *, goes_on: bool) -> None:
        chronicle, name = self.chronicle, read_line(self._draft["player"])
        if self._added and not (name or self._draft["faction"] or goes_on):
            return self.close()
        if not name:
            raise Refusal(Phrase("Please give the player's name."))
        if not self._draft["faction"]:
            raise Refusal(Phrase("Please choose a people."))
        new = Entrant.read({**self._draft, "player": name})
        if self._player:
            chronicle = with_player_renamed(chronicle, self._player, name)
            armies = [new if one.player == name else one for one in chronicle.armies]
        else:
            refuse_twins([*chronicle.player_names, name])
            armies = [*chronicle.armies, new]
        await self.editing.change(
            changed(chronicle, armies=armies), Phrase("{player}'s army", player=name)
        )
        if not goes_on:
            return self.close(name)
        self._draft, self._added = self._blank(), self._added + 1
        return self.app.tell(_("{player} is added.", player=name))

    async def _remove(self) -> None:
        question, player = _("Remove {player}?", player=self._player), self._player
        if await confirm(self.app, question, [_("You can undo that.")], _("Remove")):
            armies = [one for one in self.chronicle.armies if one.player != player]
            await self.editing.change(changed(self.chronicle, armies=armies), question)
            self.close("")
