"""A campaign's first screen: where the round stands, and the one next step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from battle_assistant.frozen import frozen
from battle_assistant.presenters.desk.codes import codes_buttons
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.options import CampaignOptions
from battle_assistant.presenters.desk.problems import problems_button
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.navigator import Bookmark
from battle_assistant.presenters.parts import Button, Group, Page, Part, Strip, Text
from battle_assistant.presenters.patterns import TILE_WIDTH, main_button, numbered
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.edits import changed_round, with_next_round
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Plural, Wording


@frozen
class Work:
    """What the GM has to do now. `items` are its players or battles, `others` further steps.

    `parts` come before the items, and `below` after them.
    """

    headline: Wording
    advice: Wording
    items: Sequence[Button]
    next_step: Button
    others: Sequence[Button] = ()
    parts: Sequence[Part] = ()
    below: Sequence[Part] = ()


def results_missing(count: int) -> Wording:
    return Plural("{count} result is missing", "{count} results are missing", count)


def awaiting(editing: Editing, reckoning: AnyReckoning) -> tuple[Wording, bool]:
    """What a round's battles wait for, and whether the players have the round as it is now."""
    if editing.has_changed_since_sent(reckoning.number):
        return _("The round has changed since it went out"), False
    count = len(reckoning.awaited)
    is_out = editing.was_sent(reckoning.number) or count < len(reckoning.battles)
    return results_missing(count), is_out


def with_round_closed(screen: DeskScreen, chronicle: AnyChronicle) -> AnyChronicle:
    """Closes the latest round, and begins the next unless the campaign is over."""
    closed = changed_round(chronicle, chronicle.latest_round, closed=True, secret=False)
    is_over = screen.editing.campaign.course_of(closed).is_over_after(closed.latest_round)
    return closed if is_over else with_next_round(closed)


async def close_round(
    screen: DeskScreen, chronicle: AnyChronicle, doubts: Sequence[Wording]
) -> bool:
    """Closes the latest round, after a question if there are doubts. False if the GM says no.

    `chronicle` is the one that the page shows, as a key may come twice before it is redrawn.
    """
    words = _("Close round {round}", round=chronicle.latest_round)
    if doubts and not await confirm(screen.app, words, doubts, words):
        return False
    await screen.editing.change(with_round_closed(screen, chronicle), words)
    return True


class Hub(DeskScreen):
    """A campaign's first screen. Each kind of campaign gives its work and further screens."""

    def stage(self) -> tuple[Wording, Strip | None, Work]:
        """The page's title, the round's phases, and the work."""
        raise NotImplementedError

    def places(self) -> Iterable[Button]:
        raise NotImplementedError

    def notices(self) -> Iterable[Part]:
        return [*problems_button(self), *codes_buttons(self)]

    def arranged(self, now: Sequence[Part], places: Part) -> Sequence[Part]:
        """The page's body. A campaign with a map puts that first."""
        return [*now, places]

    def bookmark(self) -> Bookmark:
        return self.editing.bookmark()

    def begin_button(self) -> Button:
        """Begins the next round, or the first."""
        chronicle = self.chronicle
        begin = Phrase("Begin round {round}", round=chronicle.latest_round + 1)

        async def go_on() -> None:
            # From the campaign that this page shows, as a key may come twice before it is redrawn.
            await self.editing.change(with_next_round(chronicle), begin)

        return main_button(begin, go_on)

    def one_more_button(self) -> Button:
        """Goes on after what was to be the last round."""
        label = _("Play one more round")
        return replace(self.begin_button(), id="go-on", label=label, key="w", kind="plain")

    def round_name(self, number: int) -> str:
        if number and (last := self.chronicle.last_round):
            return _("Round {round} of {rounds}", round=number, rounds=last)
        return _("Round {round}", round=number)

    def content(self) -> Page:
        title, strip, work = self.stage()
        now = [*self.notices(), Group("now", [*_card(work)], "card")]
        return Page(
            say(title),
            head=[strip] if strip else [],
            body=self.arranged(now, Group("places", [*self.places()], "tiles", 16)),
            bar=[*work.others, work.next_step],
            view=work.next_step.label,
        )

    def framed(self, page: Page) -> Page:
        """Adds the settings, also around a fault, as faulty house tables are mended there."""
        options = self.link("options", _("Settings"), "o", "settings", CampaignOptions)
        return super().framed(replace(page, tools=[options]))


def _card(work: Work) -> Iterator[Part]:
    yield Text("headline", say(work.headline), "question")
    yield Text("advice", say(work.advice), "aside")
    yield from work.parts
    if work.items:
        yield Group("work", [numbered("items", work.items, TILE_WIDTH)])
    yield from work.below
