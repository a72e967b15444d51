"""The fortress's sections, and what stands on them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from battle_assistant.battle.events import PREPARATION, WHICH
from battle_assistant.battle.panels import Fortress, Section
from battle_assistant.battle.questions import Choice, Form, Option
from battle_assistant.systems.mighty_realms.keys import BreachedByAction, BreachedByArtillery, Piece
from battle_assistant.systems.mighty_realms.pack.siege import Equipment
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

TOWERS = 4
GATE = "gate"
COURTYARD = "courtyard"
REVEAL = "reveal"
PLACES = "defender_sections"
STATIONS = "machine_sections"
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


def pieces_of(counts: Mapping[str, int]) -> list[Piece]:
    return [Piece(kind, number + 1) for kind, count in counts.items() for number in range(count)]


def placed_pieces(places: Mapping[str, str]) -> dict[Piece, str]:
    """The section of each piece, from the stored answer."""
    return {Piece.read(key): section for key, section in places.items()}


def _fixtures(play: RealmsPlay, basket: Mapping[str, int]) -> list[Piece]:
    """Choosy items come first, so that the others cannot take their only places."""
    items = play.pack.equipment
    fixed = [piece for piece in pieces_of(basket) if items[piece.kind].stands_on]
    return sorted(fixed, key=lambda piece: len(items[piece.kind].stands_on))


def _fits(item: Equipment, section: Section, there: Iterable[Equipment]) -> bool:
    if section.kind not in item.stands_on:
        return False
    return not any(section.kind == "tower" or other.feature == item.feature for other in there)


def first_free_places(play: RealmsPlay, basket: Mapping[str, int]) -> dict[Piece, str]:
    """Each piece on the first section that can take it, or a Refusal when there is none."""
    sections = bare_sections(play)
    places: dict[Piece, str] = {}
    standing: dict[str, list[Equipment]] = {section.id: [] for section in sections}
    for piece in _fixtures(play, basket):
        item = play.pack.equipment[piece.kind]
        free = next((s.id for s in sections if _fits(item, s, standing[s.id])), None)
        if free is None:
            reason = Phrase(
                "{item}: no section is free for another. A tower takes one purchase; "
                "a wall or the gate takes each kind once.",
                item=item.name,
            )
            raise Refusal(reason, (piece.kind,))
        places[piece] = free
        standing[free].append(item)
    return places


def placing_form(play: RealmsPlay, basket: Mapping[str, int]) -> Form:
    sections = {section.id: section for section in bare_sections(play)}

    def check(places: Mapping[str, str]) -> None:
        standing: dict[str, list[Equipment]] = {key: [] for key in sections}
        for piece, place in placed_pieces(places).items():
            if not _fits(play.pack.equipment[piece.kind], sections[place], standing[place]):
                name = section_name(sections[place])
                raise Refusal(Phrase("{section} is taken twice.", section=name), (piece.key,))
            standing[place].append(play.pack.equipment[piece.kind])

    fields = [
        Choice(
            piece.key,
            numbered(play.pack.equipment[piece.kind].name, piece, basket),
            [
                section_option(s)
                for s in sections.values()
                if _fits(play.pack.equipment[piece.kind], s, ())
            ],
            place,
        )
        for piece, place in first_free_places(play, basket).items()
    ]
    return Form(
        PLACES,
        Phrase("Where does it all go?"),
        fields,
        check,
        lambda places: [Fortress(None, equipped(play, placed_pieces(places)))],
        by=play.setup.defender.player,
        sealed_until=REVEAL,
    )


def numbered(name: Wording, piece: Piece, counts: Mapping[str, int]) -> Wording:
    return Joined([name, piece.number], " ") if counts[piece.kind] > 1 else name


def revealed_places(play: RealmsPlay) -> dict[Piece, str]:
    return placed_pieces(play.state.answer(PLACES, {}))


def equipped(play: RealmsPlay, places: Mapping[Piece, str]) -> list[Section]:
    features = {(place, play.pack.equipment[piece.kind].feature) for piece, place in places.items()}
    return [
        section._replace(
            reinforced=(section.id, "reinforced") in features,
            oil=(section.id, "oil") in features,
            wizard=(section.id, "wizard") in features,
        )
        for section in bare_sections(play)
    ]


def save_of(play: RealmsPlay, section: str) -> int | None:
    there = (piece for piece, place in revealed_places(play).items() if place == section)
    saves = [play.pack.equipment[piece.kind].save for piece in there]
    return min(filter(None, saves), default=None)


def struck_by_artillery(
    play: RealmsPlay, counted_as: str, target_in: Callable[[str], str | None]
) -> list[str]:
    """What a barrage has destroyed or breached, as far as a table ruling leaves it so."""
    rolled = [
        target
        for key, one in play.state.outcomes.items()
        if one.value is True and one.procedure == PREPARATION and (target := target_in(key))
    ]
    struck: list[str] = play.outcome(counted_as + WHICH, rolled)
    return struck[: play.outcome(counted_as)]


def _section_in(key: str) -> str | None:
    breach = BreachedByArtillery.found_in(key)
    return breach.section if breach else None


def breached_by_rolls(play: RealmsPlay) -> set[str]:
    """By artillery, rams and spells. Read from the outcomes, so that a correction closes a gap."""
    true = (key for key, one in play.state.outcomes.items() if one.value is True)
    in_the_rounds = {breach.section for breach in map(BreachedByAction.found_in, true) if breach}
    return in_the_rounds.union(struck_by_artillery(play, BREACHES, _section_in))
