"""What the season's screens share: the frame, their place after a restart, and checked entries."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from battle_assistant.battle.model import Model
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.overruling import ask_reason
from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Part, Text
from battle_assistant.presenters.patterns import digit_key, empty_state
from battle_assistant.season.edits import allowing, changed_round, with_entry
from battle_assistant.season.findings import Finding, Spot
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse, RealmsReckoning
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# In letters.
CARD_WIDTH, TILE_WIDTH = 36, 28


def main_button(label: Wording, intent: Intent, icon: str = "") -> Button:
    return Button("next", say(label), intent, key="n", kind="main", icon=icon)


def entry(name: str, label: Wording, detail: Wording, intent: Intent, **more: Any) -> Button:
    """A line of a list."""
    return Button(name, say(label), intent, kind="option", detail=say(detail), **more)


def numbered(name: str, buttons: Sequence[Button], width: int = CARD_WIDTH) -> Group:
    """Tiles, of which the first have the digits as their keys."""
    keyed = [replace(one, key=digit_key(at) or one.key) for at, one in enumerate(buttons, start=1)]
    return Group(name, keyed, "tiles", width)


class SeasonScreen(Presenter[Any]):
    """`address` is what it was opened with, besides the campaign."""

    _by_kind: ClassVar[dict[str, Callable[..., "SeasonScreen"]]] = {}
    _kind: ClassVar[str] = ""

    def __init_subclass__(cls, kind: str = "") -> None:
        """A restart brings back only the screens that have a `kind`."""
        super().__init_subclass__()
        cls._kind = kind and f"season-{kind}"
        if kind:
            cls._by_kind[cls._kind] = cls

    def __init__(self, editing: Editing, *address: str | int | None) -> None:
        super().__init__(editing.app)
        self.editing, self._address = editing, address

    @property
    def chronicle(self) -> RealmsChronicle:
        return self.editing.chronicle

    @property
    def course(self) -> RealmsCourse:
        return self.editing.campaign.course

    @property
    def rules(self) -> RealmRules:
        return self.course.rules

    @property
    def address(self) -> Sequence[str | int | None]:
        return self._address

    @property
    def is_there(self) -> bool:
        """An undo may take away what the screen is about."""
        return True

    @property
    def has_secret(self) -> bool:
        return False

    @property
    def subtitle(self) -> Wording:
        return self.chronicle.name

    def content(self) -> Page:
        raise NotImplementedError

    def page(self) -> Page:
        if not self.is_there:
            return self._only_saying(_("What this page showed is no longer in the season."))
        return self._framed(self.content())

    def page_to_keep(self) -> Page | None:
        is_hidden = self.is_there and self.has_secret
        return self._only_saying(_("The orders are still secret.")) if is_hidden else None

    def _only_saying(self, sentence: str) -> Page:
        body = [empty_state("nothing", sentence, "hidden")]
        return self._framed(Page(say(self.chronicle.name), body=body, view="nothing"))

    def _framed(self, page: Page) -> Page:
        tools = [*page.tools, self.editing.undo_button(), self.back()]
        return replace(page, subtitle=page.subtitle or say(self.subtitle), tools=tools)

    def bookmark(self) -> Bookmark | None:
        return Bookmark(self._kind, json.dumps(self.address)) if self._kind else None

    def reopen(self, bookmark: Bookmark) -> None:
        # They open this package's screens in turn.
        from battle_assistant.presenters.desk.places import reopen_desk

        reopen_desk(self.editing, bookmark)
        with suppress(LookupError, TypeError, ValueError):
            screen = self._by_kind[bookmark.kind](self.editing, *json.loads(bookmark.text))
            if screen.is_there:
                self.app.open(screen)

    def opener(self, screen: Callable[..., Presenter[Any]], *address: object) -> Intent:
        return lambda: self.app.open(screen(self.editing, *address))


class RoundScreen(SeasonScreen):
    """About one round, open or closed."""

    def __init__(self, editing: Editing, number: int, *address: str | int | None) -> None:
        super().__init__(editing, number, *address)
        self.number = number

    @property
    def reckoning(self) -> RealmsReckoning:
        return self.course.round(self.number)

    @property
    def is_there(self) -> bool:
        return any(one.round == self.number for one in self.chronicle.rounds)

    @property
    def has_secret(self) -> bool:
        return self.reckoning.is_secret

    @property
    def subtitle(self) -> Wording:
        is_past = self.is_there and self.reckoning.is_closed
        correcting = Phrase("closed: you are correcting it") if is_past else self.chronicle.name
        return Joined([Phrase("Round {round}", round=self.number), correcting], " · ")

    def change_round(self, words: Wording, **fields: object) -> None:
        self.editing.change(changed_round(self.chronicle, self.number, **fields), words)

    def put(self, spot: Spot, value: Model | int | None, words: Wording) -> None:
        self.editing.change(with_entry(self.chronicle, spot, value), words)

    async def put_checked(
        self, spot: Spot, value: Model, words: Wording, start: RealmsChronicle | None = None
    ) -> bool:
        """An entry that breaks a rule is saved only with the GM's reason, which is asked once.

        `start` is the chronicle with further changes that belong to the same step.
        """
        wanted = with_entry(start or self.chronicle, spot, value)
        tried = work_out(wanted, self.rules).round(self.number)
        if faults := [one.fault for one in tried.findings_at(spot) if one.is_problem]:
            why = Joined((fault.message for fault in faults), " ")
            if not all(fault.can_allow for fault in faults):
                raise Refusal(why)
            known = {say(o.fault.message): o.allowed for o in self.reckoning.findings_at(spot)}
            reasons = [known.get(say(fault.message)) for fault in faults]
            if not (reason := reasons[0] if all(reasons) else await ask_reason(self.app, why)):
                return False
            wanted = allowing(wanted, spot, reason)
        self.editing.change(wanted, words)
        return True

    def remarks_on(self, name: str, findings: Sequence[Finding]) -> Iterator[Part]:
        """One entry's faults, with the way to overrule them or to take that back."""
        for at, one in enumerate(findings):
            yield Text(f"{name}-fault-{at}", say(one.fault.message), icon="warning")
        problems = [one for one in findings if one.is_problem]
        if problems and all(one.fault.can_allow for one in problems):
            allow = partial(self._allow, problems)
            yield Button(f"{name}-allow", _("Allow it anyway"), allow, icon="ruling")
        elif allowed := next((one for one in findings if one.allowed), None):
            yield entry(
                f"{name}-allowed",
                Phrase("The GM allows it: {reason}", reason=allowed.allowed),
                _("Tap to take that back."),
                partial(self._set_reason, allowed.spot, ""),
                icon="ruling",
            )

    async def _allow(self, problems: Sequence[Finding]) -> None:
        why = Joined((one.fault.message for one in problems), " ")
        if reason := await ask_reason(self.app, why):
            self._set_reason(problems[0].spot, reason)

    def _set_reason(self, spot: Spot, reason: str) -> None:
        self.editing.change(allowing(self.chronicle, spot, reason), Phrase("The GM's exception"))
