"""What the players are told of a round. Secret orders, and all that follows from them, stay out."""

from battle_assistant.presenters.desk.bulletins import DeskBulletin, passage
from battle_assistant.presenters.desk.map_files import moment_name
from battle_assistant.presenters.heider.screen import RoundScreen
from battle_assistant.systems.heider.season.books import FIGURES, Topic
from battle_assistant.systems.heider.season.reckoning import HeiderReckoning
from battle_assistant.systems.heider.season.standing import army_words, holdings_of, verdict
from battle_assistant.systems.heider.season.turns import news_on
from battle_assistant.text.bulletin import Bulletin, Passage
from battle_assistant.text.language import _, say
from battle_assistant.text.table import Table
from battle_assistant.wording import Joined, Phrase, Wording

TOPICS: dict[Topic, Wording] = {
    "supply": Phrase("Supply"),
    "order": Phrase("Execution"),
    "battle": Phrase("Battles"),
    "aftermath": Phrase("Aftermath"),
}


def passages_of(reckoning: HeiderReckoning) -> list[Passage]:
    return [one for key, title in TOPICS.items() for one in passage(title, news_on(reckoning, key))]


class BulletinScreen(DeskBulletin, RoundScreen, kind="heider-bulletin"):
    def bulletin(self) -> Bulletin:
        reckoning, rules, number = self.reckoning, self.rules, self.number
        world = reckoning.shown
        armies = world.armies.values()
        table = Table(
            "ranking",
            moment_name(self.course, number),
            [_("Player"), *map(say, FIGURES.values())],
            [
                [say(Joined([one.player, one.at], " · ")), *(getattr(one, key) for key in FIGURES)]
                for one in armies
            ],
            [say(Joined([one.player, army_words(one)], ": ")) for one in armies],
        )
        holdings = [
            Passage(say(rules.name("factions", one)), [say(holdings_of(rules, world, one))])
            for one in world.factions
        ]
        awaited = [] if reckoning.is_secret else [one.title for one in reckoning.awaited]
        return Bulletin(
            say(Joined([self.chronicle.name, Phrase("Round {round}", round=number)], " · ")),
            say(verdict(rules, world)) if world.is_over and reckoning.is_closed else "",
            [*passages_of(reckoning), *passage(Phrase("Still to be fought"), awaited)],
            table,
            None,
            holdings,
        )
