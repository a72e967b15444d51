"""The group's figures and switches. Before the first round, this screen also begins it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Flag, Number, Question
from battle_assistant.presenters.desk.terms import since_when
from battle_assistant.presenters.fields import FIELD_WIDTH, control
from battle_assistant.presenters.heider.screen import HeiderScreen
from battle_assistant.presenters.parts import Group, Page, Part, Text
from battle_assistant.presenters.patterns import main_button
from battle_assistant.season.chronicle import MOST_ROUNDS
from battle_assistant.season.edits import changed, with_next_round
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase


class GroupSwitches(HeiderScreen, kind="heider-switches"):
    _first_round = 1

    def content(self) -> Page:
        why = _(
            "Played as written, the Horde earns 20 gold a round, owes 100 and starves in its own "
            "capital, and most capitals fall without a battle. These switches can ease that."
        )
        body: list[Part] = [
            Group("start", [*self._start()], "tiles", FIELD_WIDTH),
            Text("switches-heading", _("Rulings"), "heading"),
            Text("why", why, "aside"),
            Group("switches", [*self._switches()], "tiles", FIELD_WIDTH),
        ]
        if since := since_when(self.chronicle):
            body.append(Text("since", since, "aside"))
        onward = self.done_button()
        if not (self.chronicle.rounds or self.course.problems):
            begin = Phrase("Begin round {round}", round=self._first_round)
            onward = main_button(begin, partial(self._begin, begin))
        return Page(_("Gold and rulings"), body=body, bar=[onward])

    def _start(self) -> Iterator[Part]:
        advice = Phrase("For each player. The rules name no amount.")
        gold = Number("gold", Phrase("Starting gold"), step=10, presets=(0, 100, 250), help=advice)
        yield control(self.app, gold, self.chronicle.starting_gold, self._set_gold)
        if not self.chronicle.rounds:
            advice = Phrase("A later one, for a campaign under way.")
            first = Number("first", Phrase("First round"), 1, MOST_ROUNDS, help=advice)
            yield control(
                self.app, first, self._first_round, partial(setattr, self, "_first_round")
            )

    def _switches(self) -> Iterator[Part]:
        rules = self.rules
        shed = Phrase("Otherwise only the Alliance and the Legion do.")
        hold = Phrase("A city falls only after a won battle there, or a whole round's stay.")
        switches: list[tuple[Question[Any], object]] = [
            (
                Number(
                    "horde_upkeep", Phrase("The Horde's upkeep"), step=10, presets=(20, 50, 100)
                ),
                rules.upkeep("horde"),
            ),
            (
                Flag("all_shed_hunger", Phrase("All shed hunger when supplied"), help=shed),
                rules.all_shed_hunger,
            ),
            (Flag("cities_hold_out", Phrase("Cities hold out"), help=hold), rules.cities_hold_out),
        ]
        for field, value in switches:
            yield control(self.app, field, value, partial(self._set, field))

    async def _set_gold(self, gold: int) -> None:
        await self.editing.change(
            changed(self.chronicle, starting_gold=gold), Phrase("Starting gold")
        )

    async def _set(self, field: Question[Any], value: object) -> None:
        words = Joined([field.label, field.describe(value)], ": ")
        await self.editing.change_term(field.key, value, words)

    async def _begin(self, words: Phrase) -> None:
        if not self.chronicle.rounds:
            await self.editing.change(with_next_round(self.chronicle, self._first_round), words)
        self.close()
