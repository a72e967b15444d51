"""A set-up while it is being filled in."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from battle_assistant.battle.army import LIST_KEY, ArmyList, stored_list
from battle_assistant.battle.questions import Choice, Flag, Number, Question, Words
from battle_assistant.battle.setup_pages import (
    Draft,
    SetupPage,
    as_draft,
    flattened,
    is_under,
    nested,
)
from battle_assistant.battle.system import Rules
from battle_assistant.session.players import recalled, worth_keeping
from battle_assistant.spelling import name_key
from battle_assistant.text.language import say
from battle_assistant.wording import Phrase, Refusal, Wording

OCCASION: Sequence[Question[Any]] = (
    Words("campaign", Phrase("Campaign")),
    Number("round", Phrase("Campaign round (0 for none)"), high=999),
)
# Among the values, so that a kept draft keeps it: the keys that a name or a list has filled in.
_PROPOSED = "proposed"


def read_or_none(field: Question[Any], raw: object) -> Any:
    """A raw value as its field reads it, or None if there is none that the field accepts."""
    with suppress(Refusal):
        return None if raw is None else field.read(raw)
    return None


class SetupDraft:
    """A set-up being filled in, as flat `values`. A field that nobody fills has its default.

    What a given set-up holds beyond the pages' fields is carried along.
    """

    may_leave_open: ClassVar[bool] = False

    def __init__(
        self, rules: Rules, values: Mapping[str, object], given: Mapping[str, object] | None = None
    ) -> None:
        self.rules = rules
        self._given = flattened(given or {})
        self.values = {**as_draft(given or {}), **values}
        self._asked: set[str] = set()
        # With the values that they were made for.
        self._pages: tuple[dict[str, object], Sequence[SetupPage]] | None = None

    @property
    def pages(self) -> Sequence[SetupPage]:
        if self._pages is None or self._pages[0] != self.values:
            pages = self.rules.system.setup_pages(self.rules.pack, self._known())
            self._asked |= {field.key for page in pages for field in page.all_fields}
            self._pages = (dict(self.values), pages)
        return self._pages[1]

    def _known(self) -> Draft:
        """The values from which the rule system makes its pages."""
        return dict(self.values)

    @property
    def steps(self) -> Sequence[SetupPage]:
        """The pages that the players go through."""
        return self.pages

    def fields(self, page: SetupPage) -> list[Question[Any]]:
        name = [Words(f"{page.force}.player", Phrase("Player's name"))] if page.force else []
        ally = [Flag(page.ally, Phrase("An ally joins in"))] if page.ally else []
        return [*name, *(one for one in page.fields if one.key not in self._spared(page)), *ally]

    def rare_fields(self, page: SetupPage) -> list[Question[Any]]:
        spared = (field for field in page.fields if field.key in self._spared(page))
        return [*(OCCASION if page is self.pages[0] else ()), *spared, *page.more]

    def _spared(self, page: SetupPage) -> list[str]:
        """The keys that a battle under way does without, and that a change must not fill in."""
        is_new = "attacker.player" not in self._given
        return [] if is_new else [key for key in page.dispensable if key not in self._given]

    def names_for(self, page: SetupPage, known: Iterable[str]) -> list[str]:
        taken = {self.player(other) for other in self.pages if other.force != page.force}
        return [name for name in known if name not in taken]

    def value(self, field: Question[Any]) -> Any:
        """What a field holds: its entry, or else its default. None means that it has neither."""
        entered = read_or_none(field, self.values.get(field.key))
        return self._default(field) if entered is None else entered

    def _default(self, field: Question[Any]) -> Any:
        is_required = isinstance(field, Choice) and field.required
        is_unsaid = not (self.values.get(field.key) or self.was_given(field.key))
        is_firm = is_unsaid and any(field.key in page.firm for page in self.pages)
        return None if is_required or is_firm else field.fallback()

    def is_set(self, field: Question[Any]) -> bool:
        """Whether a field says more than it would if it were left alone."""
        return bool(self.value(field) != field.fallback())

    def missing(self, page: SetupPage) -> Question[Any] | None:
        return next((field for field in page.fields if self.value(field) is None), None)

    def asks_on(self, page: SetupPage) -> bool:
        """Whether a pairing has left something for this page to say."""
        return False

    def still_open(self, page: SetupPage) -> Sequence[Wording]:
        return ()

    def first_gap(self) -> int | None:
        """The first step that is not settled, as a set-up may be entered in the middle."""
        gaps = (at for at, p in enumerate(self.steps) if self.missing(p) or self.assumptions(p))
        return next(gaps, None)

    def assumptions(self, page: SetupPage) -> list[Wording]:
        """What would count although nobody has said it. The players confirm it with `settle`."""
        guessed = self._guessed(page)
        hint = page.lists.hint if guessed and page.lists else None
        return [*(field.told(self.value(field)) for field in guessed), *([hint] if hint else ())]

    def settle(self, page: SetupPage) -> None:
        self._mark(declared=[field.key for field in self._guessed(page)])

    def _guessed(self, page: SetupPage) -> list[Question[Any]]:
        guesses = [*page.firm, *(page.lists.guesses if page.lists and self.army(page) else ())]
        return [one for one in page.fields if one.key in guesses and self.is_proposed(one.key)]

    def setup(self) -> dict[str, object]:
        return nested({k: v for k, v in self._entered().items() if v not in ("", None)})

    def _entered(self) -> dict[str, object]:
        pages, flat = self.pages, self._still_given()
        flat = {key: value for key, value in flat.items() if key not in self._asked}
        flat |= {field.key: self.value(field) or None for field in OCCASION}
        for page in pages:
            flat |= {field.key: self.value(field) for field in page.all_fields}
            flat |= {key: None for key in self._spared(page) if key not in self.values}
            if page.force:
                flat[f"{page.force}.player"] = self.player(page) or say(page.title)
            if page.lists:
                flat[f"{page.force}.{LIST_KEY}"] = (army := self.army(page)) and army.stored()
        return flat

    def _still_given(self) -> dict[str, object]:
        gone = [page.ally for page in self.pages if page.ally and not self.values.get(page.ally)]
        return {key: value for key, value in self._given.items() if not is_under(key, gone)}

    def player(self, page: SetupPage) -> str:
        return str(self.values.get(f"{page.force}.player", "")).strip()

    def army(self, page: SetupPage) -> ArmyList | None:
        return stored_list(self.values.get(f"{page.force}.{LIST_KEY}")) if page.lists else None

    def force(self, page: SetupPage) -> dict[str, object]:
        """What to remember of a page's player, with what only another battle will ask for."""
        prefix = f"{page.force}."
        values = (self.values | self._entered()).items()
        force = {key.removeprefix(prefix): one for key, one in values if key.startswith(prefix)}
        return worth_keeping(page.memory, force)

    def was_given(self, key: str) -> bool:
        """Whether the value still is the one from the pairing, or from the battle under way."""
        return bool(self._given.get(key)) and self._given[key] == self.values.get(key)

    def is_proposed(self, key: str) -> bool:
        """Whether a remembered player or a list has filled it in, and nobody has changed it."""
        return key in self._proposed

    @property
    def _proposed(self) -> list[str]:
        keys = self.values.get(_PROPOSED)
        return keys if isinstance(keys, list) else []

    def _mark(self, proposed: Iterable[str] = (), declared: Sequence[str] = ()) -> None:
        keys = (key for key in (*self._proposed, *proposed) if key not in declared)
        self.values[_PROPOSED] = list(dict.fromkeys(keys))

    def enter(self, key: str, value: object) -> None:
        """Takes a player's own entry, and adjusts the values that were only proposed."""
        before, guesses = self._list_values(), self._upheld_guesses()
        self.values[key] = value
        self._mark(declared=[key])
        for page in self.pages:
            if page.memory.in_other_role and not self._has_own_list(page):
                self._forget(page, page.memory.usual)
        moved = {k: v for k, v in self._list_values().items() if v != before.get(k)}
        self._mark(other for other in guesses if other in moved)
        self.values |= {other: new for other, new in moved.items() if self.is_proposed(other)}

    def _upheld_guesses(self) -> list[str]:
        """A guess that was confirmed holds only for the battle that it was made for."""
        return [
            key
            for page in self.pages
            for key, filled in self._fills(page).items()
            if page.lists and key in page.lists.guesses
            if self.values.get(key) == filled and not self.was_given(key)
        ]

    def _list_values(self) -> dict[str, object]:
        return {key: value for page in self.pages for key, value in self._fills(page).items()}

    def _fills(self, page: SetupPage) -> Mapping[str, object]:
        army = self.army(page)
        return page.lists.fills(army) if army and page.lists else {}

    def _has_own_list(self, page: SetupPage) -> bool:
        return bool(self.army(page)) and not self.is_proposed(f"{page.force}.{LIST_KEY}")

    def _forget(self, page: SetupPage, paths: Iterable[str]) -> None:
        """Take back what was proposed for these parts of the force."""
        paths = [f"{page.force}.{path}" for path in paths]
        keys = [key for key in self._proposed if is_under(key, paths)]
        self.values = {key: value for key, value in self.values.items() if key not in keys}
        self._mark(declared=keys)

    def take_list(
        self,
        page: SetupPage,
        army: ArmyList | None,
        filled: Mapping[str, object],
        kept: Sequence[str] = (),
    ) -> None:
        """Sets or removes a force's list. The player has upheld the `kept` keys against it."""
        key = f"{page.force}.{LIST_KEY}"
        news = [other for other, value in filled.items() if value != self.values.get(other)]
        # What a list has filled in stays when the list is removed.
        self._mark(news, [key, *(kept if army else self._fills(page))])
        self.values |= {**filled, key: army and army.stored()}

    def take_player(self, page: SetupPage, name: str, stored: Mapping[str, object]) -> None:
        """Fills in a page from a remembered player. What was said for this battle stays."""
        memory, prefix = page.memory, f"{page.force}."
        remembered = recalled(memory, stored)
        if self.player(page) and name_key(self.player(page)) != name_key(name):
            self._part_with_player(page)
        if self._has_own_list(page):
            told = [key.removeprefix(prefix) for key in self._fills(page)]
            settled = [*memory.usual, *told]
            self._forget(page, (path for path in memory.lasting if path not in settled))
            remembered = {k: v for k, v in remembered.items() if not is_under(k, settled)}
        else:
            self._forget(page, [*memory.lasting, *memory.usual])
        fresh = {prefix + k: v for k, v in remembered.items() if not self._is_said(prefix + k)}
        self.values |= {**fresh, f"{prefix}player": name}
        self._mark(fresh)
        self._follow_remembered_list(page)

    def gains_from(self, page: SetupPage, stored: Mapping[str, object]) -> bool:
        """Whether the remembered player has anything to add."""
        known = recalled(page.memory, stored).items()
        return any(value and not self._is_said(f"{page.force}.{key}") for key, value in known)

    def _is_said(self, key: str) -> bool:
        return self.values.get(key) is not None and not self.is_proposed(key)

    def _part_with_player(self, page: SetupPage) -> None:
        """Marks the player's realm, and an army from the given set-up, as free to be replaced."""
        lasting, usual = (
            [f"{page.force}.{path}" for path in paths]
            for paths in (page.memory.lasting, page.memory.usual)
        )
        self._mark(
            key
            for key, value in self.values.items()
            if is_under(key, lasting) or (is_under(key, usual) and value == self._given.get(key))
        )

    def _follow_remembered_list(self, page: SetupPage) -> None:
        """Works out a remembered list's points again, as its battle had other free points."""
        army = self.army(page)
        if army and page.lists and not self._has_own_list(page):
            for key, filled in page.lists.fills(army).items():
                if self.is_proposed(key) and page.lists.is_stale(army, key, self.values[key]):
                    self.values[key] = filled
