"""The pages of the set-up screen, and the set-ups that deserve a warning."""

from collections.abc import Iterator

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.questions import Choice, Flag, Number, Option, Words, options_of
from battle_assistant.battle.setup_pages import Draft, Fields, Memory, Need, SetupPage, points_field
from battle_assistant.systems.heider.pack import RUINS, WALL_SITE, HeiderPack
from battle_assistant.systems.heider.setup import MOST_UNITS, Army, HeiderSetup, names_in
from battle_assistant.wording import Phrase, Wording

_USUAL_POINTS = (250, 500, 750, 1000)
_USUAL_UNITS = (2, 3, 4, 5, 6)
_LONGEST_ROSTER = 600
_SITE_HELP = Phrase(
    "See your campaign map, or ask the GM. It decides what the winner builds here: "
    "in a forest centre, for example, the Wardens build a ritual site."
)
_MEMORY = Memory(lasting=["faction", "people"], usual=["points", "units", "unit_count"])


def _has_other_square(draft: Draft) -> bool:
    return any(key.startswith("other_square") for key in draft)


def _square_page(pack: HeiderPack, draft: Draft, path: str, title: Wording) -> SetupPage:
    nothing = Option("", Phrase("none"))
    fields: Fields = [
        Choice(f"{path}.ground", Phrase("Ground"), options_of(pack.grounds)),
        Choice(
            f"{path}.structure",
            Phrase("Structure"),
            [nothing, *options_of(pack.structures)],
            help=Phrase("What is built on the square. It can set the scenario."),
        ),
        *(Flag(f"{path}.{key}", pack.features[key].name) for key in ("hill", "bridge", "wall")),
    ]
    is_built_on = draft.get(f"{path}.structure") not in (None, "", RUINS)
    usual = Phrase("As the structure implies") if is_built_on else Phrase("Ordinary square")
    sites = [Option("", usual), *options_of(pack.sites)]
    site = Choice(f"{path}.site", Phrase("Kind of square"), sites, help=_SITE_HELP)
    more: Fields = []
    (more if is_built_on else fields).append(site)
    if is_built_on or draft.get(f"{path}.wall") or draft.get(site.key) == WALL_SITE:
        owners = [
            Option("defender", Phrase("The defender's faction")),
            Option("attacker", Phrase("The attacker's faction")),
            Option("other", Phrase("A third faction")),
            Option("neutral", Phrase("Nobody: it is neutral")),
        ]
        fields.append(Choice(f"{path}.owner", Phrase("It belongs to"), owners))
    needs = [Need(title, [path])]
    if path == "square":
        label = Phrase("Both armies want to cross the same edge")
        swap = Phrase("Each moves into the other's square. A roll decides where they fight.")
        fields.append(Flag("crossing", label, _has_other_square(draft), help=swap))
        needs += Need.along(fields[-1])
        more.append(Words("territory.name", Phrase("The square's name")))
    return SetupPage(title, fields, more, needs=needs, dispensable=[f"{path}.owner"])


def _army_page(pack: HeiderPack, draft: Draft, side: Side) -> SetupPage:
    limits = pack.army
    faction = pack.factions.get(draft.get(f"{side}.faction", ""))
    fields: Fields = [
        Choice(f"{side}.faction", Phrase("Faction"), options_of(pack.factions), required=True)
    ]
    needs = [Need.of(fields[0])]
    if faction:
        chosen = draft.get(f"{side}.people")
        peoples = {k: one for k, one in pack.peoples.items() if k in (*faction.peoples, chosen)}
        options = [*options_of(peoples), Option("", Phrase("Not stated"))]
        fields.append(Choice(f"{side}.people", Phrase("People"), options, ""))
        needs += Need.along(fields[-1])
    fields += [
        points_field(side, 250, step=5, presets=_USUAL_POINTS),
        Number(f"{side}.hunger", Phrase("Hunger markers"), high=limits.most_hunger),
    ]
    needs += [Need.of(fields[-2]), *Need.along(fields[-1])]
    firm = []
    if draft.get(f"{side}.hunger"):
        count, units = f"{side}.unit_count", f"{side}.units"
        # The set-up of a battle under way holds the names as a list.
        listed = draft.get(units)
        typed = ", ".join(listed) if isinstance(listed, list | tuple) else ""
        named = min(len(names_in(typed or str(listed or ""))), MOST_UNITS)
        least = 0 if named else 1
        fields += [
            Number(count, Phrase("Number of units"), least, MOST_UNITS, named, 1, _USUAL_UNITS),
            Words(units, Phrase("Names, with commas (optional)"), typed, _LONGEST_ROSTER),
        ]
        needs.append(Need(Phrase("Units that go hungry"), [count, units]))
        firm = [key for key in (count, units) if draft.get(key)] if named else [count]
    return SetupPage(side_name(side), fields, force=side, needs=needs, memory=_MEMORY, firm=firm)


def setup_pages(pack: HeiderPack, draft: Draft) -> list[SetupPage]:
    pages = [_square_page(pack, draft, "square", Phrase("The square"))]
    if draft.get("crossing", _has_other_square(draft)):
        pages.append(_square_page(pack, draft, "other_square", Phrase("The other square")))
    return [*pages, *(_army_page(pack, draft, side) for side in SIDES)]


def _army_warnings(pack: HeiderPack, army: Army) -> Iterator[Wording]:
    limits, faction = pack.army, pack.factions[army.faction]
    if not limits.least_points <= army.points <= limits.most_points:
        yield Phrase(
            "{player} has {points} points; the rules allow {least} to {most}.",
            player=army.player,
            points=army.points,
            least=limits.least_points,
            most=limits.most_points,
        )
    if army.people and army.people not in faction.peoples:
        yield Phrase(
            "{player}: the people {people} belongs to another faction.",
            player=army.player,
            people=pack.peoples[army.people].name,
        )
    if army.hunger and not army.roster:
        yield Phrase("{player} has hunger markers, but no units to roll for.", player=army.player)


def warnings(pack: HeiderPack, setup: HeiderSetup) -> list[Wording]:
    odd = [warning for side in SIDES for warning in _army_warnings(pack, setup.army(side))]
    if setup.attacker.faction == setup.defender.faction:
        odd.append(Phrase("Both armies belong to the same faction."))
    return odd
