"""Fairness is judged here from the written map alone, by walking over its land."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battle_assistant.presenters.mighty_realms.new_maps import with_new_map
from battle_assistant.season.grid import cell_named
from battle_assistant.spelling import name_key
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.map_flaws import flaws_of
from battle_assistant.text.language import speaking

EMPTY = RealmsChronicle(name="Westmark")


def rings_around(start, land, grid):
    """The land 0, 1, 2… steps from a cell."""
    rings, seen = [{start}], {start}
    while onward := {o for one in rings[-1] for o in grid.neighbours(one) if o in land} - seen:
        rings.append(onward)
        seen |= onward
    return rings


@pytest.mark.parametrize("players", range(2, 13))
@settings(max_examples=20)
@given(seed=st.text(min_size=1, max_size=8, alphabet="abcdef0123456789"))
def test_every_new_map_is_fair_and_connected(players, seed):
    chronicle = with_new_map(EMPTY, players, seed)
    grid, land = chronicle.grid, {cell_named(one.at): one for one in chronicle.territories}
    capitals = [cell for cell, one in land.items() if one.type == "capital"]
    walks = [rings_around(one, land, grid) for one in capitals]
    assert len(capitals) == players
    assert all(set().union(*rings) == land.keys() for rings in walks)

    def holdings(cells):
        return Counter((land[one].type, land[one].river) for one in cells)

    for steps in range(3):
        assert all(holdings(rings[steps]) == holdings(walks[0][steps]) for rings in walks)
    realms = [rings[0] | rings[1] for rings in walks]
    assert {len(one) for one in realms} == {7}
    for rings in walks:
        assert sum(land[one].type == "dungeon" for ring in rings[:3] for one in ring) == 1
        assert sum(not realm.isdisjoint(rings[2]) for realm in realms) == 0
        assert sum(not realm.isdisjoint(rings[1]) for realm in realms) == 1
    assert sum(one.type == "dungeon" for one in land.values()) == players
    assert len({name_key(one.name) for one in land.values()}) == len(land)
    assert not [*flaws_of(chronicle)]


def test_a_seed_gives_the_same_land_in_both_languages_and_another_seed_other_land():
    def made(seed, language):
        with speaking(language):
            territories = with_new_map(EMPTY, 6, seed).territories
        return [(one.at, one.type, one.river) for one in territories], {o.name for o in territories}

    (german, german_names), (english, english_names) = made("a", "de"), made("a", "en")
    assert german == english != made("b", "en")[0]
    assert german_names == made("a", "de")[1]
    assert len(german_names & english_names) < 5
