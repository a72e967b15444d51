"""What a campaign's screens share: the frame, their place after a restart, and checked entries."""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, TypeVar, cast

from battle_assistant.battle.model import Model
from battle_assistant.battle.questions import Question
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import Overruling
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Intent, Page, Part, Text
from battle_assistant.presenters.patterns import empty_state, entry, main_button
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import allowing, changed_round, with_entry
from battle_assistant.season.findings import Finding, Spot
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.text.language import _, language, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

_T = TypeVar("_T")


class DeskScreen(Presenter[Any]):
    """A screen of an open campaign. `address` is what else it was opened with."""

    _by_kind: ClassVar[dict[str, Callable[..., "DeskScreen"]]] = {}
    _kind: ClassVar[str] = ""

    def __init_subclass__(cls, kind: str = "") -> None:
        """A restart brings back only the screens that have a `kind`."""
        super().__init_subclass__()
        cls._kind = kind and f"desk-{kind}"
        if kind:
            assert cls._kind not in cls._by_kind, "two screens of one kind"
            cls._by_kind[cls._kind] = cls

    def __init__(self, editing: Editing, *address: str | int | None) -> None:
        super().__init__(editing.app)
        self.editing, self.address = editing, address
        self._remembered: dict[str, tuple[object, Any]] = {}

    @property
    def chronicle(self) -> AnyChronicle:
        return self.editing.campaign.chronicle

    @property
    def course(self) -> AnyCourse:
        return self.editing.campaign.course

    @property
    def is_there(self) -> bool:
        """Whether what the screen is about still exists. An undo may take it away."""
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
        try:
            if self.is_there:
                return self.framed(self.content())
        except Refusal as refusal:
            return self._only_saying(say(refusal.reason), "warning")
        return self._only_saying(_("What this page showed is no longer in the campaign."))

    def page_to_keep(self) -> Page | None:
        with suppress(Refusal):
            if self.is_there and self.has_secret:
                return self._only_saying(_("The orders are still secret."))
        return None

    def _only_saying(self, sentence: str, icon: str = "hidden") -> Page:
        body = [empty_state("nothing", sentence, icon)]
        return self.framed(Page(say(self.chronicle.name), body=body, view="nothing"))

    def framed(self, page: Page) -> Page:
        tools = [*page.tools, self.editing.undo_button(), self.back()]
        return replace(page, subtitle=page.subtitle or say(self.subtitle), tools=tools)

    def bookmark(self) -> Bookmark | None:
        return Bookmark(self._kind, json.dumps(self.address)) if self._kind else None

    def reopen(self, bookmark: Bookmark) -> None:
        with suppress(LookupError, TypeError, ValueError):
            screen = self._by_kind[bookmark.kind](self.editing, *json.loads(bookmark.text))
            if screen.is_there:
                self.app.open(screen)

    def remembered(self, name: str, basis: object, make: Callable[[], _T]) -> _T:
        """What `make` gives. It is made anew only when its `basis` or the language has changed."""
        key, kept = (basis, language()), self._remembered.get(name)
        if not (kept and kept[0] == key):
            kept = self._remembered[name] = key, make()
        return cast(_T, kept[1])

    def opener(self, screen: Callable[..., Presenter[Any]], *address: object) -> Intent:
        return lambda: self.app.open(screen(self.editing, *address))

    def link(self, name: str, label: str, key: str, icon: str, *screen: Any) -> Button:
        """A button that leads to a screen, which is given as to `opener`."""
        return Button(name, label, self.opener(*screen), key=key, icon=icon)

    def field(self, draft: dict[str, Any], field: Question[Any], *, spread: bool = False) -> Part:
        """The control for the value that a form's draft has under the field's key."""
        take = partial(draft.__setitem__, field.key)
        return control(self.app, field, draft[field.key], take, spread=spread)


