"""The fortress's sections, and what stands on them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from battle_assistant.battle.events import PREPARATION, WHICH
from battle_assistant.battle.panels import Fortress, Section
from battle_assistant.battle.questions import Choice, Form, Option
from battle_assistant.systems.mighty_realms.pack.siege import Equipment
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

TOWERS = 4
GATE = "gate"
COURTYARD = "courtyard"
REVEAL = "reveal"
PLACES = "defender_sections"
STATIONS = "machine_sections"
BREACH = "breach."
BREACHES = "breaches"


def bare_sections(play: RealmsPlay) -> Sequence[Section]:
    return _sections(play.setup.territory.walls or play.pack.siege.walls)


@cache
def _sections(walls: int) -> Sequence[Section]:
    return [
        *(Section(f"wall-{number}", "wall", number) for number in range(1, walls + 1)),
        Section(GATE, "gate", 1),
        *(Section(f"tower-{number}", "tower", number) for number in range(1, TOWERS + 1)),
    ]


def section_name(section: Section) -> Wording:
    if section.kind == "gate":
        return Phrase("Gate")
    if section.kind == "wall":
        return Phrase("Wall {number}", number=section.number)
    return Phrase("Tower {number}", number=section.number)


def section_option(section: Section, detail: Wording | None = None) -> Option:
    german = {"wall": f"Mauer {section.number}", "tower": f"Turm {section.number}", "gate": "Tor"}
    return Option(section.id, section_name(section), detail, aliases=[german[section.kind]])


def item_of(play: RealmsPlay, piece: str) -> Equipment:
    """The piece `boiling-oil.2` is the second purchase of that item."""
    return play.pack.equipment[piece.rpartition(".")[0]]


def _pieces(play: RealmsPlay, basket: Mapping[str, int]) -> list[str]:
    """Choosy items come first, so that the others cannot take their only places."""
    fixed = [key for key in basket if play.pack.equipment[key].stands_on]
    fixed.sort(key=lambda key: len(play.pack.equipment[key].stands_on))
    return [f"{key}.{number}" for key in fixed for number in range(1, basket[key] + 1)]


def _fits(item: Equipment, section: Section, there: Iterable[Equipment]) -> bool:
    if section.kind not in item.stands_on:
        return False
    return not any(section.kind == "tower" or other.feature == item.feature for other in there)


def first_free_places(play: RealmsPlay, basket: Mapping[str, int]) -> dict[str, str]:
    """Each piece on the first section that can take it, or a Refusal when there is none."""
    sections = bare_sections(play)
    places: dict[str, str] = {}
    standing: dict[str, list[Equipment]] = {section.id: [] for section in sections}
    for piece in _pieces(play, basket):
        item = item_of(play, piece)
        free = next((s.id for s in sections if _fits(item, s, standing[s.id])), None)
        if free is None:
            reason = Phrase(
                "{item}: no section is free for another. A tower takes one purchase; "
                "a wall or the gate takes each kind once.",
                item=item.name,
            )
            raise Refusal(reason, (piece.rpartition(".")[0],))
        places[piece] = free
        standing[free].append(item)
    return places


def placing_form(play: RealmsPlay, basket: Mapping[str, int]) -> Form:
    sections = {section.id: section for section in bare_sections(play)}

    def check(places: Mapping[str, Any]) -> None:
        standing: dict[str, list[Equipment]] = {key: [] for key in sections}
        for piece, place in places.items():
            if not _fits(item_of(play, piece), sections[place], standing[place]):
                name = section_name(sections[place])
                raise Refusal(Phrase("{section} is taken twice.", section=name), (piece,))
            standing[place].append(item_of(play, piece))

    fields = [
        Choice(
            piece,
            numbered(item_of(play, piece).name, piece, basket),
            [section_option(s) for s in sections.values() if _fits(item_of(play, piece), s, ())],
            place,
        )
        for piece, place in first_free_places(play, basket).items()
    ]
    return Form(
        PLACES,
        Phrase("Where does it all go?"),
        fields,
        check,
        lambda places: [Fortress(None, equipped(play, places))],
        by=play.setup.defender.player,
        sealed_until=REVEAL,
    )


def numbered(name: Wording, piece: str, counts: Mapping[str, int]) -> Wording:
    kind, _, number = piece.rpartition(".")
    return Joined([name, number], " ") if counts[kind] > 1 else name


def equipped(play: RealmsPlay, places: Mapping[str, str]) -> list[Section]:
    features = {(place, item_of(play, piece).feature) for piece, place in places.items()}
    return [
        section._replace(
            reinforced=(section.id, "reinforced") in features,
            oil=(section.id, "oil") in features,
            wizard=(section.id, "wizard") in features,
        )
        for section in bare_sections(play)
    ]


def save_of(play: RealmsPlay, section: str) -> int | None:
    places = play.state.answer(PLACES, {})
    saves = [item_of(play, piece).save for piece, place in places.items() if place == section]
    return min(filter(None, saves), default=None)


def struck_by_artillery(play: RealmsPlay, counted_as: str, prefix: str) -> list[str]:
    """What a barrage has destroyed or breached, as far as a table ruling leaves it so."""
    rolled = [
        key.removeprefix(prefix)
        for key, one in play.state.outcomes.items()
        if one.value is True and one.procedure == PREPARATION and key.startswith(prefix)
    ]
    struck: list[str] = play.state.outcome(counted_as + WHICH, rolled)
    return struck[: play.state.outcome(counted_as)]


def breached_by_rolls(play: RealmsPlay) -> set[str]:
    """By artillery, rams and spells. Read from the outcomes, so that a correction closes a gap."""
    true = (key for key, one in play.state.outcomes.items() if one.value is True)
    found = (key.rpartition(f".{BREACH}") for key in true)
    in_the_rounds = {section for _, is_breach, section in found if is_breach}
    return in_the_rounds.union(struck_by_artillery(play, BREACHES, BREACH))
