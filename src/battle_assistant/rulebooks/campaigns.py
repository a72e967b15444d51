"""The kinds of campaign that a system can be played in, and the rules of each round."""

import json
from collections.abc import Callable, Collection, Sequence
from functools import cache

from battle_assistant.battle.partial import SetupKeys, keys_given, laid_over, read_part
from battle_assistant.battle.system import Rules
from battle_assistant.battle.tables import Pack
from battle_assistant.files.documents import Document
from battle_assistant.rulebooks.house import (
    SEASON_TABLES,
    HouseTables,
    current_rules,
    for_battles,
    house_rules,
)
from battle_assistant.rulebooks.seasons import shipped_figures
from battle_assistant.season.by_hand import BY_HAND
from battle_assistant.season.chronicle import AnyChronicle, Round
from battle_assistant.season.course import AnyCourse, AnySeason, work_out
from battle_assistant.season.reckoning import AnyReckoning, RoundRules
from battle_assistant.systems import load_season
from battle_assistant.wording import Place


def seasons_of(system_id: str) -> list[AnySeason]:
    """The system's own campaign, if it has one, and pairings by hand."""
    return [*filter(None, [load_season(system_id)]), BY_HAND]


def season_with(system_id: str, keys: Collection[str]) -> AnySeason:
    """The kind of campaign that a chronicle with these keys is of."""
    seasons = seasons_of(system_id)
    meant = (one for one in seasons if any(key in keys for key in one.chronicle_model.OWN_KEYS))
    return next(meant, seasons[0])


def season_of(chronicle: AnyChronicle) -> AnySeason:
    return season_with(chronicle.system, chronicle.OWN_KEYS)


def round_rules(
    system_id: str, house_tables: SetupKeys, document: Document, at: Place = ()
) -> RoundRules:
    """Lays house tables over a system's rules. Without any, those in the user's folder hold.

    `at` is where they stand in the document, which a fault is blamed on.
    """
    tables = HouseTables(system_id, house_tables, document, at)
    rules = (
        house_rules(system_id, [tables]) if for_battles(house_tables) else current_rules(system_id)
    )
    return with_figures(rules, [tables] if house_tables else rules.house)


def with_figures(rules: Rules, layers: Sequence[HouseTables]) -> RoundRules:
    """Lays the `season` of each set of house tables over the campaign's own figures."""
    if not (model := seasons_of(rules.system.id)[0].figures_model):
        return RoundRules(rules)
    figures = model.read(content := shipped_figures(rules.system.id))
    for layer in layers:
        with layer.document.blamed(*layer.at, SEASON_TABLES):
            if changes := keys_given(layer.changes).get(SEASON_TABLES):
                figures = model.read(
                    content := laid_over(content, read_part(model, changes, rules.pack))
                )
    return RoundRules(rules, figures)


class Rulebook:
    """Works out one campaign. It reads each set of house tables once, and keeps unchanged rounds.

    A fault in house tables is blamed on the `document`.
    """

    def __init__(self, document: Document) -> None:
        self._document = document
        self._known: dict[str, RoundRules] = {}
        self._last: AnyCourse | None = None

    def rules(self, system_id: str, house_tables: SetupKeys, at: Place) -> RoundRules:
        if (key := json.dumps([system_id, house_tables])) not in self._known:
            self._known[key] = round_rules(system_id, house_tables, self._document, at)
        return self._known[key]

    @property
    def packs(self) -> list[Pack]:
        return [one.battle.pack for one in self._known.values()]

    def work_out(
        self, chronicle: AnyChronicle, complete: Callable[[AnyReckoning], Round] | None = None
    ) -> AnyCourse:
        if self._last and not complete and self._last.chronicle == chronicle:
            return self._last

        @cache
        def rules(number: int) -> RoundRules:
            return self.rules(chronicle.system, *chronicle.term("house_tables", number))

        known = self._last.shared_with(chronicle) if self._last and not complete else ()
        self._last = work_out(season_of(chronicle), chronicle, rules, complete, known)
        return self._last
