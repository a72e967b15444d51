"""The shapes of a fortress: walls, towers, the gate, a breach, and the badges on them.

Each is drawn around the origin, with the side that faces the enemy at the top.
"""

from htpy import Element, Node, circle, g, path, rect

_MERLON = 5

_BADGES = {
    "oil": "M0-7.5C1-3.5 5.2-2 5.2 2A5.2 5.2 0 0 1-5.2 2C-5.2 0-4-1.5-3-2.5"
    "C-2.7-1-2-.3-1.3 0C-2-3-1.5-5.5 0-7.5Z",
    "wizard": "M0-7.5 2-2.6 7.2-2.3 3.2 1.1 4.5 6.2 0 3.4-4.5 6.2-3.2 1.1-7.2-2.3-2-2.6Z",
    "machine": "M-6.5 0A2.6 2.6 0 0 1-5.5-3L5.5-6.5 7-3.3 2.2-.9A4.9 4.9 0 0 0-5 1Z"
    "M-1.2-.5a3.7 3.7 0 1 0 .01 0ZM-1.2 1.7a1.5 1.5 0 1 1-.01 0Z",
    "attacker": "M6-6 5.5-2.5 0 2.5 1.7 4.2.5 5.4-1.6 3.4-4.5 6.3-6.3 4.5"
    "-3.4 1.6-5.4-.5-4.2-1.7-2.5 0 2.5-5.5Z",
    "defender": "M0-6.5 5.5-4.5V0C5.5 3.5 3 5.8 0 7-3 5.8-5.5 3.5-5.5 0V-4.5Z",
}
BADGES = tuple(_BADGES)


def badge(mark: str, transform: str | None = None) -> Element:
    """20 across."""
    return g(class_=["badge", mark], transform=transform)[circle(r=10), path(d=_BADGES[mark])]


def box(role: str, width: float, height: float, corner: int = 0) -> Element:
    left, top = f"{-width / 2:g}", f"{-height / 2:g}"
    return rect(class_=role, x=left, y=top, width=f"{width:g}", height=f"{height:g}", rx=corner)


def _battlements(length: float, across: int, down: int) -> str:
    """Path steps along one edge, clockwise, that begin and end with a merlon."""
    gaps = max(round((length / 9 - 1) / 2), 1)
    step = length / (2 * gaps + 1)
    along = f"l{across * step:.2f} {down * step:.2f}"
    inward = f"l{-down * _MERLON} {across * _MERLON}"
    outward = f"l{down * _MERLON} {-across * _MERLON}"
    return (along + inward + along + outward) * gaps + along


def wall(length: float, depth: float) -> Node:
    outline = f"M{-length / 2:g} {-depth / 2:g}{_battlements(length, 1, 0)}v{depth:g}h{-length:g}Z"
    return [path(class_="stone", d=outline), _joints(length, depth)]


def _joints(length: float, depth: float) -> Element:
    """Courses of stone blocks, each shifted by half a block."""
    courses, blocks = 4, max(round(length / 22), 1)
    height, width = (depth - _MERLON) / courses, length / blocks
    lines = []
    for course in range(courses):
        top = -depth / 2 + _MERLON + course * height
        if course:
            lines.append(f"M{-length / 2:g} {top:.1f}h{length:g}")
            places = (
                block + (0.5 if course % 2 else 1) for block in range(blocks - 1 + course % 2)
            )
            lines += [f"M{at * width - length / 2:.1f} {top:.1f}v{height:.1f}" for at in places]
    return path(class_="joints", d="".join(lines))


def tower(side: float) -> Node:
    edges = "".join(_battlements(side, *way) for way in ((1, 0), (0, 1), (-1, 0), (0, -1)))
    outline = path(class_="stone", d=f"M{-side / 2:g} {-side / 2:g}{edges}Z")
    return [box("footing", side - 2, side - 2), outline, box("platform", side - 19, side - 19, 3)]


def gate(length: float, depth: float) -> Node:
    half, foot, spring = min(length / 2 - 8, 28), depth / 2, -depth / 2 + 32
    arch = f"M{-half:g} {foot:g}V{spring:g}A{half:g} 23 0 0 1 {half:g} {spring:g}V{foot:g}Z"
    planks = "".join(
        f"M{part * half:.1f} {foot:g}V{spring - 23 * (1 - part**2) ** 0.5:.1f}"
        for part in (-2 / 3, -1 / 3, 0, 1 / 3, 2 / 3)
    )
    hinges = "".join(f"M{-half:g} {y:g}h12M{half:g} {y:g}h-12" for y in (spring + 1, foot - 8))
    doors = [path(class_="doors", d=arch), path(class_="planks", d=planks)]
    return [wall(length, depth), doors, path(class_="hinges", d=hinges)]


def gap(length: float, depth: float) -> Node:
    return box("gap", length, depth - 4)


def stumps(length: float, depth: float) -> Node:
    """What a breach leaves: two jagged ends, and rubble between them."""
    fifth = depth / 5
    stump = (
        f"M{-length / 2:g} {-depth / 2:g}h7l6 {fifth:g}l-7 {fifth:g}l5 {fifth:g}"
        f"l-4 {fifth:g}l8 {fifth:g}h-15Z"
    )
    rubble = f"M{17 - length / 2:g} {7 - depth / 2:g}l5-3 4 4-3 4-5-1Zm13-3 4-1 1 4-4 1Z"
    half = [path(class_="stump", d=stump), path(class_="stump", d=rubble)]
    return [half, g(transform="rotate(180)")[half]]


def iron_band(length: float, depth: float) -> Node:
    """With rivets, which are the dots of a dashed line."""
    return [box(role, length - 5, depth - 5, 2) for role in ("band", "rivets")]
