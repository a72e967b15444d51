"""The rules look-up's entries for limits, scoring and shooting."""

from battle_assistant.battle.panels import Article, Notes
from battle_assistant.battle.scoring import scoring_article
from battle_assistant.battle.stray_shots import stray_shots_article
from battle_assistant.systems.tournament.limits import item_lines, list_lines
from battle_assistant.systems.tournament.pack import TournamentPack
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.wording import Phrase


def applying(play: TournamentPlay) -> list[str]:
    game = play.pack.topics["break-point"].chapter
    return [key for key, topic in play.pack.topics.items() if topic.chapter == game]


def articles(pack: TournamentPack, play: TournamentPlay | None) -> list[Article]:
    lists, game = pack.topics["list-rules"].chapter, pack.topics["break-point"].chapter
    return [
        Article(lists, Phrase("Points limits"), [Notes(None, list_lines(pack))], key="limits"),
        Article(lists, Phrase("Magic items"), [Notes(None, item_lines(pack))], key="items"),
        scoring_article(pack.scoring, game, applies=play is not None),
        stray_shots_article(pack.stray_shots, game, applies=play is not None),
    ]
