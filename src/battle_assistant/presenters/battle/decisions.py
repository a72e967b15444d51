"""Views of choices, forms, single values and notices, and the curtain before a hidden one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.divisions import DividingNotice, Division, picks_in
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.questions import (
    Briefing,
    Choice,
    Flag,
    Form,
    Notice,
    Option,
    Question,
    Words,
)
from battle_assistant.presenters.battle.asking import Asking
from battle_assistant.presenters.battle.dividing import DividingScreen
from battle_assistant.presenters.battle.fortress_plans import (
    Placing,
    fortress_among,
    names_sections,
    plan_of,
)
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.navigator import run_to_end
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import (
    Beside,
    Button,
    Group,
    Intent,
    Page,
    Panels,
    Part,
    Text,
    TextField,
)
from battle_assistant.presenters.patterns import main_button
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Refusal


def _arranged(
    asking: Asking[Any], controls: Sequence[Part], context: Sequence[Panel] | None = None
) -> list[Part]:
    """What was just rolled stands beside the question, so that it cannot push it out of sight."""
    question = asking.question
    asked: list[Part] = [Text("question", say(question.label), "question", side=question.side)]
    asked += [Text("help", say(question.help))] if question.help else []
    after = Panels("context", [*(asking.context if context is None else context), *asking.after])
    extras = [*asking.extras, *asking.mending]
    if not asking.before:
        return [*asked, *controls, after, *extras]
    main = Group("asked", [*asked, *controls])
    return [
        Beside("beside", Panels("before", asking.before, dice=asking.dice), main, after),
        *extras,
    ]


def choice_page(asking: Asking[Choice]) -> Page:
    """One tap answers."""
    choice, context = asking.question, asking.context
    options = option_tiles(
        "option", choice.options, asking.submit, [asking.draft], first=choice.fallback()
    )
    fortress = fortress_among(context)
    if not (fortress and names_sections(choice.options, fortress)):
        return Page("", body=_arranged(asking, [options], context))
    plan = plan_of(fortress, choice.options, asking.submit, _("Tap a section."), asking.draft)
    rest = [panel for panel in context if panel is not fortress]
    return Page("", body=_arranged(asking, [replace(options, text_only=True), plan], rest))


def flag_page(asking: Asking[Flag]) -> Page:
    flag = asking.question
    answers = [
        Option("yes", _("Yes"), locked=flag.locked, icon="yes"),
        Option("no", _("No"), icon="no"),
    ]
    usual = "yes" if flag.default else "no"
    options = option_tiles("option", answers, asking.submit, first=usual)
    return Page("", body=_arranged(asking, [options]))


class FormView:
    """A form's fields, or one value as a form of one field."""

    def __init__(self, asking: Asking[Question[Any]]) -> None:
        self._asking = asking
        question, draft = asking.question, asking.draft
        self._form = question if isinstance(question, Form) else None
        self._fields = self._form.fields if self._form else [question]
        given = (draft or {}) if self._form else {} if draft is None else {question.key: draft}
        self._values = {field.key: given.get(field.key, field.fallback()) for field in self._fields}
        self._placing = Placing.of(self._form, self._values) if self._form else None

    @property
    def _answer(self) -> Any:
        return self._values if self._form else self._values[self._asking.question.key]

    def page(self) -> Page:
        submit = partial(self._asking.submit, self._answer)
        fields = [
            one for one in self._fields if not (isinstance(one, Choice) and len(one.options) == 1)
        ]
        controls = [self._control(field, submit) for field in fields]
        if {field.side for field in fields} == set(SIDES):
            pairs = list(zip(fields, controls, strict=True))
            controls = [
                Group(side, [shown for field, shown in pairs if field.side == side])
                for side in SIDES
            ]
        # Each place is picked from a list where the fortress takes no taps.
        placing = self._placing
        is_drawn = placing is not None and placing.places == self._values
        entries: list[Part] = [
            Group("fields", controls, "tiles", 36, text_only=is_drawn),
            placing.plan(self._take)
            if placing and is_drawn
            else Panels("preview", self._preview(), is_large=True),
        ]
        label = _("Done, hide it") if self._asking.question.sealed_until else _("Go on")
        done = main_button(label, submit)
        if self._asking.point and not self._answer:
            done = main_button(_("Choose it on the map"), self._point, "campaign")
        return Page("", body=_arranged(self._asking, entries), bar=[*self._leave_blank(), done])

    async def _point(self) -> None:
        if self._asking.point and (place := await self._asking.point()) is not None:
            await run_to_end(self._asking.submit(place))

    def _leave_blank(self) -> list[Button]:
        question = self._asking.question
        if not (isinstance(question, Words) and question.by):
            return []
        label = say(question.blank or _("Name none"))
        return [Button("blank", label, partial(self._asking.submit, ""), key="x")]

    def _control(self, field: Question[Any], submit: Intent) -> Part:
        value, entered = self._values[field.key], partial(self._set, field.key)
        # A single value has its label and help above it already.
        shown = field if self._form else replace(field, label="", help=None)
        preset = None if self._form else self._asking.submit
        part = control(self._asking.app, shown, value, entered, submitted=submit, preset=preset)
        if isinstance(part, TextField) and not self._form:
            return replace(part, first=True, placeholder=_("Type it here"))
        return part

    def _preview(self) -> Sequence[Panel]:
        form = self._form
        try:
            return form.preview(form.read(self._values)) if form and form.preview else ()
        except Refusal as refusal:
            return [Notes(None, [Line(refusal.reason, tone="warning")])]

    def _set(self, key: str, value: object) -> None:
        self._take({**self._values, key: value})
        if self._form and self._placing:
            self._placing = Placing(self._form, self._values)

    def _take(self, values: dict[str, Any]) -> None:
        self._values = values
        self._asking.keep(self._answer)


