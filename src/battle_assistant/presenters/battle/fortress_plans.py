"""Questions that a tap on the fortress answers: one section, or a place for each piece."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from battle_assistant.battle.panels import Fortress, Panel
from battle_assistant.battle.questions import Choice, Form, Option
from battle_assistant.presenters.parts import Button, Plan
from battle_assistant.text.language import _, say
from battle_assistant.wording import Refusal


def fortress_among(panels: Sequence[Panel]) -> Fortress | None:
    return next((panel for panel in panels if isinstance(panel, Fortress)), None)


def names_sections(options: Sequence[Option], fortress: Fortress) -> bool:
    return not {one.id for one in options}.isdisjoint(one.id for one in fortress.sections)


def plan_of(
    fortress: Fortress,
    options: Sequence[Option],
    then: Callable[[str], object],
    hint: str,
    chosen: str | None = None,
    pieces: Sequence[Button] = (),
) -> Plan:
    """Options that are no section become buttons below the drawing."""
    buttons = {
        option.id: Button(
            f"section-{option.id}",
            say(option.label),
            partial(then, option.id),
            detail=say(option.detail or ""),
            chosen=option.id == chosen,
        )
        for option in options
        if not option.locked
    }
    drawn = {one.id: buttons.pop(one.id) for one in fortress.sections if one.id in buttons}
    return Plan("plan", fortress, drawn, hint, pieces, list(buttons.values()))


class Placing:
    """One piece is in hand, and a tap on a section puts it there."""

    def __init__(self, form: Form, places: Mapping[str, Any]) -> None:
        self.form = form
        choices = (one for one in form.fields if isinstance(one, Choice))
        self._pieces = {one.key: one for one in choices if len(one.options) > 1}
        self.places = form.fallback()
        self.in_hand = next(iter(self._pieces), "")
        for key, place in places.items():
            if key in self._pieces:
                with suppress(Refusal):
                    self._put(key, place)

    @classmethod
    def of(cls, form: Form, places: Mapping[str, Any]) -> "Placing | None":
        """None for a form about anything else."""
        fields = form.fields
        if not (form.preview and fields and all(isinstance(one, Choice) for one in fields)):
            return None
        fortress = None
        with suppress(Refusal):
            fortress = fortress_among(form.preview(form.read({})))
        return cls(form, places) if fortress else None

    def plan(self, changed: Callable[[dict[str, Any]], object]) -> Plan:
        fortress = fortress_among(self.form.preview(self.places)) if self.form.preview else None
        assert fortress, "`of` has seen it"
        if not (piece := self._pieces.get(self.in_hand)):
            return Plan("plan", fortress)
        pieces = [
            Button(
                f"piece-{key}",
                say(one.label),
                partial(self._take, key),
                value=say(one.describe(self.places[key])),
                chosen=key == self.in_hand,
            )
            for key, one in self._pieces.items()
        ]
        hint = _("{piece}: tap its place.", piece=piece.label)
        put = partial(self._put_down, changed)
        shown = pieces if len(pieces) > 1 else ()
        return plan_of(fortress, piece.options, put, hint, self.places[piece.key], shown)

    def take_up_new(self, earlier: Collection[str]) -> None:
        self.in_hand = next((key for key in self._pieces if key not in earlier), self.in_hand)

    def _take(self, key: str) -> None:
        self.in_hand = key

    def _put_down(self, changed: Callable[[dict[str, Any]], object], place: str) -> object:
        self._put(self.in_hand, place)
        keys = list(self._pieces)
        self.in_hand = keys[(keys.index(self.in_hand) + 1) % len(keys)]
        return changed(self.places)

    def _put(self, key: str, place: str) -> None:
        """Whatever is in the way makes room: it swaps places, or takes the first free one."""
        moved = {**self.places, key: place}
        tries = [moved]
        for other in (one for one in self._pieces if self.places[one] == place and one != key):
            elsewhere = [self.places[key], *(option.id for option in self._pieces[other].options)]
            tries += [{**moved, other: free} for free in elsewhere]
        for places in tries:
            with suppress(Refusal):
                self.places = self.form.read(places)
                return
        self.form.read(moved)
