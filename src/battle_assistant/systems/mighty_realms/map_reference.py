"""The look-up's articles on the campaign map of Mighty Realms, with the usual figures."""

from collections.abc import Iterator, Mapping
from typing import Any

from battle_assistant.battle.campaign_articles import campaign_article, written_articles
from battle_assistant.battle.model import Text
from battle_assistant.battle.panels import Article, Line
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.wording import Joined, Phrase, Wording

_NEEDS = {
    "water": Phrase("needs a river or the sea"),
    "no-river": Phrase("not on a river"),
    "fully-wooded": Phrase("only if it is all forest"),
}


def map_articles(
    pack: RealmsPack, prices: Mapping[str, Any], texts: Mapping[str, Any]
) -> list[Article]:
    gaps: dict[str, Wording] = {
        f"{group}_{key}": figure
        for group in ("start", "limits", "victory_points", "expedition")
        for key, figure in prices[group].items()
    }
    gaps |= {"most_points": pack.army.most_points, "holdings": _scoring(prices, pack)}
    return [*written_articles(texts, gaps), *_lists(prices, pack)]


def _scoring(prices: Mapping[str, Any], pack: RealmsPack) -> Joined:
    """The holdings that score campaign victory points."""
    return Joined(
        Joined([getattr(pack, part)[key].name, f"+{holding['victory_points']}"], " ")
        for part in ("territories", "upgrades")
        for key, holding in prices[part].items()
        if "victory_points" in holding and key in getattr(pack, part)
    )


def _yields(holding: Mapping[str, Any]) -> Joined:
    kinds = {
        "income": Phrase("{income} RP a round", **holding),
        "army_pool": Phrase("army pool +{army_pool}", **holding),
        "army_limit": Phrase("army limit +{army_limit}", **holding),
        "victory_points": Phrase("{victory_points} campaign victory points", **holding),
    }
    return Joined(words for kind, words in kinds.items() if kind in holding)


def _lists(prices: Mapping[str, Any], pack: RealmsPack) -> Iterator[Article]:
    def line(name: Wording, holding: Mapping[str, Any]) -> Line:
        cost: Wording | None = None
        if becomes := pack.territories.get(holding.get("becomes", "")):
            cost = Phrase("becomes {type} for {price} RP", type=becomes.name, **holding)
        elif "price" in holding:
            cost = Phrase("costs {price} RP", **holding)
        parts = [_yields(holding) or None, cost, _NEEDS.get(holding.get("needs", ""))]
        return Line(Joined(parts, " · "), name)

    for part, name in (
        ("territories", Phrase("What territories yield and cost")),
        ("upgrades", Phrase("What upgrades cost and yield")),
    ):
        entries = getattr(pack, part)
        lines = (
            line(entries[key].name, one) for key, one in prices[part].items() if key in entries
        )
        yield campaign_article(f"map-{part}", name, *lines)
    dungeons = (
        Line(pack.artefacts[key].name, Joined([one["roll"], Text.read(one["name"])], " · "))
        for key, one in prices["dungeons"].items()
        if key in pack.artefacts
    )
    drawn = Phrase("The map has a dungeon for each player. 2D6 say which, and what it holds.")
    yield campaign_article("map-dungeons", Phrase("Dungeons and their artefacts"), drawn, *dungeons)
