"""A season's first screen: where the round stands, and the one next step."""

from collections.abc import Iterable, Iterator

from battle_assistant.presenters.desk.hub import Hub, Work
from battle_assistant.presenters.desk.rounds import RoundList
from battle_assistant.presenters.desk.screen import entry, main_button
from battle_assistant.presenters.mighty_realms.preparing import preparation
from battle_assistant.presenters.mighty_realms.realms import RealmList, RealmSheet
from battle_assistant.presenters.mighty_realms.rounds import WholeRound
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen, Standings
from battle_assistant.presenters.mighty_realms.territories import TerritoryList
from battle_assistant.presenters.mighty_realms.work import RoundWork
from battle_assistant.presenters.parts import Button, Part, Strip
from battle_assistant.season.edits import with_next_round
from battle_assistant.systems.mighty_realms.season.founding import owners_without_realm
from battle_assistant.systems.mighty_realms.season.phases import PHASES, phase_of
from battle_assistant.systems.mighty_realms.season.sheets import ranking
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Wording


class SeasonOverview(Hub, SeasonScreen):
    def stage(self) -> tuple[Wording, Strip | None, Work]:
        chronicle, current = self.chronicle, self.course.open_round
        if not (chronicle.rounds and chronicle.realms):
            return _("Prepare the season"), *preparation(self)
        if not current:
            return self.round_name(chronicle.latest_round), None, self._between_rounds()
        phase = phase_of(current)
        title = Joined([self.round_name(current.number), PHASES[phase]], " · ")
        strip = Strip("phases", [*map(say, PHASES.values())], list(PHASES).index(phase))
        return title, strip if current.number else None, RoundWork(self, current).of(phase)

    def notices(self) -> Iterable[Part]:
        # The next step mends these.
        is_half_entered = not self.chronicle.rounds and owners_without_realm(self.chronicle)
        return () if is_half_entered else super().notices()

    def places(self) -> Iterator[Button]:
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
        ranks = ranking(self.course, world)
        items = [
            entry(
                f"rank-{at}",
                f"{place}. {one.realm.player}",
                Plural(
                    "{count} victory point",
                    "{count} victory points",
                    one.victory_points.total,
                ),
                self.opener(RealmSheet, one.realm.player),
                icon="won" if place == 1 else one.realm.faction,
            )
            for at, (place, one) in enumerate(ranks)
        ]
        begin = Phrase("Begin round {round}", round=world.next_round)
        chronicle = self.chronicle

        async def go_on() -> None:
            # From the season that this page shows, as a key may come twice before it is redrawn.
            await self.editing.change(with_next_round(chronicle), begin)

        if not self.course.is_over_after(world.round):
            return Work(_("Ranking"), "", items, main_button(begin, go_on))
        winners = [one.realm.player for place, one in ranks if place == 1]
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
            [Button("go-on", _("Play one more round"), go_on, key="w")],
        )
