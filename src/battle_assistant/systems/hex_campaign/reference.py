"""The rules look-up's entries for approaches, scenarios, scoring and shooting."""

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Article, Line
from battle_assistant.battle.rule_texts import article, entry_articles
from battle_assistant.battle.scoring import scoring_article
from battle_assistant.battle.stray_shots import stray_shots_article
from battle_assistant.systems.hex_campaign.pack import AFTERMATH, HexPack
from battle_assistant.systems.hex_campaign.preparation import attack_of, effect_of
from battle_assistant.systems.hex_campaign.setup import HexPlay
from battle_assistant.systems.hex_campaign.summary import doom_of
from battle_assistant.wording import Phrase


def applying(play: HexPlay) -> list[str]:
    dooms = {doom_of(play, side) for side in SIDES}
    keys = sorted(filter(None, dooms))
    if None in dooms:
        keys += [AFTERMATH, "blocked"]
    return [*keys, *(["fortified"] if play.pack.sites[play.setup.site].fortified else [])]


def articles(pack: HexPack, play: HexPlay | None) -> list[Article]:
    chapter, is_open = pack.topics["fortified"].chapter, play is not None
    attacks = [
        Line(
            effect_of(pack, one), one.name, "strong" if play and attack_of(play) is one else "plain"
        )
        for one in (*pack.approaches.values(), pack.siege)
    ]
    return [
        article(chapter, "approaches", Phrase("Approach and fielded points"), attacks, is_open),
        *entry_articles(chapter, pack.scenarios, [play.outcome("scenario")] if play else []),
        scoring_article(pack.scoring, chapter, applies=is_open),
        stray_shots_article(pack.stray_shots, chapter, applies=is_open),
    ]
