"""Season files for the `map` command: what the screens would ask is settled here, or refused."""

from collections.abc import Sequence
from functools import partial
from itertools import count, cycle

from battle_assistant.files.cells import read_rows
from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.desk.map_files import (
    MapFiles,
    opening_rules,
    refuse_players_outside,
)
from battle_assistant.presenters.mighty_realms.new_maps import with_new_map
from battle_assistant.presenters.mighty_realms.scenes import scene_of
from battle_assistant.season.edits import changed, with_next_round
from battle_assistant.season.reckoning import RoundRules
from battle_assistant.session import app_dice
from battle_assistant.spelling import did_you_mean, name_key, quoted
from battle_assistant.systems.mighty_realms.season.chronicle import (
    Founding,
    RealmsChronicle,
    Settler,
)
from battle_assistant.systems.mighty_realms.season.faults import a_few_of
from battle_assistant.systems.mighty_realms.season.founding import (
    owners_without_realm,
    with_territories,
)
from battle_assistant.systems.mighty_realms.season.map_edits import with_map_of, with_table
from battle_assistant.systems.mighty_realms.season.new_map import FEWEST_PLAYERS, MOST_PLAYERS
from battle_assistant.systems.mighty_realms.season.opening import (
    artefact_for,
    empty_dungeons,
    free_throw,
    opening_findings,
    opening_world,
)
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL, RealmRules
from battle_assistant.systems.mighty_realms.season.starts import Starts, free_capitals
from battle_assistant.systems.mighty_realms.season.territory_table import (
    MOST_ROWS,
    Pasted,
    Row,
    Told,
    read_territories,
)
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Refusal


def _new(empty: RealmsChronicle, players: int, seed: str) -> RealmsChronicle:
    refuse_players_outside(players, FEWEST_PLAYERS, MOST_PLAYERS)
    return _in_round_1(with_new_map(empty, players, seed), seed)


def _reused(empty: RealmsChronicle, earlier: RealmsChronicle, seed: str) -> RealmsChronicle:
    """A season on an earlier one's map, with its house tables, which may add types."""
    tables = earlier.terms().house_tables
    return _in_round_1(changed(with_map_of(empty, earlier), house_tables=tables), seed)


def _from_table(empty: RealmsChronicle, text: str, name: str, seed: str) -> RealmsChronicle:
    rules, rows = RealmRules.of(opening_rules(empty)), read_rows(text, name, MOST_ROWS + 1)
    pasted = read_territories(rows, Told(), empty, rules)
    _refuse_questions(pasted, rows, rules, name)
    return _in_round_1(with_table(empty, pasted.territories), seed)


def _refuse_questions(pasted: Pasted, rows: Sequence[Row], rules: RealmRules, name: str) -> None:
    if pasted.open_columns:
        needed = Phrase(
            "The table needs exactly one column with each of these headings: {headings}.",
            headings=Joined(pasted.open_columns),
        )
        raise FileFault(name, needed, rows[0][0])
    for word in pasted.unknown_types:
        known = [spelling for one in rules.pack.territories.values() for spelling in one.spellings]
        advice = Phrase(
            "{word} is no kind of territory. Give the line one, or delete it if it is impassable.",
            word=quoted(word),
        )
        lines = (line for line, cells in rows if word in (" ".join(o.split()) for o in cells))
        raise FileFault(name, Joined([advice, did_you_mean(word, known)], " "), next(lines, None))
    for line, fault in pasted.faults:
        raise FileFault(name, Joined([*map(str, fault.place[:1]), fault.reason], ": "), line)


def _in_round_1(chronicle: RealmsChronicle, seed: str) -> RealmsChronicle:
    """Brings a season to round 1: with realms, the dungeons' artefacts, and no purchases."""
    played_by = opening_rules(chronicle)
    rules, chronicle = RealmRules.of(played_by), _with_realms(chronicle, played_by)
    while empty := empty_dungeons(rules, chronicle):
        faces = free_throw(rules, chronicle, empty[0].name, partial(app_dice.throw, seed))
        artefact = artefact_for(rules, chronicle, sum(faces))
        chronicle = with_territories(
            chronicle, [empty[0].model_copy(update={"artefact": artefact})]
        )
    for finding in opening_findings(played_by, chronicle):
        raise Refusal(finding.message)
    return with_next_round(with_next_round(chronicle, 0))


def _with_realms(chronicle: RealmsChronicle, played_by: RoundRules) -> RealmsChronicle:
    """Gives each capital a realm. All but the names of a table's owners are placeholders."""
    factions, owners = (
        cycle(RealmRules.of(played_by).pack.factions),
        owners_without_realm(chronicle),
    )
    seats = {o.owner: o.name for o in reversed(chronicle.territories) if o.type == CAPITAL}
    if homeless := [one for one in owners if one not in seats]:
        reason = Phrase(
            "Each owner needs a territory of the kind capital: {players}.",
            players=a_few_of(homeless),
        )
        raise Refusal(reason)
    realms = [Founding(player=one, faction=next(factions), capital=seats[one]) for one in owners]
    chronicle, taken = changed(chronicle, realms=realms), set(map(name_key, owners))
    names = (_("Player {number}", number=number) for number in count(1))
    free_names = (one for one in names if name_key(one) not in taken)
    for capital in free_capitals(chronicle):
        settler = Settler(player=next(free_names), faction=next(factions))
        starts = Starts(chronicle, opening_world(played_by, chronicle))
        chronicle = starts.settled(settler, capital.name)
    if not chronicle.realms:
        raise Refusal(Phrase("A season needs a territory of the kind capital for each player."))
    return chronicle


MAP_FILES = MapFiles(
    scene=lambda course, number: scene_of(course, number) if course.chronicle.drawn_map else None,
    new=_new,
    reused=_reused,
    from_table=_from_table,
)
