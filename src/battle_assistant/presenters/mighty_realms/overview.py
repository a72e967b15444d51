"""A season's first screen: where the round stands, and the one next step."""

from collections.abc import Iterator

from battle_assistant.presenters.desk.options import CampaignOptions
from battle_assistant.presenters.mighty_realms.preparing import preparation
from battle_assistant.presenters.mighty_realms.problems import problems_button
from battle_assistant.presenters.mighty_realms.realms import RealmList, RealmSheet
from battle_assistant.presenters.mighty_realms.rounds import RoundList, WholeRound
from battle_assistant.presenters.mighty_realms.screen import (
    TILE_WIDTH,
    SeasonScreen,
    entry,
    main_button,
    numbered,
)
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen, Standings
from battle_assistant.presenters.mighty_realms.territories import TerritoryList
from battle_assistant.presenters.mighty_realms.work import RoundWork, Work
from battle_assistant.presenters.navigator import Bookmark
from battle_assistant.presenters.parts import Button, Group, Page, Part, Strip, Text
from battle_assistant.season.edits import changed, with_next_round
from battle_assistant.systems.mighty_realms.season.founding import owners_without_realm
from battle_assistant.systems.mighty_realms.season.phases import PHASES, phase_of
from battle_assistant.systems.mighty_realms.season.sheets import ranking
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural


class SeasonOverview(SeasonScreen):
    def bookmark(self) -> Bookmark:
        return self.editing.bookmark()

    def content(self) -> Page:
        chronicle, current = self.chronicle, self.course.open_round
        head: list[Part] = []
        if not (chronicle.rounds and chronicle.realms):
            strip, work = preparation(self)
            head, title = [strip], _("Prepare the season")
        elif current:
            phase = phase_of(current)
            work = RoundWork(self, current).of(phase)
            title = say(Joined([self._round_name(current.number), PHASES[phase]], " · "))
            if current.number:
                head = [Strip("phases", [*map(say, PHASES.values())], list(PHASES).index(phase))]
        else:
            work, title = self._between_rounds(), self._round_name(chronicle.latest_round)
        # The next step mends these.
        is_half_entered = not chronicle.rounds and owners_without_realm(chronicle)
        body = [
            *(() if is_half_entered else problems_button(self)),
            Group("now", [*self._work(work)], "card"),
            Group("season", [*self._places()], "tiles", 16),
        ]
        bar = [*work.others, work.next_step]
        options = Button(
            "options", _("Settings"), self.opener(CampaignOptions), key="o", icon="settings"
        )
        return Page(
            title, tools=[options], head=head, body=body, bar=bar, view=work.next_step.label
        )

    def _round_name(self, number: int) -> str:
        if number and (last := self.chronicle.last_round):
            return _("Round {round} of {rounds}", round=number, rounds=last)
        return _("Round {round}", round=number)

    def _work(self, work: Work) -> Iterator[Part]:
        yield Text("headline", say(work.headline), "question")
        yield Text("advice", say(work.advice), "aside")
        if work.items:
            yield Group("work", [numbered("items", work.items, TILE_WIDTH)])

    def _places(self) -> Iterator[Button]:
        rounds = self.chronicle.rounds if self.chronicle.realms else ()
        if rounds:
            number = rounds[-1].round
            yield Button("standings", _("Ranking"), self.opener(Standings), key="t", icon="chart")
            yield Button(
                "bulletin",
                _("Bulletin"),
                self.opener(BulletinScreen, number),
                key="b",
                icon="briefing",
            )
            yield Button(
                "round", _("This round"), self.opener(WholeRound, number), key="d", icon="list"
            )
            yield Button("rounds", _("All rounds"), self.opener(RoundList), key="l", icon="rounds")
            yield Button("realms", _("Realms"), self.opener(RealmList), key="r", icon="capital")
        yield Button(
            "territories", _("Territories"), self.opener(TerritoryList), key="g", icon="campaign"
        )

    def _between_rounds(self) -> Work:
        world = self.course.world()
        ranks = ranking(self.rules, world)
        items = [
            entry(
                f"rank-{at}",
                f"{rank.place}. {rank.sheet.realm.player}",
                Plural(
                    "{count} victory point",
                    "{count} victory points",
                    rank.sheet.victory_points.total,
                ),
                self.opener(RealmSheet, rank.sheet.realm.player),
                icon="won" if rank.place == 1 else rank.sheet.realm.faction,
            )
            for at, rank in enumerate(ranks)
        ]
        begin = _("Begin round {round}", round=world.next_round)
        if not self.course.is_final(world):
            return Work(_("Ranking"), "", items, main_button(begin, self._go_on))
        winners = [rank.sheet.realm.player for rank in ranks if rank.place == 1]
        headline = Plural(
            "{players} wins the season",
            "{players} share the victory",
            len(winners),
            players=Joined(winners),
        )
        tell = main_button(_("Final ranking"), self.opener(BulletinScreen, world.round), "won")
        return Work(
            headline,
            "",
            items,
            tell,
            [Button("go-on", _("Play one more round"), self._go_on, key="w")],
        )

    def _go_on(self) -> None:
        chronicle, number = with_next_round(self.chronicle), self.course.world().next_round
        if chronicle.last_round:
            chronicle = changed(chronicle, last_round=max(chronicle.last_round, number))
        self.editing.change(chronicle, Phrase("Begin round {round}", round=number))
