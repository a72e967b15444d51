"""From the map to the table: the scenario, and the points that each side may field."""

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Briefing, Choice, Number, options_of
from battle_assistant.systems.hex_campaign.pack import Attack, HexPack
from battle_assistant.systems.hex_campaign.setup import HexPlay, HexSetup
from battle_assistant.wording import Joined, Phrase, Wording


def attack_of(play: HexPlay) -> Attack:
    return attack_in(play.pack, play.setup)


def attack_in(pack: HexPack, setup: HexSetup) -> Attack:
    if not pack.sites[setup.site].fortified:
        return pack.approaches[setup.approach]
    return pack.siege if setup.siege_rules else pack.approaches[pack.fortified_approach]


def effect_of(pack: HexPack, attack: Attack) -> Wording:
    share = Phrase("the defender fields {percent}%", percent=attack.defender_percent)
    return Joined([pack.scenarios[attack.scenario].name, share])


def prepare(play: HexPlay) -> None:
    attack = attack_of(play)
    question = Choice("scenario", Phrase("Scenario"), options_of(play.pack.scenarios))
    about: list[object] = [play.decide(question, attack.scenario, attack.name)]
    for side in SIDES:
        detachment = play.setup.detachment(side)
        percent = attack.defender_percent if side == "defender" else 100
        share = Phrase("{percent}% of {points}", percent=percent, points=detachment.points)
        label = Phrase("Points that {player} fields", player=detachment.player)
        fielded = play.decide(
            Number(f"fielded_points.{side}", label, step=10),
            detachment.points * percent // 100,
            share if percent < 100 else None,
        )
        about.append([detachment.player, fielded])
    play.ask(Briefing("briefing", Phrase("Briefing"), Phrase("To the battle"), about=about))
