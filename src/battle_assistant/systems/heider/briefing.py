"""Everything that applies to this battle, as far as it is known."""

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Figure, Folds, Line, Notes, Panel
from battle_assistant.battle.rule_texts import reading, topic
from battle_assistant.battle.sides import as_side, force_title
from battle_assistant.battle.tiles import upshot_tiles, whose
from battle_assistant.systems.heider.pack import RUINS, SQUARE_ROLL
from battle_assistant.systems.heider.preparation import hunger_panels, hunger_rule
from battle_assistant.systems.heider.setup import HeiderPlay, Square
from battle_assistant.systems.heider.square import (
    battle_square,
    claims_on_the_scenario,
    conquest,
    describe,
    owner_of,
    raising,
    razing,
    site_of,
)
from battle_assistant.wording import Joined, Phrase, Wording


def _owner(play: HeiderPlay, square: Square) -> Wording:
    owner = owner_of(play, square)
    if side := as_side(owner):
        return play.pack.factions[play.setup.army(side).faction].name
    return Phrase("A third faction") if owner == "other" else Phrase("Nobody: it is neutral")


def _overview(play: HeiderPlay, square: Square | None) -> list[Line]:
    if square is None:
        return [topic(play.pack, "meeting")]
    pack, site = play.pack, site_of(play.pack, square)
    name, kind = play.setup.territory.name, describe(pack, square)
    site_name, label = site and pack.sites[site].name, Phrase("The square")
    place = Figure(
        label, kind, Joined([name, site_name]) or None, square.structure or square.ground
    )
    lines = [
        *upshot_tiles(play, "scenario", "battle"),
        Line(pack.topics["scenario-rules"].text),
        *play.lines_of(SQUARE_ROLL),
        Line(Joined([name, kind, site_name]), label, figures=[place]),
    ]
    if square.wall or square.structure not in (None, RUINS):
        lines.append(Line(_owner(play, square), Phrase("It belongs to")))
    plain = pack.grounds["open"].scenario
    rivals = [one for one in claims_on_the_scenario(pack, square) if one.scenario != plain]
    if len(rivals) > 1 or square.structure == RUINS:
        lines.append(reading(pack, "scenario-order"))
    return lines


def _at_stake(play: HeiderPlay, square: Square, side: Side) -> Wording:
    pack, taken = play.pack, conquest(play, square, side)
    faction = pack.factions[play.setup.army(side).faction]
    gains: list[Wording] = []
    if taken.foreign:
        gains.append(razing(pack, taken.foreign))
    if taken.built:
        gains.append(raising(pack, taken.built))
    if faction.loot and taken.is_hostile:
        gains.append(Phrase("The army takes loot."))
    if faction.recruits_after_a_win:
        gains.append(Phrase("The army may recruit."))
    return Joined(gains, " ") or Phrase("The army stays on the square.")


def _force(play: HeiderPlay, square: Square | None, side: Side) -> Notes:
    pack, army = play.pack, play.setup.army(side)
    name = Joined(
        [pack.factions[army.faction].name, army.people and pack.peoples[army.people].name]
    )
    size = Phrase("{faction}, {points} points", faction=name, points=army.points)
    figure = Figure(whose(Phrase("Points"), army.player), army.points, name, "models", side)
    lines = [Line(size, tone="strong", figures=[figure])]
    if army.units:
        lines.append(Line(Joined(army.roster)))
    if army.hunger:
        lines.append(Line(hunger_rule(army.hunger), tone="warning"))
    if square:
        lines.append(Line(_at_stake(play, square, side), Phrase("After a win")))
    folds: Folds = "never" if army.hunger else "lines"
    return Notes(force_title(play.setup, side), lines, folds=folds, icon=side, side=side)


def briefing(play: HeiderPlay) -> list[Panel]:
    square, pack = battle_square(play), play.pack
    small = Phrase("An army under {least} points is destroyed.", least=pack.army.least_points)
    return [
        Notes(Phrase("The battle"), _overview(play, square), icon="battle"),
        *(_force(play, square, side) for side in SIDES),
        *hunger_panels(play),
        Notes(
            pack.topics["aftermath"].name,
            [Line(pack.topics["aftermath"].text), Line(small)],
            folds="whole",
            icon="rules",
        ),
    ]


def blanks(play: HeiderPlay) -> list[Line]:
    return [
        Line(Phrase("Points that {player} has left", player=play.setup.player(side)))
        for side in SIDES
    ]
