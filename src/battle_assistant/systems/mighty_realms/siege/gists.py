"""What an item does, in a few words. They follow from its facts, so they cannot disagree."""

from collections.abc import Iterator

from battle_assistant import dice
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.siege import Equipment, SectionKind
from battle_assistant.wording import Joined, Phrase, Plural, Wording, signed


def _face(needed: int) -> str:
    return f"{needed}+" if needed < max(dice.D6.faces) else str(needed)


def _defence(pack: RealmsPack, item: Equipment) -> Iterator[Wording]:
    if not (item.save and item.stands_on):
        return
    rammed = {kind for ram in pack.equipment.values() for kind in ram.breaches_on}
    if rammed.intersection(item.stands_on):
        yield Phrase("Saves on {face} against artillery and rams", face=_face(item.save))
    else:
        yield Phrase("Saves on {face} against artillery", face=_face(item.save))


def _breaching(kind: SectionKind, needed: int) -> Wording:
    face = _face(needed)
    return {
        "wall": Phrase("wall on {face}", face=face),
        "gate": Phrase("gate on {face}", face=face),
        "tower": Phrase("tower on {face}", face=face),
    }[kind]


def _attack(pack: RealmsPack, item: Equipment) -> Iterator[Wording]:
    if item.breaches_on:
        targets = Joined(_breaching(kind, needed) for kind, needed in item.breaches_on.items())
        yield Phrase("Breaches {targets}", targets=targets)
    if item.artillery_dice:
        yield Plural(
            "+{count} artillery die against walls and towers",
            "+{count} artillery dice against walls and towers",
            item.artillery_dice,
        )
    if item.covers_models:
        yield Plural("Cover for {count} model", "Cover for {count} models", item.covers_models)
    if item.moves_by:
        table = pack.tables[item.moves_by]
        usual = max(table.rows, key=table.chance_of)
        chance = dice.percent(table.chance_of(usual))
        yield Phrase("{move} in {chance} of turns", move=table.rows[usual].name, chance=chance)
    elif move := item.movement:
        inches = Joined([dice.notation(move.dice), signed(move.plus) if move.plus else None], "")
        yield Phrase('Moves {inches}"', inches=inches)


def gist_of(pack: RealmsPack, item: Equipment) -> Wording | None:
    """None for an item whose effect only its text tells."""
    facts = _attack(pack, item) if item.side == "attacker" else _defence(pack, item)
    return Joined(facts, " · ") or None