class DeskRoundScreen(DeskScreen):
    """A screen about one round, open or closed."""

    def __init__(self, editing: Editing, number: int, *address: str | int | None) -> None:
        super().__init__(editing, number, *address)
        self.number = number

    @property
    def reckoning(self) -> AnyReckoning:
        reckoning: AnyReckoning = self.course.round(self.number)
        return reckoning

    @property
    def is_there(self) -> bool:
        return any(one.number == self.number for one in self.course.rounds)

    @property
    def has_secret(self) -> bool:
        return self.reckoning.is_secret

    @property
    def subtitle(self) -> Wording:
        # Not from the course, which faulty house tables keep from being worked out.
        is_past = any(
            one.round == self.number and self.chronicle.is_closed(one.round)
            for one in self.chronicle.rounds
        )
        correcting = Phrase("being corrected") if is_past else self.chronicle.name
        return Joined([Phrase("Round {round}", round=self.number), correcting], " · ")

    async def change_round(self, words: Wording, **fields: object) -> None:
        await self.editing.change(changed_round(self.chronicle, self.number, **fields), words)

    async def put(self, spot: Spot, value: Model | int | None, words: Wording) -> None:
        await self.editing.change(with_entry(self.chronicle, spot, value), words)

    async def put_checked(
        self, spot: Spot, value: Model, words: Wording, start: AnyChronicle | None = None
    ) -> bool:
        """Saves an entry. One that breaks a rule needs the GM's reason, which is asked once.

        `start` is the chronicle with further changes that belong to the same step.
        """
        wanted = with_entry(start or self.chronicle, spot, value)
        tried = self.editing.campaign.course_of(wanted).round(self.number)
        if faults := [
            one.fault
            for one in tried.findings_at(spot)
            if one.is_problem and not one.fault.is_question
            if not (self.editing.player and one.fault.awaits_others)
        ]:
            why = Joined((fault.message for fault in faults), " ")
            if self.editing.player or not all(fault.can_allow for fault in faults):
                raise Refusal(why)
            known = {say(o.fault.message): o.allowed for o in self.reckoning.findings_at(spot)}
            reasons = [known.get(say(fault.message)) for fault in faults]
            reason = reasons[0] if all(reasons) else await self.app.ask(Overruling(self.app, why))
            if not reason:
                return False
            wanted = allowing(wanted, spot, reason)
        await self.editing.change(wanted, words)
        return True

    def remarks_on(self, name: str, findings: Sequence[Finding]) -> Iterator[Part]:
        """One entry's faults, with the way to overrule them or to take that back."""
        for at, one in enumerate(findings):
            yield Text(f"{name}-fault-{at}", say(one.fault.message), icon="warning")
        if self.editing.player:
            return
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
        if reason := await self.app.ask(Overruling(self.app, why)):
            await self._set_reason(problems[0].spot, reason)

    async def _set_reason(self, spot: Spot, reason: str) -> None:
        await self.editing.change(
            allowing(self.chronicle, spot, reason), Phrase("The GM's exception")
        )


class DeskNamedScreen(DeskRoundScreen):
    """A screen about what a round files under the name of one player or territory."""

    def __init__(self, editing: Editing, number: int, name: str) -> None:
        super().__init__(editing, number, name)
        self.name = name

    def names(self) -> Collection[str]:
        """All names that have such a screen in this round."""
        raise NotImplementedError

    @property
    def is_there(self) -> bool:
        return super().is_there and self.name in self.names()

    def on_to(self, waiting: Collection[str]) -> Button:
        """Leads to the same screen for the next player who is waiting, or else out."""
        if final := self.editing.final_button():
            return final
        names = [*self.names()]
        if not (later := [one for one in names[names.index(self.name) + 1 :] if one in waiting]):
            return self.done_button()
        following = type(self)(self.editing, self.number, later[0])
        label = _("On to {player}", player=later[0])
        return main_button(label, partial(self.app.switch_to, following))
