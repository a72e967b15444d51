"""The sealed codes that do not count: why not, and the GM's word on each."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.exchange.answering import PROBLEMS, subject_of, with_entered
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.desk.taking_codes import (
    fates_in,
    questionable,
    turns_in,
    with_answers,
)
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, empty_state, entry, under_heading
from battle_assistant.season.chronicle import AnyChronicle, SealedAnswer
from battle_assistant.season.edits import with_round
from battle_assistant.season.fates import HOLDING, Fate, alike, with_accepted
from battle_assistant.season.results import with_verdicts
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Wording

_MOST_SHOWN = 30
_GM_DECIDES = ("late", "rival", "overruled")


def codes_buttons(screen: DeskScreen) -> Iterator[Button]:
    """The first screen's notices of codes that do not count, or not yet."""
    course = screen.course
    if found := [*questionable(course)]:
        label = Plural("{count} code does not count", "{count} codes do not count", len(found))
        players = Joined(dict.fromkeys(one.player for _number, one, _fate in found if one.player))
        show = screen.opener(Codes)
        yield entry("codes", label, players, show, key="x", icon="warning", needs_attention=True)
    is_due = any("is-due" in one.values() for one in fates_in(course).values())
    if is_due and (entered := with_answers(course)) is not course.chronicle:
        take = partial(screen.editing.change, entered, Phrase("Codes taken in"))
        detail = _("They have come, but do not count yet.")
        yield entry("take-in", _("Take the codes in"), detail, take, needs_attention=True)


class Codes(DeskScreen, kind="codes"):
    def content(self) -> Page:
        found = [*questionable(self.course)]
        cards = [self._card(f"code-{at}", *one) for at, one in enumerate(found[:_MOST_SHOWN])]
        body: list[Part] = [Group("codes", cards, "tiles", CARD_WIDTH)]
        if not found:
            body = [empty_state("fits", _("There is no code to decide on."), "yes")]
        body += under_heading(_("Those set aside"), "aside", [*self._set_aside()][-_MOST_SHOWN:])
        bar = [self.done_button()]
        if len(found) > 1:
            every = partial(self._take_out, [one[:2] for one in found])
            bar.insert(0, Button("all-out", _("Set all aside"), every, key="a", icon="delete"))
        return Page(_("Codes that do not count"), body=body, bar=bar)

    def _title(self, number: int, answer: SealedAnswer) -> Wording:
        is_its_round = answer.phase and answer.fault != "no-round"
        when = Phrase("Round {round}", round=number) if is_its_round else None
        return Joined([subject_of(turns_in(self.course), answer), when], " · ")

    def _card(self, name: str, number: int, answer: SealedAnswer, fate: Fate) -> Group:
        out = partial(self._take_out, [(number, answer)])
        ways = [Button(f"{name}-out", _("Set aside"), out, icon="delete", removes=True)]
        parts: list[Part] = [
            Text(f"{name}-title", say(self._title(number, answer)), "heading", icon="warning"),
            Text(f"{name}-why", say(PROBLEMS[fate])),
        ]
        if fate in _GM_DECIDES:
            accept = partial(self._accept, number, answer)
            ways.append(
                Button(f"{name}-accept", _("Let it count"), accept, icon="yes", removes=True)
            )
            holding = (o for o, its in fates_in(self.course)[number].items() if its in HOLDING)
            other = next(
                (o for o in holding if o in alike(self.chronicle.round(number), answer)), None
            )
            codes = _("Its check code is {code}.", code=answer.check_code)
            instead = _("So far, {code} counts.", code=other.check_code) if other else None
            parts.append(Text(f"{name}-code", say(Joined([codes, instead], " ")), "aside"))
        return Group(name, [*parts, Group(f"{name}-ways", ways, "row")], "card")

    def _set_aside(self) -> Iterator[Button]:
        for entries in self.chronicle.rounds:
            for one in (o for o in entries.answers if o.check_code in entries.taken_out):
                if not one.fault:
                    back = partial(self._bring_back, entries.round, one)
                    title, detail = self._title(entries.round, one), _("Tap to take that back.")
                    told = Joined([one.check_code, detail], " · ")
                    yield entry(
                        f"back-{one.check_code}", title, told, back, icon="restore", removes=True
                    )

    async def _change(self, chronicle: AnyChronicle, words: Wording) -> None:
        await self.editing.change(with_answers(self.editing.campaign.course_of(chronicle)), words)

    async def _take_out(self, answers: Sequence[tuple[int, SealedAnswer]]) -> None:
        """Sets codes aside with the earlier ones from their device, which would come up next."""
        chronicle, found = self.chronicle, fates_in(self.course)
        for number, answer in answers:
            entries = chronicle.round(number)
            own = (one for one in alike(entries, answer) if one.device == answer.device)
            spare = (one for one in (answer, *own) if found[number][one] not in HOLDING)
            codes = dict.fromkeys(one.check_code for one in spare)
            chronicle = with_round(chronicle, with_verdicts(entries, take_out=codes))
        await self._change(chronicle, Phrase("Code set aside"))

    async def _bring_back(self, number: int, answer: SealedAnswer) -> None:
        entries = with_verdicts(self.chronicle.round(number), forget=[answer.check_code])
        await self._change(with_round(self.chronicle, entries), Phrase("Code brought back"))

    async def _accept(self, number: int, answer: SealedAnswer) -> None:
        turns, entries = turns_in(self.course), self.chronicle.round(number)
        # What cannot be entered is refused now, and not at the reveal.
        with_entered(turns, self.chronicle, entries, answer)
        entries = with_accepted(entries, answer)
        if self.course.round(number).is_secret:
            entries = turns.with_answer(entries, answer.phase, answer.player or "", None)
        await self._change(with_round(self.chronicle, entries), Phrase("Code accepted"))
