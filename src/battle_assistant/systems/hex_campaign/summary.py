"""A battle's outcome: as fields for programs, and as lines for people."""

from typing import TypedDict, cast

from battle_assistant.battle.conclusion import Conclusion
from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.panels import Figure, Line
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.scoring import points_line
from battle_assistant.battle.sides import WINNER, as_side, pair, who_won
from battle_assistant.battle.tiles import tiled
from battle_assistant.systems.hex_campaign.pack import AFTERMATH, HexPack
from battle_assistant.systems.hex_campaign.setup import HexPlay, HexSetup
from battle_assistant.wording import Phrase, Wording

BLOCKED = "retreat_blocked"


def doom_of(play: HexPlay, side: Side) -> str | None:
    return doom_in(play.pack, play.setup, side)


def doom_in(pack: HexPack, setup: HexSetup, side: Side) -> str | None:
    """The topic by which a defeat destroys this side without a roll."""
    detachment = setup.detachment(side)
    if setup.quick_rule:
        return "quick-rule"
    if detachment.defeats + 1 >= pack.defeats.fatal:
        return "second-defeat"
    return "blocked" if detachment.retreat_blocked else None


class HexSummary(TypedDict):
    scenario: str | None
    fielded_points: dict[Side, int] | None
    victory_points: dict[Side, int]
    winner: str | None
    aftermath: str | None
    loser_points: int | None


def figures(play: HexPlay) -> HexSummary:
    """Null stands for what has not been decided. A draw has no loser."""
    outcome = play.outcome
    return {
        "scenario": outcome("scenario"),
        "fielded_points": pair(play, "fielded_points"),
        "victory_points": pair(play, "victory_points") or dict.fromkeys(SIDES, 0),
        "winner": outcome(WINNER),
        "aftermath": outcome(AFTERMATH),
        "loser_points": outcome("loser_points"),
    }


def headline(play: HexPlay) -> Wording:
    return play.pack.scenarios[play.outcome("scenario")].name


def _loser_lines(play: HexPlay, summary: HexSummary, loser: Side) -> list[Line]:
    detachment = play.setup.detachment(loser)
    kept = Phrase("Points that {player} keeps", player=detachment.player)
    if left := summary["loser_points"]:
        regroups = Phrase(
            "{player} regroups one hex back with {left} of {points} points.",
            player=detachment.player,
            left=left,
            points=detachment.points,
        )
        return [
            tiled(Line(regroups), Figure(kept, left, regroups, "falls-back", loser)),
            reading(play.pack, "loser-share"),
        ]
    destroyed = Phrase("{player}'s detachment is destroyed.", player=detachment.player)
    lines = [tiled(Line(destroyed), Figure(kept, 0, destroyed, "destroyed", loser))]
    cause = doom_of(play, loser) or ("blocked" if play.state.answer(BLOCKED) else None)
    return [*lines, *([Line(play.pack.topics[cause].text, tone="aside")] if cause else [])]


def result(play: HexPlay) -> Conclusion:
    summary = cast(HexSummary, play.state.summary)
    lines = []
    if any(summary["victory_points"].values()):
        lines.append(points_line(play.setup, summary["victory_points"]))
    if winner := as_side(summary["winner"]):
        player = play.setup.player(winner)
        holder = Figure(Phrase("Holds the hex"), player, icon="hex", side=winner)
        lines.append(tiled(Line(Phrase("{player} holds the hex.", player=player)), holder))
        lines += _loser_lines(play, summary, opponent(winner))
    elif play.setup.attacker.retreat_blocked is None:
        lines.append(reading(play.pack, "draw"))
    else:
        # The battle has come from a campaign's map, which has its own ruling.
        lines.append(Line(Phrase("The attacker is back where and as it began its move.")))
    return Conclusion(who_won(play.setup, summary["winner"]), lines)
