"""The look-up's articles on the campaign map of Mighty Realms, with the usual figures."""

from collections.abc import Iterator, Mapping
from typing import Any

from battle_assistant.battle.model import Text
from battle_assistant.battle.panels import Article, Line, Notes
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.wording import Joined, Phrase, Wording

_NEEDS = {
    "water": Phrase("needs a river or the sea"),
    "no-river": Phrase("not on a river"),
    "fully-wooded": Phrase("only if it is all forest"),
}


def map_articles(pack: RealmsPack, prices: Mapping[str, Any]) -> list[Article]:
    return [*_realm(prices, pack), *_rounds(prices), *_lists(prices, pack)]


def _article(key: str, name: Wording, *texts: Wording | Line) -> Article:
    lines = [text if isinstance(text, Line) else Line(text) for text in texts]
    usual = Line(Phrase("Your GM may have set other figures for your season."), tone="aside")
    return Article(Phrase("On the campaign map"), name, [Notes(None, [*lines, usual])], key=key)


def _realm(prices: Mapping[str, Any], pack: RealmsPack) -> Iterator[Article]:
    limits, scoring = prices["limits"], prices["victory_points"]
    yield _article(
        "map-start",
        Phrase("A realm's start"),
        Phrase(
            "A realm begins with its capital, {resource_points} resource points (RP), an army pool "
            "of {army_pool} and an army limit of {army_limit}.",
            **prices["start"],
        ),
        Phrase("It may spend those RP before round 1. Pool and limit rise only after that round."),
    )
    yield _article(
        "map-pool",
        Phrase("Army pool and army limit"),
        Phrase(
            "A realm shares its pool out among up to {main_armies} main armies and a reserve army. "
            "A main army may be as large as the limit, "
            "and the reserve army {reserve_percent}% of it.",
            **limits,
        ),
        Phrase(
            "Territories and upgrades raise the pool to {pool} at most, and the limit to {limit}.",
            pool=limits["army_pool"],
            limit=pack.army.most_points,
        ),
    )
    further = Joined(
        Joined([getattr(pack, part)[key].name, f"+{holding['victory_points']}"], " ")
        for part in ("territories", "upgrades")
        for key, holding in prices[part].items()
        if "victory_points" in holding and key in getattr(pack, part)
    )
    yield _article(
        "map-victory",
        Phrase("Campaign victory points"),
        Phrase(
            "When the campaign ends, the most points win. Each territory scores {territory}, and "
            "each of up to {most} artefacts {artefact}.",
            most=limits["artefacts_scored"],
            **scoring,
        ),
        Phrase("These score on top: {holdings}.", holdings=further),
    )


def _rounds(prices: Mapping[str, Any]) -> Iterator[Article]:
    limits, expedition = prices["limits"], prices["expedition"]
    yield _article(
        "map-round",
        Phrase("A round of the season"),
        Phrase(
            "Everybody gives the GM secret orders. A main army attacks a neighbouring territory or "
            "defends. The reserve army defends, supports an ally or goes on an expedition."
        ),
        Phrase(
            "Once the orders are revealed, defenders and supporters choose their places, and the "
            "battles are fought. Then territories change hands, income is paid, and realms build."
        ),
    )
    yield _article(
        "map-building",
        Phrase("Building in a realm"),
        Phrase(
            "Resource points (RP) buy any number of upgrades for the capital, each of them once, "
            "and improve up to {steps_a_round} territories a round. What is left can be saved.",
            **limits,
        ),
    )
    yield _article(
        "map-expedition",
        Phrase("Expedition to a dungeon"),
        Phrase(
            "The reserve army searches one of the realm's dungeons, and rolls a D6. "
            "From {found_from} it finds the artefact. "
            "Up to {mauled_up_to} it must sit the next round out. "
            "Any other roll brings {treasure} RP.",
            **expedition,
        ),
    )
    yield _article(
        "map-trade",
        Phrase("Trade and alliances"),
        Phrase(
            "Realms may swap or give away RP, artefacts and territories, but no capital. "
            "In a round, a realm gives at most {territories_traded} territory "
            "and receives as many.",
            **limits,
        ),
        Phrase("Alliances stay within the light, neutral or dark group, and can end at any time."),
    )
    yield _article(
        "map-drop-out",
        Phrase("A player drops out"),
        Phrase(
            "Their open battles are not played. A successor takes over the whole realm; without "
            "one, the GM makes its territories neutral or removes them."
        ),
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
        yield _article(f"map-{part}", name, *lines)
    dungeons = (
        Line(pack.artefacts[key].name, Joined([one["roll"], Text.read(one["name"])], " · "))
        for key, one in prices["dungeons"].items()
        if key in pack.artefacts
    )
    drawn = Phrase("The map has a dungeon for each player. 2D6 say which, and what it holds.")
    yield _article("map-dungeons", Phrase("Dungeons and their artefacts"), drawn, *dungeons)
