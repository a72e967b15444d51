"""How one set-up differs from another, in the words of the set-up screen."""

from collections.abc import Iterator, Mapping
from typing import Any

from battle_assistant.battle.army import LIST_KEY, stored_list
from battle_assistant.battle.questions import Question, Several, Words
from battle_assistant.battle.setup_pages import SetupPage, as_draft
from battle_assistant.battle.system import Rules
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# The app asks for it last, and it changes nothing about the battle.
_CAN_WAIT = "territory.name"


def _value(field: Question[Any], values: Mapping[str, object]) -> Any:
    try:
        return field.read(values[field.key]) if field.key in values else field.fallback()
    except Refusal:
        return field.fallback()


def _from_to(label: Wording, before: Wording, after: Wording) -> Wording:
    return Phrase("{label} from {before} to {after}", label=label, before=before, after=after)


def _changed(then: Question[Any], now: Question[Any], before: Any, after: Any) -> Wording:
    if not isinstance(now, Several):
        return _from_to(now.label, then.describe(before), now.describe(after))
    added = [one for one in after if one not in before]
    removed = [one for one in before if one not in after]
    gained = Phrase("now with {things}", things=now.describe(added)) if added else None
    lost = Phrase("now without {things}", things=then.describe(removed)) if removed else None
    return Joined([gained, lost])


def _list_name(stored: object) -> Wording:
    army = stored_list(stored)
    if army is None:
        return Phrase("none")
    return Joined([army.name, Phrase("{points} points", points=army.points)], " ")


def _on_page(
    pages: tuple[SetupPage, SetupPage], before: Mapping[str, object], after: Mapping[str, object]
) -> Iterator[Wording | None]:
    force = pages[1].force
    name: list[Question[Any]] = [Words(f"{force}.player", Phrase("Player"))] if force else []
    old, new = ({one.key: one for one in (*name, *page.all_fields)} for page in pages)
    for key in {**new, **old}:
        then, now = old.get(key) or new[key], new.get(key) or old[key]
        values = _value(then, before), _value(now, after)
        if values[0] != values[1] and key != _CAN_WAIT:
            yield _changed(then, now, *values) or None
    lists = before.get(f"{force}.{LIST_KEY}"), after.get(f"{force}.{LIST_KEY}")
    if lists[0] != lists[1]:
        yield _from_to(Phrase("Army list"), *map(_list_name, lists))


def setup_changes(
    rules: Rules, earlier: Mapping[str, object], later: Mapping[str, object]
) -> Iterator[Wording]:
    """One entry for each page that differs."""
    before, after = as_draft(earlier), as_draft(later)
    old, new = (
        {page.force or page.fields[0].key: page for page in pages}
        for pages in (rules.system.setup_pages(rules.pack, one) for one in (before, after))
    )
    for place in {**new, **old}:
        page, player = new.get(place) or old[place], f"{place}.player"
        if page.force and place not in old:
            yield Phrase("{player} joined in", player=after[player])
        elif page.force and place not in new:
            yield Phrase("{player} dropped out", player=before[player])
        elif changed := Joined(_on_page((old.get(place, page), page), before, after), "; "):
            is_same_player = page.force and before[player] == after[player]
            title = after[player] if is_same_player else page.title if page.force else None
            yield Joined([title, changed], ": ")
