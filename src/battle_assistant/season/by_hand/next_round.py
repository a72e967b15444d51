"""The next round, paired by standing and without rematches."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from battle_assistant.season.battles import Pairing, Party
from battle_assistant.season.by_hand.reckoning import PairedCourse
from battle_assistant.wording import Phrase, Refusal

# A search that has found nothing by then would keep the GM waiting.
_MOST_DEAD_ENDS = 3000

_Names = tuple[str, ...]
_Pairs = list[tuple[str, str]]


def paired_by_standing(course: PairedCourse) -> list[Pairing]:
    """Pairs each player with the nearest in the standings whom they have not fought yet.

    Of an odd number, the lowest of those who have sat out least sits out. Of two opponents, the one
    who has attacked less often attacks.
    """
    number = course.chronicle.latest_round + 1
    present = {one.name for one in course.chronicle.players if one.plays_in(number)}
    players = tuple(one.player for one in course.rounds[-1].after if one.player in present)
    battles = [battle for one in course.rounds for battle in one.battles]
    fought = [one.id for one in battles if one.outcome is None or one.outcome.winner]
    met = defaultdict[str, set[str]](set)
    for battle in fought:
        met[battle.attacker].add(battle.defender)
        met[battle.defender].add(battle.attacker)
    attacks = Counter(one.attacker for one in fought)
    paired = Counter(name for one in battles for name in (one.id.attacker, one.id.defender))

    dead_ends = set[_Names]()
    for playing in _line_ups(players, paired):
        if pairs := _matched(playing, met, dead_ends):
            sides = (sorted(pair, key=attacks.__getitem__) for pair in pairs)
            return [Pairing(attacker=Party(player=a), defender=Party(player=d)) for a, d in sides]
    raise Refusal(Phrase("The app finds no round without a rematch. Pair this one by hand."))


def _line_ups(players: _Names, paired: Counter[str]) -> Iterator[_Names]:
    if len(players) % 2 == 0:
        yield players
        return
    # Whoever has had the most battles rests, and among those the last in the standings.
    for resting in sorted(players, key=lambda one: (-paired[one], -players.index(one))):
        yield tuple(one for one in players if one != resting)


def _matched(players: _Names, met: Mapping[str, set[str]], dead_ends: set[_Names]) -> _Pairs | None:
    if not players:
        return []
    # Otherwise the search would try every order of those above somebody who has met them all.
    left = {*players}
    is_stuck = any(len(met[one] & left) == len(left) - 1 for one in players)
    if is_stuck or players in dead_ends or len(dead_ends) > _MOST_DEAD_ENDS:
        return None
    best, *others = players
    for opponent in (one for one in others if one not in met[best]):
        rest = _matched(tuple(one for one in others if one != opponent), met, dead_ends)
        if rest is not None:
            return [(best, opponent), *rest]
    dead_ends.add(players)
    return None