class NoticeView:
    """One that divides army lists leads to the players' own picks, and answers with them."""

    def __init__(self, asking: Asking[Notice]) -> None:
        self.asking, notice = asking, asking.question
        self._dividing = notice if isinstance(notice, DividingNotice) else None
        self._divisions = self._dividing.divisions() if self._dividing else ()
        self._earlier = dict(self._dividing.earlier) if self._dividing else {}
        self._picks = picks_in(asking.draft)

    def page(self) -> Page:
        asking, notice = self.asking, self.asking.question
        context = (
            self._dividing.preview(self._earlier | self._picks)
            if self._dividing and self._picks
            else asking.context
        )
        lead = notes(None, [Line(notice.help)] if notice.help else [])
        shown = [*asking.before, *lead, *context]
        is_briefing = isinstance(notice, Briefing)
        is_large = len(shown) <= 2 and not is_briefing
        panels = Panels("notice", shown, is_large=is_large, dice=asking.dice)
        seen = partial(asking.submit, self._picks or True)
        done = main_button(
            _("Next step") if notice.series and asking.pass_series else notice.button, seen
        )
        if not (asking.before or context) and notice.help:
            alone = Text("notice", say(notice.help), "question", icon="shown")
            return Page("", body=[Group("alone", [alone], "centre")], bar=[*asking.extras, done])
        # Passing the whole series would lose the picks.
        skip = None if self._picks else asking.pass_series
        label = _("Already set up") if is_briefing else _("All is set up")
        at_once = [Button("all-set", label, skip, key="a")] if skip else []
        picking = [self._pick_button(at, one) for at, one in enumerate(self._divisions, start=1)]
        picks = [Group("picks", picking, "row")] if picking else []
        return Page(
            "", body=[*picks, panels, *asking.mending], bar=[*asking.extras, *at_once, done]
        )

    def _pick_button(self, number: int, division: Division) -> Button:
        label = say(Joined([division.player, _("Choose units")], ": "))
        intent = partial(self._pick, division)
        return Button(f"pick-{number}", label, intent, key=str(number), side=division.side)

    async def _pick(self, division: Division) -> None:
        app, now = self.asking.app, division.places(self._earlier | self._picks)
        if places := await app.ask(DividingScreen(app, division, now)):
            self._picks.pop(division.key, None)
            if places != division.places(self._earlier):
                self._picks |= division.picks(places)
            self.asking.keep(dict(self._picks))


def curtain_page(player: str, lift: Intent, before: Sequence[Part]) -> Page:
    """Stands before a hidden choice until the right player has the screen."""
    advice = _("Hand the screen over. The choice stays hidden until the reveal.")
    only = _("Only {player} may look now.", player=player)
    alone = Text("alone", only, "question", icon="hidden")
    is_here = Button("next", _("I am {player}", player=player), lift, key="i", kind="main")
    curtain = Group("curtain", [alone, Text("advice", advice)], "centre")
    return Page("", body=[*before, curtain], bar=[is_here], view="curtain")
