"""The standings with their chart, and a round's bulletin."""

from collections.abc import Callable, Iterator
from functools import partial

from battle_assistant.presenters.desk.bulletins import DeskBulletin
from battle_assistant.presenters.mighty_realms.bulletins import (
    bulletin_of,
    ranking_of,
    shown_worlds,
    trend_of,
)
from battle_assistant.presenters.mighty_realms.realms import RealmSheet
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen, RoundScreen
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import numbered
from battle_assistant.systems.mighty_realms.season.sheets import Sheet, ranking
from battle_assistant.text.bulletin import Bulletin
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Wording

_CHARTS: list[tuple[Wording, Callable[[Sheet], int]]] = [
    (Phrase("Victory points"), lambda one: one.victory_points.total),
    (Phrase("Territories"), lambda one: len(one.territories)),
    (Phrase("Income"), lambda one: one.income.total),
    (Phrase("Army pool"), lambda one: one.army_pool.total),
]


class Standings(RealmsScreen, kind="standings"):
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


class BulletinScreen(DeskBulletin, RoundScreen, kind="bulletin"):
    @property
    def has_map(self) -> bool:
        return self.chronicle.drawn_map is not None

    def bulletin(self) -> Bulletin:
        return bulletin_of(self.course, self.number)
