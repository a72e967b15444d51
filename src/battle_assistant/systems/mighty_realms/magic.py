"""Each army's net modifiers to cast and to dispel."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from battle_assistant.battle.board import figure_line
from battle_assistant.battle.model import Side, opponent
from battle_assistant.battle.panels import Figure, Line
from battle_assistant.battle.tables import Table
from battle_assistant.frozen import frozen
from battle_assistant.spelling import comparable
from battle_assistant.systems.mighty_realms.facts import conditions, territory_of
from battle_assistant.systems.mighty_realms.keys import EachRoundCall, tower_contact_mark
from battle_assistant.systems.mighty_realms.pack.conditions import Condition
from battle_assistant.systems.mighty_realms.setup import Army, RealmsPlay
from battle_assistant.wording import Joined, Phrase, Wording, signed


@frozen
class Modifier:
    source: str
    name: Wording
    amount: int
    lores: tuple[str, ...] = ()


_Modifiers: TypeAlias = tuple[Modifier, ...]
_Modified: TypeAlias = tuple[Side, Army, Sequence[Modifier]]
_UNMODIFIED = signed(0)


def _rows(play: RealmsPlay, number: int | None) -> list[tuple[str, Wording, Condition]]:
    """The rows in force in a round, each with its source and the name to show for it."""
    rows: list[tuple[str, Wording, Condition]] = []
    source = "weather"
    for table, row in conditions(play).items():
        source = "winds" if table == "winds" else source
        rows.append((source, row.name, row))
        if (
            number
            and row.each_round
            and (rolled := play.outcome(EachRoundCall(row.each_round, number).key))
        ):
            rows.append((source, row.name, play.pack.tables[row.each_round].rows[rolled]))
    return rows


def casting_modifiers(
    play: RealmsPlay, side: Side, army: Army, number: int | None
) -> list[Modifier]:
    modifiers = [
        Modifier(source, name, row.casting, row.lores)
        for source, name, row in _rows(play, number)
        if row.casting
    ]
    # The defender owns the territory that is fought over.
    if army.wizard_tower or (army is play.setup.defender and territory_of(play).wizard_tower):
        bonus = play.pack.magic.wizard_tower_casting
        modifiers.append(Modifier("territory", Phrase("wizard tower"), bonus))
    if carried := play.setup.main(opponent(side)).carried:
        artefact = play.pack.artefacts[carried]
        if artefact.enemy_casting:
            modifiers.append(Modifier("items", artefact.name, artefact.enemy_casting))
    return modifiers


def dispel_modifiers(
    play: RealmsPlay, side: Side, army: Army, number: int | None
) -> list[Modifier]:
    modifiers = [
        Modifier(source, name, row.dispel[army.faction])
        for source, name, row in _rows(play, number)
        if army.faction in row.dispel
    ]
    penalty = territory_of(play).contact_dispel
    if penalty and play.state.marks.get(tower_contact_mark(opponent(side))):
        modifiers.append(Modifier("territory", Phrase("enemy at the tower"), penalty))
    return modifiers


def counting(modifiers: Iterable[Modifier], lore: str | None = None) -> list[Modifier]:
    """Sources add up; within one source only the largest counts."""
    largest: dict[str, Modifier] = {}
    for modifier in modifiers:
        applies = not modifier.lores or lore in modifier.lores
        rival = largest.get(modifier.source)
        if applies and (rival is None or abs(modifier.amount) > abs(rival.amount)):
            largest[modifier.source] = modifier
    return list(largest.values())


def _total(modifiers: Iterable[Modifier], lore: str | None) -> str:
    return signed(sum(modifier.amount for modifier in counting(modifiers, lore)))


def _sources(modifiers: Iterable[Modifier]) -> Wording | None:
    """A single source does not repeat the total."""
    counted = counting(modifiers)
    if len(counted) == 1:
        return counted[0].name
    return Joined(Joined([one.name, signed(one.amount)], " ") for one in counted) or None


def net(modifiers: Sequence[Modifier]) -> Wording | None:
    """What holds for every lore, or None if nothing does."""
    sources = _sources(modifiers)
    return Joined([_total(modifiers, None), " (", sources, ")"], "") if sources else None


def _favoured(modifiers: Sequence[Modifier]) -> list[Wording]:
    return [
        Phrase("{net} with favoured lores", net=_total(modifiers, one.lores[0]))
        for one in modifiers
        if one.lores
    ]


def _casting(army: Army, modifiers: Sequence[Modifier]) -> Wording | None:
    # With a list, each wizard's own modifier follows.
    has_wizards = army.army and any(unit.wizard_level for unit in army.army.units)
    return Joined([net(modifiers), *([] if has_wizards else _favoured(modifiers))]) or None


def _lore(play: RealmsPlay, listed: str) -> tuple[str, Wording]:
    """Its id and name. A list knows lores that the rules never mention, and so never favour."""
    for key, lore in play.pack.lores.items():
        if comparable(listed) in map(comparable, (key, *lore.spellings)):
            return key, lore.name
    return listed, listed.replace("-", " ").title() if listed.islower() else listed


def _wizard_lines(play: RealmsPlay, side: Side, army: Army, number: int | None) -> list[Line]:
    """Wizards who cast alike share an entry. Only the lores that differ from it are named."""
    modifiers = casting_modifiers(play, side, army, number)
    alike: defaultdict[object, list[str]] = defaultdict(list)
    casting: dict[object, Wording] = {}
    units = army.army.named if army.army and modifiers else ()
    wizards = [(name, unit) for name, unit in units if unit.wizard_level]
    for name, unit in wizards:
        own = _total(modifiers, _lore(play, unit.lore)[0] if unit.lore else None)
        further = dict(_lore(play, lore) for lore in unit.extra_lores)
        differing = {key: total for key in further if (total := _total(modifiers, key)) != own}
        others = Joined(Joined([further[key], total], " ") for key, total in differing.items())
        if unit.lore is None:
            others = Joined(_favoured(modifiers))
        if own == _UNMODIFIED and not (others or counting(modifiers)):
            continue
        entry = (own, *differing, bool(others) and unit.lore is None)
        alike[entry].append(name)
        if own == _UNMODIFIED and others and not counting(modifiers):
            casting[entry] = others
        else:
            casting[entry] = Joined([own, " (", others, ")"], "") if others else own
    each = Joined((Joined([Joined(alike[key]), casting[key]], ": ") for key in alike), " · ")
    if len(alike) == 1 and len(*alike.values()) == len(wizards) > 1:
        each = Joined([Phrase("all of them"), *casting.values()], " ")
    return [Line(each, Phrase("{player}'s wizards", player=army.player))] if each else []


def _figure(label: Wording, icon: str, side: Side | None, modifiers: Sequence[Modifier]) -> Figure:
    if sources := _sources(modifiers):
        remark = Joined([sources, *_favoured(modifiers)], " · ")
        return Figure(label, _total(modifiers, None), remark, icon, side)
    favoured = _total(modifiers, modifiers[0].lores[0])
    return Figure(label, favoured, Phrase("only with favoured lores"), icon, side)


def _alike(armies: Sequence[_Modified]) -> Iterator[tuple[Wording, Side | None, _Modifiers]]:
    """Armies with the same modifiers share a figure: who they are, their side, the modifiers."""
    groups: defaultdict[_Modifiers, list[tuple[Side, str]]] = defaultdict(list)
    for side, army, own in armies:
        groups[tuple(own)].append((side, army.player))
    for own, members in groups.items():
        sides, players = zip(*members, strict=True)
        who = Phrase("everybody") if len(groups) == 1 else Joined(players)
        yield who, sides[0] if len(set(sides)) == 1 else None, own


def _modified(
    label: Wording,
    icon: str,
    armies: Sequence[_Modified],
    words: Callable[[Army, Sequence[Modifier]], Wording | None],
) -> list[Line]:
    """An army without a modifier is left out."""
    groups = (one for one in _alike(armies) if one[2])
    figures = [_figure(Joined([label, who]), icon, side, own) for who, side, own in groups]
    each = (
        Joined([army.player, told], " ") for _, army, own in armies if (told := words(army, own))
    )
    text = Joined(each, " · ")
    return [Line(text, label, figures=figures)] if text else []


def lore_lines(play: RealmsPlay, number: int | None = None) -> list[Line]:
    return [
        Line(
            Joined(play.pack.lores[lore].name for lore in row.lores),
            Phrase("Favoured lores ({amount})", amount=signed(row.casting)),
        )
        for _, _, row in _rows(play, number)
        if row.casting and row.lores
    ]


def magic_lines(play: RealmsPlay, number: int | None = None) -> list[Line]:
    """For a round, or for the whole battle. Says nothing where nothing is modified."""
    armies = [(side, army) for _, side, army in play.setup.armies()]
    casting = [(side, army, casting_modifiers(play, side, army, number)) for side, army in armies]
    lines = _modified(Phrase("To cast"), "casting", casting, _casting)
    lines += [line for side, army in armies for line in _wizard_lines(play, side, army, number)]
    lines += lore_lines(play, number)
    dispel = [(side, army, dispel_modifiers(play, side, army, number)) for side, army in armies]
    return lines + _modified(Phrase("To dispel"), "dispelling", dispel, lambda _, own: net(own))


def magic_in_force(play: RealmsPlay, number: int, most_figures: int) -> list[Line]:
    """A turn's modifiers to magic. One that waits for a roll shows a question mark."""
    armies = [(side, army) for _, side, army in play.setup.armies()]
    rolled = {
        row.name: play.outcome(EachRoundCall(row.each_round, number).key)
        for row in conditions(play).values()
        if row.each_round and changes_casting(play.pack.tables[row.each_round])
    }
    lines, figures = list[Line](), list[Figure]()
    for label, icon, modifiers_of, rolls in (
        (Phrase("To cast"), "casting", casting_modifiers, rolled),
        (Phrase("To dispel"), "dispelling", dispel_modifiers, {}),
    ):
        modified = [(side, army, modifiers_of(play, side, army, number)) for side, army in armies]
        groups, is_known = [one for one in _alike(modified) if one[2] or rolls], all(rolls.values())
        for who, side, own in groups:
            total = _UNMODIFIED if is_known else "?"
            bare = Figure(Joined([label, who]), total, Joined(rolls), icon, side)
            figures.append(_with_lores(play, bare, own) if own and is_known else bare)
        if groups:
            lines.append(Line(_in_short(groups) if is_known else "?", label))
    return lines if len(figures) > most_figures else [*map(figure_line, figures)]


def _in_short(groups: Sequence[tuple[Wording, Side | None, _Modifiers]]) -> Wording:
    favoured = dict.fromkeys(one.amount for *_, own in groups for one in own if one.lores)
    totals = (Joined([who, _total(own, None)], " ") for who, _, own in groups)
    more = (Phrase("favoured lores {amount} more", amount=signed(amount)) for amount in favoured)
    return Joined([*totals, *more], " · ")


def _with_lores(play: RealmsPlay, figure: Figure, modifiers: Sequence[Modifier]) -> Figure:
    figure = _figure(figure.label, figure.icon, figure.side, modifiers)
    lores = Joined(play.pack.lores[lore].name for one in modifiers for lore in one.lores)
    return replace(figure, remark=Joined([figure.remark, lores or None], ": "))


def changes_casting(table: Table[Condition]) -> bool:
    """Whether a roll on this table modifies casting, and does nothing else."""
    rows = table.rows.values()
    return any(row.casting for row in rows) and not any(row.text or row.amount for row in rows)
