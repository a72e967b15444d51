"""The rules look-up's entries for limits, scoring and shooting."""

from battle_assistant.battle.panels import Article
from battle_assistant.battle.rule_texts import article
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
        article(lists, "limits", Phrase("Points limits"), list_lines(pack)),
        article(lists, "items", Phrase("Magic items"), item_lines(pack)),
        scoring_article(pack.scoring, game, applies=play is not None),
        stray_shots_article(pack.stray_shots, game, applies=play is not None),
    ]
