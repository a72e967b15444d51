"""Changes to a campaign without a season, whose players and pairings the GM enters."""

from collections.abc import Mapping, Sequence
from typing import Any

from battle_assistant.battle.model import SIDES
from battle_assistant.exchange.gm_files.roster import ALLY
from battle_assistant.season.chronicle import Chronicle, Member
from battle_assistant.season.edits import changed, changed_round, with_next_round
from battle_assistant.spelling import name_key
from battle_assistant.systems.mighty_realms.season.decisions import PaperResult, Round

Stated = Mapping[str, Any]


def players_in(force: object) -> list[str]:
    """Of a pairing or one of its sides, which may be just a name."""
    if not isinstance(force, Mapping):
        return [str(force)] if force else []
    return [name for key in ("player", *SIDES, ALLY) for name in players_in(force.get(key))]


def last_round_of(chronicle: Chronicle, player: str) -> int | None:
    """The last one in which they have a battle."""
    for entries in reversed(chronicle.rounds):
        names = (name for pairing in entries.pairings for name in players_in(pairing))
        if name_key(player) in map(name_key, names):
            return entries.round
    return None


def with_force(chronicle: Chronicle, name: str, force: Stated) -> Chronicle:
    """From the latest round on. Earlier results are still checked by what was known then."""
    before = next((one for one in chronicle.players if one.name == name), None)
    if before is None:
        return changed(chronicle, players=[*chronicle.players, Member(name=name, force={**force})])
    if before.force == force:
        return chronicle
    after = before.model_copy(update={"force": {**force}})
    *earlier, latest = chronicle.rounds
    kept = [
        one.model_copy(update={"forces": {name: before.force, **one.forces}}) for one in earlier
    ]
    players = [after if one is before else one for one in chronicle.players]
    return changed(chronicle, players=players, rounds=[*kept, latest])


def without_player(chronicle: Chronicle, name: str) -> Chronicle:
    return changed(chronicle, players=[one for one in chronicle.players if one.name != name])


def battle_of(stated: Stated) -> tuple[str, str, str]:
    """What a pairing is known by."""
    territory = stated.get("territory")
    place = territory.get("name", "") if isinstance(territory, Mapping) else ""
    attacker, defender = (name_key(players_in(stated[side])[0]) for side in SIDES)
    return attacker, defender, name_key(place)


def is_for(paper: PaperResult, stated: Stated) -> bool:
    return battle_of(stated) == tuple(
        map(name_key, (paper.attacker, paper.defender, paper.territory))
    )


def paper_for(entries: Round, stated: Stated) -> PaperResult | None:
    return next((one for one in entries.paper_results if is_for(one, stated)), None)


def with_paper(
    chronicle: Chronicle, number: int, stated: Stated, paper: PaperResult | None
) -> Chronicle:
    others = [one for one in chronicle.round(number).paper_results if not is_for(one, stated)]
    return changed_round(chronicle, number, paper_results=[*others, *filter(None, [paper])])


def with_pairing(
    chronicle: Chronicle, number: int, position: int | None, stated: Stated | None
) -> Chronicle:
    """Without a position it is added, and None takes one out. Its paper result follows it."""
    entries = chronicle.round(number)
    pairings: list[Stated] = list(entries.pairings)
    if position is None:
        return changed_round(chronicle, number, pairings=[*pairings, stated])
    before = pairings[position]
    pairings[position : position + 1] = [stated] if stated else []
    paper = paper_for(entries, before)
    if paper and stated and battle_of(stated)[:2] == battle_of(before)[:2]:
        paper = paper.model_copy(update={"territory": stated.get("territory", {}).get("name", "")})
    else:
        paper = None
    return changed_round(with_paper(chronicle, number, before, paper), number, pairings=pairings)


def with_following_round(chronicle: Chronicle, pairings: Sequence[Stated]) -> Chronicle:
    """With those of the pairings whose players are all still there."""
    following = with_next_round(chronicle)
    number = following.latest_round
    gone = {name_key(one.name) for one in chronicle.players if not one.plays_in(number)}
    kept = [one for one in pairings if gone.isdisjoint(map(name_key, players_in(one)))]
    return changed_round(following, number, pairings=kept)


def with_first_round(chronicle: Chronicle, number: int) -> Chronicle:
    first, *later = chronicle.rounds
    return changed(chronicle, rounds=[first.model_copy(update={"round": number}), *later])
