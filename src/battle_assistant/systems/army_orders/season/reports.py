"""A realm's report. It is told from these models alone, which have no room for another's secret."""

from collections.abc import Iterator
from typing import Annotated, Literal

from battle_assistant.battle.model import Count, Label, Model, Positive, Side, YesNo, opponent
from battle_assistant.season.chronicle import BY_PLAYER, ENTRIES
from battle_assistant.season.names import PlayerName
from battle_assistant.systems.army_orders.season.decisions import (
    DRAW,
    Armies,
    Direction,
    Fate,
    FreeText,
)
from battle_assistant.systems.army_orders.season.encounters import Meeting
from battle_assistant.systems.army_orders.season.muster import army_name
from battle_assistant.systems.army_orders.season.reckoning import OrdersCourse
from battle_assistant.systems.army_orders.summary import COMPASS
from battle_assistant.wording import Joined, Phrase, Wording, listed


class Learnt(Model):
    """What one army has learnt in one encounter. Without a `realm`, it never saw the other."""

    army: Positive
    order: Label
    place: Label = ""
    realm: PlayerName | None = None
    fight: Literal["won", "lost", "draw"] | None = None
    outcome: FreeText = ""
    fate: Fate
    direction: Direction | None = None
    conquers: YesNo = False
    others_fate: Fate | None = None
    note: FreeText = ""


class RealmReport(Model):
    """What a realm has learnt in a `round`, and what it has for the next."""

    round: Count | None = None
    learnt: Annotated[tuple[Learnt, ...], ENTRIES] = ()
    armies: Armies = ()
    unlisted_armies: YesNo = False
    allies: Annotated[tuple[PlayerName, ...], BY_PLAYER] = ()


def learnt_in(met: Meeting, side: Side) -> Learnt:
    own, other = met.entry.parties[side], met.entry.parties[opponent(side)]
    keys: dict[str, object] = {
        "army": own.army,
        "order": met.orders[side],
        "place": met.entry.place,
        "fate": met.fates[side],
        "direction": own.direction if met.flees(side) else None,
        "conquers": met.conqueror == side,
        "note": own.note,
    }
    if not met.is_unseen:
        keys |= {"realm": other.player, "others_fate": met.fates[opponent(side)]}
    if met.winner:
        fight = {DRAW: "draw", own.player: "won"}.get(met.winner, "lost")
        keys |= {"fight": fight, "outcome": met.entry.outcome}
    return Learnt.read(keys)


def report_for(course: OrdersCourse, player: str, number: int) -> RealmReport:
    """A realm's report on a closed round or, with the number before the first, on the opening."""
    chronicle = course.chronicle
    is_played, is_last = number >= max(chronicle.first_round, 1), number >= chronicle.latest_round
    world = course.world(number) if is_played else course.opening
    muster = world.muster if is_last else course.round(number + 1).muster
    sides = ((met, met.entry.side_of(player)) for met in world.settled.values())
    return RealmReport(
        round=number if is_played else None,
        learnt=tuple(learnt_in(met, side) for met, side in sides if side),
        armies=tuple(sorted(muster.armies.get(player, ()))),
        unlisted_armies=player in muster.unlisted,
        allies=tuple(muster.allies_of(player)),
    )


_FIGHTS = {
    None: Phrase("There is no fight."),
    "won": Phrase("It wins the fight."),
    "lost": Phrase("It loses the fight."),
    "draw": Phrase("The fight is a draw."),
}
_OWN_FATES = {
    "stays": Phrase("It stays on the field."),
    "withdraws": Phrase("It withdraws to the last field that it crossed."),
    "destroyed": Phrase("It is wiped out."),
}
_OTHERS_FATES = {
    "stays": Phrase("The other army stays."),
    "withdraws": Phrase("The other army withdraws."),
    "destroyed": Phrase("The other army is wiped out."),
}


def heading_of(one: Learnt) -> Wording:
    return Joined([Joined([army_name(one.army), f"({one.order})"], " "), one.place], " · ")


def story_of(one: Learnt) -> Wording:
    told: list[Wording] = [Phrase("It comes upon a foreign army, and learns no more of it.")]
    if one.realm:
        told = [Phrase("It meets an army of {player}.", player=one.realm), _FIGHTS[one.fight]]
    if one.direction:
        told.append(Phrase("It flees {direction}.", direction=COMPASS[one.direction]))
    else:
        told.append(Phrase("The field is yours.") if one.conquers else _OWN_FATES[one.fate])
    others = one.others_fate and _OTHERS_FATES[one.others_fate]
    return Joined([*told, others, one.outcome, one.note], " ")


def holdings_of(report: RealmReport) -> Iterator[Wording]:
    if report.armies:
        yield Phrase("Your armies: {armies}.", armies=Joined(report.armies))
    elif not report.unlisted_armies:
        yield Phrase("You have no army.")
    allies = Phrase("You are allied with {players}.", players=listed(report.allies))
    yield allies if report.allies else Phrase("You have no ally.")


def told(report: RealmReport) -> list[Wording]:
    lines: list[Wording] = [Joined([heading_of(o), story_of(o)], ": ") for o in report.learnt]
    if report.round is not None:
        lines = lines or [Phrase("None of your armies has met another.")]
        lines.insert(0, Phrase("Report on round {round}", round=report.round))
    return [*lines, *holdings_of(report)]
