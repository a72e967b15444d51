"""The pages of the set-up screen, and the set-ups that deserve a warning."""

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.questions import Choice, Flag, Number, Option, Words, options_of
from battle_assistant.battle.setup_pages import Draft, Fields, Memory, Need, SetupPage, points_field
from battle_assistant.systems.hex_campaign.pack import HexPack
from battle_assistant.systems.hex_campaign.preparation import effect_of
from battle_assistant.systems.hex_campaign.setup import HexSetup
from battle_assistant.wording import Phrase, Wording

_USUAL_POINTS = (500, 1000, 1500, 2000, 2500)


def _place(pack: HexPack, draft: Draft) -> SetupPage:
    fields: Fields = [Choice("site", Phrase("Site"), options_of(pack.sites))]
    site = pack.sites.get(draft.get("site", ""))
    if site and site.fortified:
        fields.append(Flag("siege_rules", pack.siege.name, help=pack.siege.text))
    else:
        options = [
            Option(key, approach.name, effect_of(pack, approach))
            for key, approach in pack.approaches.items()
        ]
        fields.append(Choice("approach", Phrase("The attack comes from"), options))
    needs = [Need.of(field) for field in fields]
    quick = pack.topics["quick-rule"]
    fields += [
        Flag("quick_rule", quick.name, help=quick.text),
        Words("territory.name", Phrase("The hex's name (can wait)")),
    ]
    return SetupPage(Phrase("Where"), fields, needs=needs)


def _detachment(pack: HexPack, side: Side) -> SetupPage:
    fields: Fields = [
        points_field(side, 1500, step=50, presets=_USUAL_POINTS),
        Number(f"{side}.defeats", Phrase("Earlier defeats"), high=pack.defeats.fatal - 1),
        Words(f"{side}.name", Phrase("The detachment's name (optional)")),
    ]
    needs = [Need.of(fields[0]), *Need.along(fields[1])]
    # Name and defeats are those of one detachment, and a player has several.
    memory = Memory(usual=["points"])
    return SetupPage(side_name(side), fields, force=side, needs=needs, memory=memory)


def setup_pages(pack: HexPack, draft: Draft) -> list[SetupPage]:
    return [_place(pack, draft), *(_detachment(pack, side) for side in SIDES)]


def warnings(pack: HexPack, setup: HexSetup) -> list[Wording]:
    return [
        Phrase(
            "{player}'s detachment has lost {defeats} times, and should have left the map.",
            player=detachment.player,
            defeats=detachment.defeats,
        )
        for detachment in map(setup.detachment, SIDES)
        if detachment.defeats >= pack.defeats.fatal
    ]
