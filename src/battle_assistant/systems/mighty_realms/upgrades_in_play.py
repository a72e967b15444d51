"""Which upgrades apply in this battle, and what their effects are."""

from battle_assistant.systems.mighty_realms.facts import besieged, scenario_of, smaller_side
from battle_assistant.systems.mighty_realms.pack.effects import Reward
from battle_assistant.systems.mighty_realms.pack.realm import When
from battle_assistant.systems.mighty_realms.pack.upgrade import EffectT, Upgrade
from battle_assistant.systems.mighty_realms.setup import Army, RealmsPlay


def acting_upgrades(play: RealmsPlay, army: Army) -> dict[str, Upgrade]:
    """The upgrades that do something for this army in this battle."""
    upgrades = {key: play.pack.upgrades[key] for key in army.built}
    return {
        key: upgrade
        for key, upgrade in upgrades.items()
        if upgrade.is_for_battles
        and _holds(play, army, upgrade.when)
        and not _is_switched_off(play, upgrade)
    }


def effects_of(play: RealmsPlay, army: Army, kind: type[EffectT]) -> list[tuple[Upgrade, EffectT]]:
    """The army's effects of one kind in this battle, each with its upgrade."""
    upgrades = acting_upgrades(play, army).values()
    return [(upgrade, effect) for upgrade in upgrades for effect in upgrade.having(kind)]


def _holds(play: RealmsPlay, army: Army, when: When) -> bool:
    setup, scenario, siege = play.setup, scenario_of(play), besieged(play)
    defends = army is setup.defender
    if not (defends or army is setup.attacker):
        return when.is_always
    rolls_off = scenario is not None and scenario.first_turn == "roll-off"
    is_smaller = smaller_side(setup) == ("defender" if defends else "attacker")
    asked_and_met = [
        (when.siege, siege is not None),
        (when.defending, defends and siege is not None and siege.place in when.defending),
        (when.defending_with_ally, defends and setup.defender.ally is not None),
        (when.main_army, not army.is_reserve),
        (when.smaller_at_roll_off, rolls_off and is_smaller),
    ]
    return all(is_met for is_asked, is_met in asked_and_met if is_asked)


def _is_switched_off(play: RealmsPlay, upgrade: Upgrade) -> bool:
    if play.setup.switches.butchery_in_capital:
        return False
    siege = besieged(play)
    return bool(siege and siege.place == "capital" and upgrade.having(Reward))
