"""The pages of the set-up screen."""

from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.questions import (
    Choice,
    Flag,
    Number,
    Option,
    Question,
    Words,
    options_of,
)
from battle_assistant.battle.setup_pages import Draft, Need, SetupPage
from battle_assistant.systems.mighty_realms.lists.form import (
    MOST_MACHINES,
    MOST_POINTS,
    POINTS_STEP,
    list_use,
    unit_field,
)
from battle_assistant.systems.mighty_realms.lists.free_points import contingent_of, siege_of
from battle_assistant.systems.mighty_realms.lists.limits import may_be_veteran, may_bear
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.effects import Veterans
from battle_assistant.systems.mighty_realms.pack.siege import MOST_WALLS
from battle_assistant.systems.mighty_realms.setup import VILLAGE, Switches
from battle_assistant.systems.mighty_realms.setup_needs import (
    USUAL_MAIN_POINTS,
    army_memory,
    army_needs,
    owned_artefacts,
)
from battle_assistant.systems.mighty_realms.setup_upgrades import opening_the_shop, upgrades_field
from battle_assistant.wording import Phrase, Wording

_USUAL_POINTS = (500, 1000, 1500, 2000, 2500)


def _may_be_siege(pack: RealmsPack, draft: Draft) -> bool:
    """House tables may put a siege among the scenarios that are rolled or picked."""
    territory = pack.territories.get(draft.get("territory.type", ""))
    if territory is None or territory.scenario:
        return siege_of(pack, draft) is not None
    return any(scenario.siege for scenario in pack.pickable.values())


def _switches(pack: RealmsPack) -> list[Question[Any]]:
    def choice(key: str, label: Wording, prefix: str, labels: dict[str, Wording]) -> Choice:
        options = [
            Option(value, name, pack.readings[prefix + value]) for value, name in labels.items()
        ]
        return Choice(f"rulings.{key}", label, options, getattr(usual, key))

    usual = Switches()
    switches: list[Question[Any]] = [
        choice(
            "attacker_artillery",
            Phrase("Ruling: the attacker's artillery"),
            "",
            {"sixes-hit": Phrase("Only sixes hit"), "every-die": Phrase("Every die acts")},
        ),
        choice(
            "ally_siege_points",
            Phrase("Ruling: the ally's siege points"),
            "ally-",
            {"declared": Phrase("As declared"), "with-contingent": Phrase("With contingent")},
        ),
        choice(
            "undecided",
            Phrase("Ruling: when no winner is named"),
            "undecided-",
            {"draw": Phrase("Draw"), "defender-wins": Phrase("Defender wins")},
        ),
        Flag(
            "rulings.butchery_in_capital",
            Phrase("Ruling: the Butchery pays in a capital"),
            usual.butchery_in_capital,
            help=Phrase(
                "The rules name only cities and fortresses. With this, a capital counts as a city."
            ),
        ),
    ]
    # House tables may have removed the stand-in, and no territory then leads to this switch.
    if VILLAGE in pack.scenarios:
        label = Phrase("Ruling: the scenario in a village")
        options = options_of(pack.scenarios)
        why = Phrase("The rules give a village no scenario of its own. This one is played there.")
        switches.append(
            Choice("rulings.village_scenario", label, options, usual.village_scenario, help=why)
        )
    return switches


def _place(pack: RealmsPack, draft: Draft) -> SetupPage:
    fields: list[Question[Any]] = [
        Choice("territory.type", Phrase("Territory"), options_of(pack.territories, detailed=True)),
        Number("territory.walls", Phrase("Walls of your fortress"), 1, MOST_WALLS, pack.siege.walls)
        if siege_of(pack, draft)
        else Flag("territory.river", Phrase("A river runs through it")),
        Words("territory.name", Phrase("Territory's name (can wait)")),
    ]
    needs = [Need.of(fields[0]), *Need.along(fields[1])]
    return SetupPage(Phrase("Where"), fields, _switches(pack), needs=needs)


