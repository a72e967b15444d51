"""How a fortress's sections lie to one another. The rules give no plan, so this one is ours."""

from collections.abc import Sequence

from battle_assistant.battle.panels import Section
from battle_assistant.frozen import frozen


@frozen
class Ring:
    """The sections from left to right. Every drawing has the front, with the gate, at the top."""

    front: list[Section]
    flanks: list[tuple[Section, Section]]
    back: list[Section]


def ring(sections: Sequence[Section]) -> Ring:
    walls, gate, towers = (
        [s for s in sections if s.kind == kind] for kind in ("wall", "gate", "tower")
    )
    front, rest = walls[:2], walls[2:]
    at_back = min(max(len(rest) - 2, len(rest) % 2), 2 + len(rest) % 2)
    sides, back = rest[: len(rest) - at_back], rest[len(rest) - at_back :]
    return Ring(
        [towers[0], *front[:1], *gate, *front[1:], towers[1]],
        list(zip(sides[::2], sides[1::2], strict=True)),
        [towers[2], *back, towers[3]],
    )


def neighbours(sections: Sequence[Section], section: Section) -> tuple[Section, Section]:
    """The sections on either side of this one."""
    plan = ring(sections)
    left, right = ([pair[side] for pair in plan.flanks] for side in (0, 1))
    circuit = [*plan.front, *right, *reversed(plan.back), *reversed(left)]
    at = circuit.index(section)
    return circuit[at - 1], circuit[(at + 1) % len(circuit)]
