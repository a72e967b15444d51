"""Whatever is entered and allowed, a season opens, and its rounds' files can be read."""

from hypothesis import given, settings
from hypothesis import strategies as st

from battle_assistant.text.language import say
from tests.systems.mighty_realms.season.realms import land, outgoing, season

PLAYER = st.sampled_from(["Ute", "Jan", "Mia", "Ute", "Jan", "Kai"])
PLACE = st.sampled_from(["Berg Jan", "Burg Jan", "Berg Ute", "Gruft", "Ruine", "Nirgendwo"])
ARTEFACT = st.sampled_from(["griffon-blade", "liber-fanatica"])
ALLOWED = st.sampled_from(["", "Agreed"])


def entry(optional=None, **required):
    return st.fixed_dictionaries(required, optional=optional)


def few(entries):
    return st.lists(entries, max_size=4)


ACTION = st.sampled_from(["attack", "defend", "support", "expedition"])
ORDER = entry(
    {"ally": PLAYER, "artefact": ARTEFACT},
    points=st.sampled_from([500, 500, 3000, 0]),
    action=ACTION,
    target=PLACE,
    allowed=ALLOWED,
)
WINNER = st.sampled_from(["attacker", "defender"])
OUTCOME = entry(
    {"attacker": PLAYER, "defender": PLAYER, "winner": WINNER, "claim": PLACE, "owner": PLAYER},
    allowed=ALLOWED,
)
TRADE = entry(
    {"territory": PLACE, "artefact": ARTEFACT, "resource_points": st.just(900)},
    to=PLAYER,
    allowed=ALLOWED,
    **{"from": PLAYER},
)
LEAVING = {"successor": PLAYER, "territories": st.just("removed")}
ROUND = entry(
    {"drop_outs": st.lists(entry(LEAVING, player=PLAYER), max_size=2)},
    orders=st.dictionaries(PLAYER, few(ORDER)),
    outcomes=st.dictionaries(PLACE, few(OUTCOME)),
    expeditions=st.dictionaries(PLAYER, st.integers(1, 6)),
    trades=few(TRADE),
    builds=st.dictionaries(PLAYER, entry(territories=few(entry(name=PLACE, allowed=ALLOWED)))),
)


@settings(max_examples=60)
@given(st.lists(ROUND, min_size=1, max_size=3))
def test_a_season_always_opens_and_no_artefact_is_held_twice(rounds):
    lands = [land("Gruft", "dungeon", "Ute", artefact="griffon-blade"), land("Ruine", "ruins")]
    course = season(*rounds, lands=lands)
    assert all(say(one.message, "de") for one in course.findings())
    for one in course.rounds:
        held = [artefact for realm in one.after.realms.values() for artefact in realm.artefacts]
        assert len(held) == len(set(held))
        assert {place.owner for place in one.after.territories.values()} <= {
            None,
            *one.after.realms,
        }
        if one.before.in_play:
            assert len(outgoing(course, one.number).file.pairings) == len(one.battles)