def _upgrades(pack: RealmsPack, draft: Draft, path: str) -> Question[Any]:
    faction, built = draft.get(f"{path}.faction"), draft.get(f"{path}.upgrades", ())
    acting = (key for key, one in pack.upgrades.items() if one.is_for_battles or key in built)
    field = upgrades_field(pack, f"{path}.upgrades", acting, faction, built)
    goes_shopping = path in SIDES and siege_of(pack, draft)
    return replace(field, at_hand=opening_the_shop(pack)) if goes_shopping else field


def _army_fields(pack: RealmsPack, draft: Draft, path: str) -> list[Question[Any]]:
    is_reserve = path not in SIDES or draft.get(f"{path}.reserve")
    contingent = contingent_of(pack, draft, path)
    on_top = Phrase("Without the contingent of {points} points.", points=contingent)
    fields: list[Question[Any]] = [
        Choice(f"{path}.faction", Phrase("Faction"), options_of(pack.factions), required=True),
        Number(
            f"{path}.points",
            Phrase("Points"),
            1,
            MOST_POINTS,
            500 if is_reserve else USUAL_MAIN_POINTS,
            POINTS_STEP,
            _USUAL_POINTS,
            help=on_top if contingent else None,
        ),
        _upgrades(pack, draft, path),
    ]
    if _may_be_siege(pack, draft):
        fields += [
            Number(f"{path}.war_machines.{kind}", machine.name, high=MOST_MACHINES)
            for kind, machine in pack.machines.items()
        ]
    return fields


def _realm_fields(path: str) -> list[Question[Any]]:
    return [
        Flag(f"{path}.wizard_tower", Phrase("The realm owns a wizard tower")),
        Flag(f"{path}.capital_lost", Phrase("The realm has lost its capital")),
    ]


def _main_page(pack: RealmsPack, draft: Draft, side: Side) -> SetupPage:
    fields = _army_fields(pack, draft, side)
    more = _realm_fields(side)
    if side == "defender":
        more.append(Flag("defender.reserve", Phrase("A reserve army defends alone")))
    if not draft.get(f"{side}.reserve"):
        owned, carried = owned_artefacts(draft, side), draft.get(f"{side}.artefact")
        at_hand = {
            key: one
            for key, one in pack.artefacts.items()
            if owned is None or key in (*owned, carried)
        }
        artefacts = [Option("", Phrase("none carried")), *options_of(at_hand, detailed=True)]
        own: list[Question[Any]] = [
            Choice(
                f"{side}.artefact",
                Phrase("Artefact"),
                artefacts,
                sentence=lambda key: None if key else Phrase("No artefact"),
            )
        ]
        if carried:
            fits = partial(may_bear, artefact=pack.artefacts.get(carried))
            own.append(unit_field(draft, f"{side}.bearer", Phrase("The artefact's bearer"), fits))
        built = (pack.upgrades.get(key) for key in draft.get(f"{side}.upgrades", ()))
        if any(upgrade and upgrade.having(Veterans) for upgrade in built):
            skills = [Option("ws", "WS +1"), Option("bs", "BS +1")]
            own.append(unit_field(draft, f"{side}.veteran", Phrase("Veteran unit"), may_be_veteran))
            own.append(Choice(f"{side}.veteran_skill", Phrase("The veterans' bonus"), skills))
        fields[3:3] = own
    page = SetupPage(side_name(side), fields, more, ally=f"{side}.ally")
    return _of_force(page, pack, draft, side)


def _of_force(page: SetupPage, pack: RealmsPack, draft: Draft, path: str) -> SetupPage:
    return replace(
        page,
        force=path,
        lists=list_use(pack, draft, path),
        needs=army_needs(draft, path, page.fields),
        memory=army_memory(pack, draft, path),
    )


def setup_pages(pack: RealmsPack, draft: Draft) -> list[SetupPage]:
    pages = [_place(pack, draft)]
    for side in SIDES:
        pages.append(_main_page(pack, draft, side))
        path = f"{side}.ally"
        if draft.get(path):
            title = Phrase("Attacker's ally") if side == "attacker" else Phrase("Defender's ally")
            page = SetupPage(title, _army_fields(pack, draft, path), _realm_fields(path))
            pages.append(_of_force(page, pack, draft, path))
    return pages
