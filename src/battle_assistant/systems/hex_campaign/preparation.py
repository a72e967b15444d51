"""From the map to the table: the scenario, and the points that each side may field."""

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Briefing, Choice, Number, options_of
from battle_assistant.systems.hex_campaign.pack import Attack, HexPack
from battle_assistant.systems.hex_campaign.setup import Day
from battle_assistant.wording import Joined, Phrase, Wording


def attack_of(day: Day) -> Attack:
    pack, setup = day.pack, day.setup
    if not pack.sites[setup.site].fortified:
        return pack.approaches[setup.approach]
    return pack.siege if setup.siege_rules else pack.approaches[pack.fortified_approach]


def effect_of(pack: HexPack, attack: Attack) -> Wording:
    share = Phrase("the defender fields {percent}%", percent=attack.defender_percent)
    return Joined([pack.scenarios[attack.scenario].name, share])


def prepare(day: Day) -> None:
    attack = attack_of(day)
    question = Choice("scenario", Phrase("Scenario"), options_of(day.pack.scenarios))
    about: list[object] = [day.decide(question, attack.scenario, attack.name)]
    for side in SIDES:
        detachment = day.setup.detachment(side)
        percent = attack.defender_percent if side == "defender" else 100
        share = Phrase("{percent}% of {points}", percent=percent, points=detachment.points)
        label = Phrase("Points that {player} fields", player=detachment.player)
        fielded = day.decide(
            Number(f"fielded_points.{side}", label, step=10),
            detachment.points * percent // 100,
            share if percent < 100 else None,
        )
        about.append([detachment.player, fielded])
    day.ask(Briefing("briefing", Phrase("Briefing"), Phrase("To the battle"), about=about))
