import math

import pytest

from battle_assistant.season.grid import Grid, GridCell, cell_named, reachable, stretches
from tests.refusals import refused

HEXES, SQUARES = Grid("hex", 8, 6), Grid("square", 8, 6)


@pytest.mark.parametrize(
    ("grid", "cell", "neighbours"),
    [
        (HEXES, "C4", "C3 D3 D4 C5 B4 B3"),
        (HEXES, "D4", "D3 E4 E5 D5 C5 C4"),
        (HEXES, "A1", "B1 A2"),
        (HEXES, "H6", "H5 G6"),
        (SQUARES, "C4", "C3 D4 C5 B4"),
        (SQUARES, "A1", "B1 A2"),
    ],
)
def test_neighbours_come_clockwise_from_the_north(grid, cell, neighbours):
    assert [one.name for one in grid.neighbours(cell_named(cell))] == neighbours.split()


@pytest.mark.parametrize("grid", [HEXES, SQUARES])
def test_the_steps_between_two_cells_are_those_of_the_shortest_way(grid):
    for start in grid:
        came_from, steps = reachable([start], grid.neighbours), {None: -1}
        for cell, before in came_from.items():
            steps[cell] = steps[before] + 1
            assert grid.steps_between(start, cell) == steps[cell]


@pytest.mark.parametrize("grid", [HEXES, SQUARES])
def test_each_edge_faces_its_neighbour(grid):
    for cell in grid:
        (x, y), corners = grid.centre(cell), grid.corners
        for at, other in enumerate(grid.around(cell)):
            (ax, ay), (bx, by) = corners[at], corners[(at + 1) % len(corners)]
            assert math.dist((x + ax + bx, y + ay + by), grid.centre(other)) < 1e-9


@pytest.mark.parametrize(
    ("name", "cell"), [("A1", (0, 0)), ("Z9", (25, 8)), ("AA10", (26, 9)), ("BH60", (59, 59))]
)
def test_a_cell_is_named_by_its_column_and_row(name, cell):
    assert (cell_named(name), GridCell(*cell).name) == (cell, name)


@pytest.mark.parametrize("typed", ["c4", " C 4", "C04"])
def test_a_cell_is_read_as_people_type_it(typed):
    assert cell_named(typed).name == "C4"


@pytest.mark.parametrize("typed", ["", "4C", "C0", "C", "Ä1", "C4D", "AAA1"])
def test_what_is_no_cell_is_refused(typed):
    with refused("is not a cell such as C4"):
        cell_named(typed)


def test_stretches_are_the_groups_that_hang_together_with_the_largest_first():
    cells = [*map(cell_named, ["A1", "C1", "C2", "D2", "E3"])]
    groups = stretches(cells, SQUARES.neighbours)
    assert [[one.name for one in group] for group in groups] == [["C1", "C2", "D2"], ["A1"], ["E3"]]
