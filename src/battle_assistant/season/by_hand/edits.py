"""Changes to the players and pairings of a campaign with pairings by hand."""

from collections.abc import Sequence

from battle_assistant.battle.partial import SetupKeys
from battle_assistant.season.battles import Pairing
from battle_assistant.season.by_hand.chronicle import Entrant, PairedChronicle
from battle_assistant.season.by_hand.reckoning import outcome_for
from battle_assistant.season.edits import changed, changed_round, with_next_round, with_round


def last_round_of(chronicle: PairedChronicle, player: str) -> int | None:
    """The last round in which a player has a battle."""
    rounds = (
        one for one in reversed(chronicle.rounds) for it in one.pairings if player in it.players
    )
    return next((one.round for one in rounds), None)


def with_force(chronicle: PairedChronicle, name: str, force: SetupKeys) -> PairedChronicle:
    """Adds a player, or changes what is known of one from the latest round on."""
    before = next((one for one in chronicle.players if one.name == name), None)
    if before is None:
        return changed(chronicle, players=[*chronicle.players, Entrant(name=name, force=force)])
    if before.force == force:
        return chronicle
    after = before.model_copy(update={"force": force})
    *earlier, latest = chronicle.rounds
    kept = [
        one.model_copy(update={"forces": {name: before.force, **one.forces}}) for one in earlier
    ]
    players = [after if one is before else one for one in chronicle.players]
    return changed(chronicle, players=players, rounds=[*kept, latest])


def without_player(chronicle: PairedChronicle, name: str) -> PairedChronicle:
    return changed(chronicle, players=[one for one in chronicle.players if one.name != name])


def with_player_retired(
    chronicle: PairedChronicle, name: str, from_round: int | None
) -> PairedChronicle:
    """Retires a player from a round on. None brings them back."""
    players = [
        one.model_copy(update={"retired_from": from_round}) if one.name == name else one
        for one in chronicle.players
    ]
    return changed(chronicle, players=players)


def with_pairing(
    chronicle: PairedChronicle,
    number: int,
    old: Pairing | None,
    new: Pairing | None,
    *,
    keeps_outcome: bool = True,
) -> PairedChronicle:
    """Adds, replaces or removes a pairing. Its outcome follows it, if it `keeps_outcome`."""
    entries = chronicle.round(number)
    if old is None:
        return changed_round(chronicle, number, pairings=[*entries.pairings, new])
    outcome, moved = entries.outcomes.get(old.key), {}
    has_same_players = new and new.opponents == old.opponents
    if new and outcome and keeps_outcome:
        # The checked result was that of other players, so the outcome becomes the GM's own.
        own = outcome if has_same_players else outcome.model_copy(update={"check_code": ""})
        moved[new.key] = outcome_for(new.id_in(chronicle.name, number), own)
    if new and has_same_players and old.place and new.place and new.key != old.key:
        earlier = (name for name, now in chronicle.former_places.items() if now == old.place)
        former = dict.fromkeys((*earlier, old.place), new.place)
        chronicle = changed(chronicle, former_places=chronicle.former_places | former)
    chronicle = with_round(chronicle, entries.with_outcomes({old.key: None} | moved))
    pairings = (new if one.key == old.key else one for one in entries.pairings)
    return changed_round(chronicle, number, pairings=[one for one in pairings if one])


def with_following_round(
    chronicle: PairedChronicle, pairings: Sequence[Pairing]
) -> PairedChronicle:
    """Begins the next round, with those of the pairings whose players are all still there."""
    following = with_next_round(chronicle)
    number = following.latest_round
    gone = {one.name for one in chronicle.players if not one.plays_in(number)}
    kept = [one for one in pairings if gone.isdisjoint(one.players)]
    return changed_round(following, number, pairings=kept)


def with_first_round(chronicle: PairedChronicle, number: int) -> PairedChronicle:
    first, *later = chronicle.rounds
    return changed(chronicle, rounds=[first.model_copy(update={"round": number}), *later])
