"""The next round, paired by standing and without rematches."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from battle_assistant.season.battles import Pairing, Party
from battle_assistant.season.by_hand.reckoning import PairedCourse
from battle_assistant.wording import Phrase, Refusal

# A search that has found nothing by then would keep the GM waiting.
_MOST_TRIES = 20_000

_Pairs = list[tuple[str, str]]


def paired_by_standing(course: PairedCourse) -> list[Pairing]:
    """Each player meets the nearest in the standings whom they have not fought yet.

    Of an odd number, the lowest of those who have sat out least sits out. Of two opponents, the
    one who has attacked less often attacks.
    """
    number = course.chronicle.latest_round + 1
    present = {one.name for one in course.chronicle.players if one.plays_in(number)}
    players = [one.player for one in course.rounds[-1].after if one.player in present]
    battles = [battle for one in course.rounds for battle in one.battles]
    fought = [one.id for one in battles if one.outcome is None or one.outcome.winner]
    met = {frozenset((one.attacker, one.defender)) for one in fought}
    attacks = Counter(one.attacker for one in fought)
    paired = Counter(name for one in battles for name in (one.id.attacker, one.id.defender))

    tries = count()
    for playing in _line_ups(players, paired):
        pairs = _matched(playing, lambda *two: frozenset(two) not in met, tries)
        if pairs:
            sides = (sorted(pair, key=attacks.__getitem__) for pair in pairs)
            return [Pairing(attacker=Party(player=a), defender=Party(player=d)) for a, d in sides]
    raise Refusal(Phrase("The app finds no round without a rematch. Pair this one by hand."))


def _line_ups(players: Sequence[str], paired: Counter[str]) -> Iterator[Sequence[str]]:
    if len(players) % 2 == 0:
        yield players
        return
    # Whoever has had the most battles rests, and among those the last in the standings.
    for resting in sorted(players, key=lambda one: (-paired[one], -players.index(one))):
        yield [one for one in players if one != resting]


def _matched(
    players: Sequence[str], may_meet: Callable[[str, str], bool], tries: Iterator[int]
) -> _Pairs | None:
    if not players:
        return []
    best, *others = players
    for opponent in (one for one in others if may_meet(best, one)):
        if next(tries) > _MOST_TRIES:
            break
        rest = _matched([one for one in others if one != opponent], may_meet, tries)
        if rest is not None:
            return [(best, opponent), *rest]
    return None
