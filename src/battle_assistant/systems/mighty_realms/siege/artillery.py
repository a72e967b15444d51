"""The artillery before round 1: the defender's fire, the attacker's, and the defenders' volleys."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from battle_assistant.battle.events import WHICH
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Fortress, Line, Notes, Panel, Section
from battle_assistant.battle.questions import Notice, Number, Option, Several
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.tiles import upshot_tiles
from battle_assistant.dice import D6
from battle_assistant.systems.mighty_realms.keys import OccupantsHit
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.batteries import (
    Shot,
    attacker_shots,
    defender_shots,
)
from battle_assistant.systems.mighty_realms.siege.chances import barrage_chances
from battle_assistant.systems.mighty_realms.siege.fortress import BREACHES, section_option
from battle_assistant.systems.mighty_realms.siege.machines import (
    MACHINES_LOST,
    Machine,
    machines_of,
    sections_now,
)
from battle_assistant.systems.mighty_realms.siege.stock import in_service
from battle_assistant.systems.mighty_realms.siege.targets import Barrage, roll_occupants
from battle_assistant.wording import Joined, Phrase, Wording


def bombard(play: RealmsPlay) -> None:
    defence = Barrage(play, "defender")
    _defenders_fire(play, defence)
    silenced = _count_losses(play, "attacker", defence)

    attack = Barrage(play, "attacker")
    _attackers_fire(play, attack, [one for one in defence.machines if one.id not in silenced])
    lost = _count_losses(play, "defender", attack)
    breached = _count_breaches(play, attack)
    for section in breached:
        roll_occupants(play, section, f"occupants.{section.id}")

    play.ask(
        Notice(
            "volleys",
            play.pack.topics["siege-volleys"].name,
            Phrase("Begin round 1"),
            context=partial(_aftermath, play),
            about=[silenced, lost, [section.id for section in breached]],
        )
    )


def _fire(
    side: Side,
    label: Wording,
    shots: Sequence[Shot],
    rule: Wording,
    odds: Callable[[], Sequence[Panel]],
    needs: int | None,
) -> Roll:
    return Roll(
        f"{side}_fire",
        label,
        [D6] * len(shots),
        owners=[shot.firer for shot in shots],
        die_ids=[shot.id for shot in shots],
        help=rule,
        context=odds,
        about=side,
        needs=needs,
    )


def _defenders_fire(play: RealmsPlay, barrage: Barrage) -> None:
    shots, hit_on = defender_shots(play, machines_of(play, "defender")), play.pack.siege.hit_on
    if not shots:
        return
    player = play.setup.defender.player
    rule = Phrase("Each {face} destroys a war machine in range and sight.", face=hit_on)
    label = Phrase("{player}'s artillery fires", player=player)
    odds = partial(barrage_chances, play, "defender", shots)
    roll = _fire("defender", label, shots, rule, odds, hit_on)
    hits = [shot for shot, face in zip(shots, play.ask(roll), strict=True) if face >= hit_on]
    for shot in _ruled_hits(
        play, "defender_hits", Phrase("{player}'s hits", player=player), hits, shots, roll
    ):
        barrage.hit_machine(shot)


def _ruled_hits(
    play: RealmsPlay, key: str, label: Wording, hits: list[Shot], shots: Sequence[Shot], roll: Roll
) -> list[Shot]:
    """The hits that stand. A table ruling may take some away, or add some from the same firers."""
    count = play.decide(Number(key, label, high=len(shots)), len(hits), roll=roll)
    return [*hits, *shots][:count]


def _attackers_fire(play: RealmsPlay, barrage: Barrage, machines: Sequence[Machine]) -> None:
    shots = attacker_shots(play, machines, in_service(play, "attacker"))
    if not shots:
        return
    player, method = play.setup.attacker.player, play.setup.switches.attacker_artillery
    table = play.pack.tables["artillery"]
    label = Phrase("{player}'s artillery fires", player=player)
    roll = _fire(
        "attacker",
        label,
        shots,
        reading(play.pack, method).text,
        partial(barrage_chances, play, "attacker", shots),
        None if method == "every-die" else play.pack.siege.hit_on,
    )
    faces = play.ask(roll)
    sixes = [at for at, face in enumerate(faces) if face >= play.pack.siege.hit_on]
    effects = dict(enumerate(faces)) if method == "every-die" else {}
    if sixes:
        roll = Roll(
            "attacker_effects",
            table.name,
            [D6] * len(sixes),
            owners=[shots[at].firer for at in sixes],
            die_ids=[shots[at].id for at in sixes],
            about=player,
            table=table,
            help=Phrase("Roll each 6 again. Bolt throwers cannot breach; miners hit no machine."),
        )
        effects |= dict(zip(sixes, play.ask(roll), strict=True))

    def hits_on(target: str, key: str, label: Wording) -> list[Shot]:
        able = [shot for shot in shots if target in shot.harms]
        hits = [
            shots[at]
            for at, face in effects.items()
            if table.rows[table.row_for(face)].strikes == target and target in shots[at].harms
        ]
        return _ruled_hits(play, key, label, hits, able, roll)

    on_machines = hits_on(
        "machine", "attacker_hits.machines", Phrase("Hits on the defender's machines")
    )
    on_sections = hits_on("section", "attacker_hits.sections", Phrase("Hits on sections"))
    for shot in on_machines:
        barrage.hit_machine(shot)
    # Miners go first: they cannot take the gate, so they must not be left with only that.
    for shot in sorted(on_sections, key=lambda shot: not shot.underground):
        barrage.hit_section(shot)


def _count_losses(play: RealmsPlay, side: Side, barrage: Barrage) -> list[str]:
    """The machines that are gone."""
    key, names = f"{MACHINES_LOST}{side}", {one.id: one.name for one in barrage.machines}
    label = Phrase("War machines that {player} has lost", player=play.setup.player(side))
    options = [Option(machine, name) for machine, name in names.items()]
    lost = play.unless_ruled(Several(key + WHICH, label, options), barrage.destroyed)
    play.decide(
        Number(key, label, high=len(names)), len(lost), Joined(map(names.get, lost)) or None
    )
    return lost


def _count_breaches(play: RealmsPlay, barrage: Barrage) -> list[Section]:
    label, sections = Phrase("Sections breached"), barrage.sections
    options = [section_option(section) for section in sections.values()]
    breached = play.unless_ruled(Several(BREACHES + WHICH, label, options), barrage.breached)
    play.decide(Number(BREACHES, label, high=len(sections)), len(breached))
    return [sections[key] for key in breached]


def damage_lines(play: RealmsPlay) -> list[Line]:
    lost = (upshot_tiles(play, f"{MACHINES_LOST}{side}", "machine", side) for side in SIDES)
    hurt = (found for found in play.upshots if OccupantsHit.found_in(found.question.key))
    return [
        *chain(*lost),
        *upshot_tiles(play, BREACHES, "breaches"),
        *(found.line() for found in hurt),
    ]


def _aftermath(play: RealmsPlay) -> list[Panel]:
    return [
        Notes(None, [Line(play.pack.topics["siege-volleys"].text, tone="next")]),
        Notes(Phrase("After the artillery"), damage_lines(play), icon="artillery"),
        Fortress(None, sections_now(play)),
    ]
