"""Where a result's set-up is not what the GM's campaign file says."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeAlias

from battle_assistant.battle.model import SIDES
from battle_assistant.exchange.gm_files.roster import ALLY, CARRIED, CampaignFile
from battle_assistant.exchange.naming import SetupWords
from battle_assistant.exchange.result_essentials import without_lists
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId
from battle_assistant.spelling import before_its_number, did_you_mean, name_key, quoted
from battle_assistant.wording import Joined, Phrase, Wording

Subject: TypeAlias = Literal[
    "campaign", "round", "player", "pairing", "tables", "rulings", "forces", "set-up"
]


@frozen
class Difference:
    """Where a result departs from the GM's file. It counts only if none `bears` on it."""

    subject: Subject
    message: Wording
    bears: bool = True


# Where in the set-up, what the campaign file has, and what was played.
_Mismatch: TypeAlias = tuple[tuple[str, ...], Any, Any]


def part_of(value: object, key: str) -> Mapping[str, Any]:
    """A group of keys in a result that may have been edited into any shape."""
    part = value.get(key) if isinstance(value, Mapping) else None
    return part if isinstance(part, Mapping) else {}


def text_of(value: Mapping[str, Any], key: str) -> str:
    text = value.get(key)
    return text[:200] if isinstance(text, str) else ""


def battle_id_in(setup: Mapping[str, Any]) -> BattleId:
    """The battle that a result's set-up names."""
    number = setup.get("round")
    attacker, defender = (text_of(part_of(setup, side), "player") for side in SIDES)
    return BattleId(
        text_of(setup, "campaign"),
        number if isinstance(number, int) else None,
        attacker,
        defender,
        text_of(part_of(setup, "territory"), "name"),
    )


def with_current_names(
    campaign: CampaignFile | None, setup: Mapping[str, Any]
) -> Mapping[str, Any]:
    """A result's set-up, with the present names of whatever the GM has renamed since."""
    if not (campaign and (campaign.former_players or campaign.former_places)):
        return setup
    renamed = {
        key: with_current_names(campaign, part)
        for key in (*SIDES, ALLY)
        if (part := part_of(setup, key))
    }
    if place := text_of(territory := part_of(setup, "territory"), "name"):
        renamed["territory"] = {**territory, "name": campaign.current_place(place)}
    player = {"player": campaign.current_player(name)} if (name := text_of(setup, "player")) else {}
    return {**setup, **renamed, **player}


def differences(campaign: CampaignFile, system: str, setup: Mapping[str, Any]) -> list[Difference]:
    """Where a result departs from the campaign file. Only what that states is compared."""
    battle_id = battle_id_in(setup)
    if found := list(_belonging(campaign, system, battle_id)) or list(_strangers(campaign, setup)):
        return found
    pairing = campaign.pairing_of(battle_id)
    if campaign.pairings and not pairing:
        found.append(Difference("pairing", Phrase("The campaign file has no such pairing.")))
    stated, mismatches = pairing.stated if pairing else {}, list[_Mismatch]()
    for side in SIDES:
        stated[side] = _stated_force(side, stated.get(side, {}), part_of(setup, side), mismatches)
    expected = without_lists(campaign.setup_for(stated, carrying=False))
    for key, value in expected.items():
        if key in SIDES:
            mismatches += _force(campaign, (key,), part_of(expected, key), part_of(setup, key))
        elif key not in ("campaign", "round", "measurements"):
            mismatches += _compare((key,), value, setup.get(key))
    words = SetupWords(campaign.rules, setup, expected)
    return [*found, *(_difference(words, *mismatch) for mismatch in mismatches)]


def _belonging(campaign: CampaignFile, system: str, battle_id: BattleId) -> Iterator[Difference]:
    if system != campaign.rules.system.id:
        played = Phrase("The campaign is played by {system}.", system=campaign.rules.pack.name)
        yield Difference("campaign", played)
    elif battle_id.campaign and not campaign.is_called(battle_id.campaign):
        named = Phrase("It belongs to the campaign {name}.", name=quoted(battle_id.campaign))
        yield Difference("campaign", named)
    elif None not in (battle_id.round, campaign.round) and battle_id.round != campaign.round:
        rounds = Phrase(
            "It belongs to round {played}, not to round {current}.",
            played=battle_id.round or 0,
            current=campaign.round or 0,
        )
        yield Difference("round", rounds)


def _strangers(campaign: CampaignFile, setup: Mapping[str, Any]) -> Iterator[Difference]:
    forces = [part_of(setup, side) for side in SIDES]
    for force in (*forces, *(part_of(force, ALLY) for force in forces)):
        name = text_of(force, "player")
        if force and not campaign.player(name):
            stranger = Phrase("{player} is not in the campaign file.", player=quoted(name))
            hint = did_you_mean(name, [player.name for player in campaign.players.values()])
            yield Difference("player", Joined([stranger, hint], " "))


def _stated_force(
    side: str, stated: Mapping[str, Any], played: Mapping[str, Any], found: list[_Mismatch]
) -> dict[str, object]:
    """The pairing's side, with the players that only the result names."""
    force = {"player": text_of(played, "player"), **stated}
    ally = text_of(part_of(played, ALLY), "player")
    if ally and ALLY not in stated:
        force[ALLY] = {"player": ally}
        # A pairing that gives a side's points has given the whole side.
        if "points" in stated:
            found.append(((side, ALLY), None, ally))
    return force


def _force(
    campaign: CampaignFile,
    path: tuple[str, ...],
    expected: Mapping[str, Any],
    played: Mapping[str, Any],
) -> Iterator[_Mismatch]:
    for key, value in expected.items():
        if key == ALLY:
            theirs = part_of(played, ALLY)
            if name_key(text_of(theirs, "player")) == name_key(value["player"]):
                yield from _force(campaign, (*path, ALLY), value, theirs)
            else:
                yield (*path, ALLY), value["player"], theirs.get("player")
        else:
            yield from _compare((*path, key), value, played.get(key))
    player, carried = campaign.player(expected["player"]), played.get(CARRIED)
    owned = player.artefacts if player and CARRIED not in expected else None
    if carried and owned is not None and carried not in owned:
        yield (*path, CARRIED), list(owned), carried


def _compare(path: tuple[str, ...], expected: Any, played: Any) -> Iterator[_Mismatch]:
    if isinstance(expected, Mapping):
        theirs = played if isinstance(played, Mapping) else {}
        counts = all(type(value) is int for value in (*expected.values(), *theirs.values()))
        for key in {**expected, **theirs} if counts else expected:
            yield from _compare((*path, key), expected.get(key), theirs.get(key))
    elif _normal(expected) != _normal(played) and not _is_short_for(path, expected, played):
        yield path, expected, played


def _is_short_for(path: tuple[str, ...], expected: Any, played: Any) -> bool:
    """Whether a territory's name is only left out or lacks its number, as the app allows."""
    if path != ("territory", "name"):
        return False
    return not played or _normal(played) == _normal(before_its_number(expected))


def _normal(value: Any) -> Any:
    if isinstance(value, list):
        return sorted({name_key(str(one)) for one in value}) or None
    return (name_key(value) if isinstance(value, str) else value) or None


def _difference(words: SetupWords, path: tuple[str, ...], expected: Any, played: Any) -> Difference:
    message = Phrase(
        "{label}: the result has {played}, the campaign file has {expected}.",
        label=words.label(path),
        played=words.value(path, played),
        expected=words.value(path, expected),
    )
    if path[0] in SIDES:
        return Difference("forces", message)
    return Difference("rulings" if path[0] == "rulings" else "set-up", message)
