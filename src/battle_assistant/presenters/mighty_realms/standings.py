"""The standings with their chart, and a round's bulletin."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.posters import poster, share_button
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.handing import copy_button, file_button
from battle_assistant.presenters.mighty_realms.bulletins import (
    bulletin_of,
    ranking_of,
    shown_worlds,
    trend_of,
)
from battle_assistant.presenters.mighty_realms.realms import RealmSheet
from battle_assistant.presenters.mighty_realms.screen import RoundScreen, SeasonScreen
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import numbered
from battle_assistant.systems.mighty_realms.season.sheets import Sheet, ranking
from battle_assistant.text.bulletin import Passage, bulletin_page, chat_text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Wording

_CHARTS: list[tuple[Wording, Callable[[Sheet], int]]] = [
    (Phrase("Victory points"), lambda one: one.victory_points.total),
    (Phrase("Territories"), lambda one: len(one.territories)),
    (Phrase("Income"), lambda one: one.income.total),
    (Phrase("Army pool"), lambda one: one.army_pool.total),
]


def passage_cards(passages: Iterable[Passage]) -> Panels:
    return Panels("passages", [Notes(one.title, [*map(Line, one.lines)]) for one in passages])


class Standings(SeasonScreen, kind="standings"):
    _figure = 0

    def content(self) -> Page:
        return Page(_("Ranking"), body=[*self._body()], bar=[self.done_button()])

    def _body(self) -> Iterator[Part]:
        course, world = self.course, shown_worlds(self.course)[-1]
        yield ranking_of(course, world)
        if trend := trend_of(course, world, *_CHARTS[self._figure]):
            buttons = []
            for at, (name, _of) in enumerate(_CHARTS):
                show, chosen = partial(self._show, at), at == self._figure
                buttons.append(
                    Button(f"figure-{at}", say(name), show, key="abcd"[at], chosen=chosen)
                )
            yield from (Group("figures", buttons, "tiles", 16), trend)
        else:
            yield Text("no-chart", _("The chart begins once a round has been fought."), "aside")
        players = (one.realm.player for _place, one in ranking(course, world))
        sheets = [
            Button(f"realm-{at}", say(one), self.opener(RealmSheet, one))
            for at, one in enumerate(players)
        ]
        yield Text("sheets-title", _("Each realm's figures, item by item"), "heading")
        yield numbered("sheets", sheets, 16)

    def _show(self, figure: int) -> None:
        self._figure = figure


class BulletinScreen(RoundScreen, kind="bulletin"):
    has_secret = False

    @property
    def subtitle(self) -> Wording:
        return self.chronicle.name

    def content(self) -> Page:
        bulletin = bulletin_of(self.course, self.number)
        body: list[Part] = [Text("remark", bulletin.remark, "label")] if bulletin.remark else []
        body += [passage_cards(bulletin.passages), bulletin.ranking]
        body += [bulletin.trend] if bulletin.trend else []
        copy = copy_button(
            self.app, _("Copy the chat text"), bulletin.title, partial(chat_text, bulletin)
        )
        name = f"{file_stem(bulletin.title)}.html"

        def page() -> Parcel:
            drawn = poster(self, self.number) if self.chronicle.drawn_map else None
            whole = bulletin_page(replace(bulletin, poster=drawn))
            return Parcel(name, whole.encode(errors="replace"))

        share = file_button(self.app, "share", _("As a page"), page, key="s")
        bar = [share, replace(copy, kind="main")]
        if self.chronicle.drawn_map:
            bar.insert(0, share_button(self, self.number, _("Share the map"), key="m"))
        return Page(_("Bulletin of round {round}", round=self.number), body=body, bar=bar)
