"""What each army does to the square that it holds: razing, building and loot. A city may fall."""

from collections.abc import Collection
from typing import NamedTuple

from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import read_notation
from battle_assistant.season.findings import MISSING, STRAY, Fault
from battle_assistant.systems.heider.pack import RUINS, WALL, WALL_SITE, LootRules
from battle_assistant.systems.heider.season.battles import Fighting
from battle_assistant.systems.heider.season.books import Books
from battle_assistant.systems.heider.season.chronicle import CITY
from battle_assistant.systems.heider.season.decisions import Haul
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.world import MapArmy, Structure, World
from battle_assistant.systems.heider.square import haul_words, raising, razing
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


class Deed(NamedTuple):
    """What an army has `razed` and `built`, and what `holds_out` for now. Each may be a wall."""

    razed: tuple[str, ...]
    # Whose that was.
    loser: str | None
    built: str | None
    holds_out: tuple[str, ...]
    loot: LootRules | None

    def told(self, rules: HeiderRules) -> list[Wording]:
        whose = rules.name("factions", self.loser) if self.loser else Phrase("Neutral")
        razed = [razing(rules.pack, self.razed, whose)] if self.razed else []
        return [*razed, *([raising(rules.pack, self.built)] if self.built else [])]


def take_square(rules: HeiderRules, world: World, army: MapArmy, *, can_breach: bool) -> Deed:
    """Razes and builds where an army stands. It `can_breach` after a win or a round there."""
    here, faction = army.at or "", rules.pack.factions.get(army.faction)
    cell, standing, foreign = world.land[here], world.structures.get(here), dict[str, str | None]()
    if standing and standing.type != RUINS and standing.owner != army.faction:
        foreign[standing.type] = standing.owner
    if world.walls.get(here, army.faction) != army.faction:
        foreign[WALL] = world.walls[here]
    firm = () if can_breach else (WALL, CITY) if rules.cities_hold_out else (WALL,)
    razed = tuple(one for one in foreign if one not in firm)
    for one in razed:
        del (world.walls if one == WALL else world.structures)[here]

    built = None
    if cell.site == WALL_SITE and cell.faction == army.faction and here not in world.walls:
        built, world.walls[here] = WALL, army.faction
    elif faction and world.structures.get(here, Structure(RUINS)).type == RUINS:
        built = faction.leaves_on(cell.site, has_razed=bool(razed))
        if built:
            world.structures[here] = Structure(built, None if built == RUINS else army.faction)
    loser = next(filter(None, map(foreign.get, razed)), None)
    loot = faction.loot if faction and loser else None
    return Deed(razed, loser, built, tuple(one for one in foreign if one in firm), loot)


def loot_roll(number: int, player: str, loot: LootRules) -> Roll:
    gold, supplies = read_notation(loot.gold_dice), read_notation(loot.supply_dice)
    return Roll(
        f"loot.{number}.{player}",
        Phrase("{player}'s loot", player=player),
        [*gold, *supplies],
        owners=[Phrase("Gold")] * len(gold) + [Phrase("Supplies")] * len(supplies),
    )


def raze_and_build(
    books: Books, supplied: World, fighting: Fighting, gone_back: Collection[str]
) -> dict[str, Roll]:
    """Gives the loot rolls that are the GM's to enter, as no battle's result has them."""
    world, rolls, plundered = books.world, dict[str, Roll](), set[str]()
    factions = world.factions
    for army in [one for one in world.armies.values() if one.at and one.player not in gone_back]:
        player, here = army.player, army.at or ""
        can_breach = army.has_won or supplied.armies[player].at == here
        deed = take_square(books.rules, world, army, can_breach=can_breach)
        if deed.razed or deed.built:
            told = Joined(deed.told(books.rules), " ")
            books.tell(
                Phrase("{player} on {square}: {what}", player=player, square=here, what=told)
            )
        if deed.loot and here not in plundered:
            plundered.add(here)
            hauls = (o.outcome.loot for o in fighting.battles if o.outcome and o.square == here)
            haul = None if player in books.entries.loot else next(filter(None, hauls), None)
            if not haul:
                rolls[player] = loot_roll(books.entries.round, player, deed.loot)
            if haul := haul or _rolled(books, player, rolls[player], deed.loot):
                _pay(books, player, haul)
    for player in (one for one in books.entries.loot if one not in rolls):
        stray = Fault(STRAY, Phrase("No loot is due, so these dice have no effect."), False)
        books.findings.note(books.spot("loot", player), player, stray)
    for faction in (one for one in factions if not world.has_city(one)):
        _knock_out(books, faction)
    return rolls


def _rolled(books: Books, player: str, roll: Roll, loot: LootRules) -> Haul | None:
    try:
        if not (given := books.entries.loot.get(player)):
            raise Refusal(Phrase("The dice for the loot are missing."))
        faces, gold_dice = roll.read([*given]), len(read_notation(loot.gold_dice))
    except Refusal as refusal:
        fault = Fault(MISSING, refusal.reason, can_allow=False, is_question=True)
        books.findings.note(books.spot("loot", player), player, fault)
        return None
    return Haul(gold=sum(faces[:gold_dice]) * loot.gold_times, supplies=sum(faces[gold_dice:]))


def _pay(books: Books, player: str, haul: Haul) -> None:
    books.book(player, "gold", haul.gold, Phrase("Loot"))
    books.book(player, "supplies", haul.supplies, Phrase("Loot"))
    books.tell(
        Phrase("{player} loots {haul}.", player=player, haul=haul_words(haul.gold, haul.supplies))
    )


def _knock_out(books: Books, faction: str) -> None:
    world = books.world
    for army in [one for one in world.armies.values() if one.faction == faction]:
        books.remove(army.player, Phrase("The capital has fallen"))
    world.structures |= dict.fromkeys(world.held_by(faction), Structure(RUINS))
    world.walls = {square: owner for square, owner in world.walls.items() if owner != faction}
    name = books.rules.name("factions", faction)
    books.tell(Phrase("{faction}: the capital has fallen, and the faction is out.", faction=name))
