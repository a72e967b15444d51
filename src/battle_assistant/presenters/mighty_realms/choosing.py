"""Choosing among few things or very many, and numbers by touch."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from battle_assistant.battle.questions import Choice, Option, options_of
from battle_assistant.presenters.desk.screen import entry, numbered
from battle_assistant.presenters.fields import Changed, control
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Part, Row, Rows, Text, TextField
from battle_assistant.spelling import comparable
from battle_assistant.systems.mighty_realms.season.chronicle import Territory
from battle_assistant.systems.mighty_realms.season.offers import Offer
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# The id of "none of these". No name is empty.
NOTHING = ""
_FEW = 12


@dataclass(frozen=True)
class Pick:
    """`group` is the heading that it stands under in a long list."""

    id: str
    name: Wording
    detail: Wording = ""
    icon: str = ""
    group: Wording = ""


def found_by(search: str, *texts: Wording) -> bool:
    known = comparable(" ".join(map(say, texts)))
    return all(comparable(word) in known for word in search.split())


def row_of(pick: Pick, intent: Callable[[], object]) -> Row:
    """Under its heading, a row need not repeat it."""
    detail, group = say(pick.detail), say(pick.group)
    whole = say(Joined([detail, group], " · "))
    return Row(say(pick.name), whole, intent, pick.icon, group, detail if group else "")


def search_field(search: str, changed: Callable[[str], object]) -> TextField:
    return TextField("search", search, changed, placeholder=_("Name, kind or owner"), icon="search")


class Picker(Presenter[str]):
    """A long list has a search, and a button for each of its groups."""

    def __init__(self, app: Navigator, title: Wording, picks: Sequence[Pick]) -> None:
        super().__init__(app)
        self._title, self._picks = title, picks
        self._search = ""
        self._group: str | None = None

    def page(self) -> Page:
        title, tools = say(self._title), [self.back()]
        if len(self._picks) <= _FEW:
            buttons = [
                entry(
                    f"option-{at}",
                    one.name,
                    Joined([one.detail, one.group], " · "),
                    partial(self.close, one.id),
                    icon=one.icon,
                )
                for at, one in enumerate(self._picks, start=1)
            ]
            return Page(title, tools=tools, body=[numbered("option", buttons)], floats=True)
        head, body = [search_field(self._search, self._type)], self._long_list()
        return Page(title, tools=tools, head=head, body=body)

    def _long_list(self) -> list[Part]:
        rows = [
            row_of(one, partial(self.close, one.id))
            for one in self._picks
            if self._group in (None, say(one.group))
            and found_by(self._search, one.name, one.detail, one.group)
        ]
        # The hits of a search need the room, beside a keyboard.
        groups = () if self._search else (one.group for one in self._picks)
        return [*group_buttons(groups, self._group, self._choose), list_or_nothing(rows)]

    def _type(self, text: str) -> None:
        self._search, self._group = text, None

    def _choose(self, group: str | None) -> None:
        self._search, self._group = "", group


def group_buttons(
    groups: Iterable[Wording], chosen: str | None, choose: Callable[[str | None], object]
) -> list[Part]:
    """A second tap shows everything again."""
    names = [one for one in dict.fromkeys(map(say, groups)) if one]
    buttons = [
        Button(
            f"group-{at}",
            one,
            partial(choose, None if one == chosen else one),
            chosen=one == chosen,
        )
        for at, one in enumerate(names, start=1)
    ]
    return [numbered("groups", buttons, 14)] if len(buttons) > 1 else []


def list_or_nothing(rows: Sequence[Row]) -> Part:
    return Rows("rows", rows) if rows else Text("no-match", _("No territory matches."), "aside")


async def pick(app: Navigator, title: Wording, picks: Sequence[Pick]) -> str | None:
    if not picks:
        raise Refusal(Phrase("There is nothing to choose from here."))
    return await app.ask(Picker(app, title, picks))


def place_pick(rules: RealmRules, territory: Territory) -> Pick:
    owner = territory.owner or Phrase("Neutral")
    return Pick(
        territory.name, territory.name, rules.type_name(territory.type), territory.type, owner
    )


def by_owner_and_name(territories: Iterable[Territory]) -> list[Territory]:
    return sorted(territories, key=lambda o: (not o.owner, o.owner or "", comparable(o.name)))


def place_picks(rules: RealmRules, world: World, offers: Sequence[Offer]) -> list[Pick]:
    """What the rules forbid comes last and says why. The GM may still take it."""
    is_open = (world.territories[one.id] for one in offers if one.is_open)
    return [
        *(place_pick(rules, one) for one in by_owner_and_name(is_open)),
        *(
            Pick(one.id, one.name, one.why_not, "locked", Phrase("Forbidden"))
            for one in offers
            if not one.is_open
        ),
    ]


def offer_picks(offers: Iterable[Offer], icon: str = "") -> list[Pick]:
    return [
        Pick(one.id, one.name, one.why_not, (icon or one.id) if one.is_open else "locked")
        for one in offers
    ]


def player_field(
    app: Navigator, key: str, label: Wording, players: Iterable[str], value: str, changed: Changed
) -> Part:
    options = [Option(one, one) for one in players]
    return control(app, Choice(key, label, options), value, changed, spread=True)


def faction_choice(rules: RealmRules) -> Choice:
    options = sorted(options_of(rules.pack.factions), key=lambda one: comparable(say(one.label)))
    return Choice("faction", Phrase("Faction"), options)
