"""What a battle was allowed to do, and the GM should still know."""

from collections.abc import Iterable, Iterator, Sequence

from battle_assistant.battle.changes import changes_in
from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.history import History
from battle_assistant.battle.play import Upshot
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.naming import ODD_INPUT
from battle_assistant.exchange.result_essentials import RECOMPUTED, Essentials, without_lists
from battle_assistant.exchange.results import Result, is_id_of
from battle_assistant.rulebooks import restore_rules
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Plural, Wording


def _warning(text: Wording) -> Wording:
    """The players have confirmed these in the set-up, as allowed by the GM."""
    return Phrase("Warning: {text}", text=text)


def _warnings_without_lists(battle: Battle) -> Iterable[Wording]:
    rules = battle.rules
    return rules.system.warnings(rules.pack, rules.read_setup(without_lists(battle.state.setup)))


def _list_warnings(battle: Battle) -> Iterator[Wording]:
    anyway = {say(warning, "en") for warning in _warnings_without_lists(battle)}
    every = battle.rules.system.warnings(battle.rules.pack, battle.setup)
    return (_warning(one) for one in every if say(one, "en") not in anyway)


def _ruling(upshot: Upshot) -> Wording:
    describe = upshot.question.describe
    return Phrase(
        "Table ruling on “{subject}”: {value} ({reason}). The rules gave: {usual}.",
        subject=upshot.question.label,
        value=describe(upshot.value),
        reason=upshot.ruled or "",
        usual=describe(upshot.by_the_rules),
    )


def _rulings(battle: Battle, *, in_the_rounds: bool) -> Iterator[Wording]:
    ruled = (outcome.procedure for outcome in battle.state.outcomes.values() if outcome.reason)
    for call in dict.fromkeys(ruled):
        if (call not in RECOMPUTED) == in_the_rounds:
            yield from (_ruling(one) for one in battle.look_back(call).upshots if one.ruled)


def remarks_from_log(
    result: Result, battle: Battle | None = None, rules: Rules | None = None
) -> list[Wording]:
    """What a chat code's essentials cannot tell. The result's `battle` or `rules` save time."""
    try:
        battle = battle or Battle(
            rules or restore_rules(result.system, result.pack), History.of(result.log).state()
        )
        return [
            *_list_warnings(battle),
            *changes_in(battle, result.log),
            *_rulings(battle, in_the_rounds=True),
        ]
    except ODD_INPUT:
        # An edited log may be anything. The check says what is wrong with it.
        return []


def _made_up(essentials: Essentials, battle: Battle) -> Iterator[Wording]:
    """Remarks on the dice and the ending that `play --auto` has filled in."""
    rolled = [key for key, (source, _) in essentials.answers.items() if source == "app"]
    if rolled and is_id_of(essentials.id, battle.setup):
        yield Phrase(
            "These dice were not rolled at the table, but made up afterwards by “play --auto”: "
            "{rolls}.",
            rolls=_labels(battle, rolled, "; "),
        )
    ending = (entry.question.key for entry in battle.look_back(ENDING).trail)
    if keys := [key for key in ending if essentials.answers.get(key, ("",))[0] == "default"]:
        yield Phrase(
            "Nobody entered the ending, so the usual answer was taken: {questions}",
            questions=_labels(battle, keys, " "),
        )


def _labels(battle: Battle, keys: Sequence[str], separator: str) -> Wording:
    trail = [*battle.preparation.trail, *battle.look_back(ENDING).trail]
    # A roll comes before the outcome that has its key.
    labels = {entry.question.key: entry.question.label for entry in reversed(trail)}
    return Joined((labels.get(key) for key in dict.fromkeys(keys)), separator)


def remarks_on(
    essentials: Essentials, battle: Battle | None, from_log: Sequence[Wording]
) -> Iterator[Wording]:
    """All remarks on a result. `battle` is the one that the GM's rules give, if they do."""
    if battle:
        yield from map(_warning, _warnings_without_lists(battle))
    if essentials.undone_rolls:
        yield Plural("{count} undo of a roll", "{count} undos of rolls", essentials.undone_rolls)
    if essentials.corrected_dice:
        yield Plural("{count} corrected roll", "{count} corrected rolls", essentials.corrected_dice)
    yield from from_log
    if battle:
        yield from _rulings(battle, in_the_rounds=False)
        yield from _made_up(essentials, battle)
    yield from _bare_rulings(essentials, battle, from_log)


def _bare_rulings(
    essentials: Essentials, battle: Battle | None, from_log: Sequence[Wording] = ()
) -> Iterator[Wording]:
    """The table rulings of which only the reason is known, for want of a log or a battle."""
    for _, reason, procedure in essentials.table_rulings.values():
        if not (battle if procedure in RECOMPUTED else from_log):
            yield Phrase("There was a table ruling: {reason}", reason=reason[:200])


def table_rulings(essentials: Essentials, battle: Battle | None) -> list[Wording]:
    """The players' own rulings, in full where the battle could be played again."""
    in_full = _rulings(battle, in_the_rounds=False) if battle else ()
    return [*in_full, *_bare_rulings(essentials, battle)]
