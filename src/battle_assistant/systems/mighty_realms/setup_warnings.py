"""The set-ups that the rules forbid, and that a GM may still allow."""

from collections.abc import Iterator

from battle_assistant.battle.model import SIDES
from battle_assistant.systems.mighty_realms.lists.limits import list_warnings
from battle_assistant.systems.mighty_realms.lists.proposals import share_of
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.effects import Veterans
from battle_assistant.systems.mighty_realms.setup import Army, MainArmy, RealmsSetup
from battle_assistant.systems.mighty_realms.setup_upgrades import builders_of
from battle_assistant.wording import Phrase, Wording


def _army_warnings(pack: RealmsPack, army: Army) -> Iterator[Wording]:
    limits = pack.army
    most = limits.most_without_capital if army.capital_lost else limits.most_points
    if army.is_reserve:
        most = share_of(most, 50, at_least=True)
    if not limits.least_points <= army.points <= most:
        yield Phrase(
            "{player} has {points} points; the rules allow {least} to {most}.",
            player=army.player,
            points=army.points,
            least=limits.least_points,
            most=most,
        )
    if army.is_reserve and army.capital_lost:
        yield Phrase(
            "{player} has lost the capital, and so has no reserve army.", player=army.player
        )
    for upgrade in (pack.upgrades[key] for key in army.built):
        if upgrade.factions and army.faction not in upgrade.factions:
            yield Phrase(
                "{player}: {upgrade} belongs to another faction ({factions}).",
                player=army.player,
                factions=builders_of(pack, upgrade),
                upgrade=upgrade.name,
            )


def _main_warnings(pack: RealmsPack, army: MainArmy) -> Iterator[Wording]:
    if army.reserve and (army.artefact or army.veteran):
        yield Phrase(
            "{player} has a reserve army, so artefact and veterans do not count.",
            player=army.player,
        )
    elif army.veteran and not any(pack.upgrades[key].having(Veterans) for key in army.built):
        yield Phrase(
            "{player} has no Training Ground, so the veterans do not count.", player=army.player
        )
    if ally := army.ally:
        own, other = (pack.factions[one.faction].alliance for one in (army, ally))
        if own != other:
            yield Phrase(
                "{player} ({own}) and {ally} ({other}) belong to different alliance groups.",
                player=army.player,
                own=pack.alliances[own].name,
                ally=ally.player,
                other=pack.alliances[other].name,
            )


def warnings(pack: RealmsPack, setup: RealmsSetup) -> list[Wording]:
    return [
        *(warning for _, _, army in setup.armies() for warning in _army_warnings(pack, army)),
        *(warning for side in SIDES for warning in _main_warnings(pack, setup.main(side))),
        *list_warnings(pack, setup),
    ]
