"""The territories: all as they are now, and one as the season opens with it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Choice, Flag, Option, Words, options_of
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.picks import NOTHING, Finder, Pick, pick
from battle_assistant.presenters.mighty_realms.bulletins import shown_worlds
from battle_assistant.presenters.mighty_realms.choosing import by_owner_and_name, place_pick
from battle_assistant.presenters.mighty_realms.dice import Dungeons
from battle_assistant.presenters.mighty_realms.fronts import FrontScreen
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.mighty_realms.table_import import TableImport
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import (
    CARD_WIDTH,
    chooser,
    empty_state,
    main_button,
    remove_button,
)
from battle_assistant.season.edits import changed, with_place_renamed
from battle_assistant.spelling import read_line
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.founding import (
    territory_of,
    with_territories,
    without_territory,
)
from battle_assistant.systems.mighty_realms.season.opening import empty_dungeons, free_artefacts
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL, DUNGEON
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Refusal


class TerritoryList(RealmsScreen, kind="territories"):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._finder = Finder()

    def content(self) -> Page:
        # Before the start, an owner may still be without a realm.
        territories = list(self.chronicle.territories)
        if self.chronicle.rounds:
            territories = list(shown_worlds(self.course)[-1].territories.values())
        picks = [self._pick(one) for one in by_owner_and_name(territories)]
        advice = _("Add the map's territories one by one, or bring them from a spreadsheet.")
        head: list[Part] = []
        body: list[Part] = [empty_state("advice", advice, "campaign")]
        if picks:
            head = [self._finder.field()]
            body = [*self._finder.parts(picks, partial(self.opener, TerritoryForm))]
        add = self.opener(TerritoryForm, None, self._finder.group)
        bar = [
            self.link("table", _("From a spreadsheet"), "t", "paste", TableImport),
            Button("add", _("New territory"), add, key="a", kind="main", icon="more"),
        ]
        if empty_dungeons(self.rules, self.chronicle):
            label = _("Roll the dungeons' artefacts")
            body.insert(0, self.link("dungeons", label, "d", "roll", Dungeons))
        title = say(Plural("{count} territory", "{count} territories", len(picks)))
        return Page(title, head=head, body=body, bar=bar)

    def _pick(self, one: MapTerritory) -> Pick:
        river = Phrase("River") if one.river else None
        coast = Phrase("Coast") if one.coast else None
        artefact = self.rules.artefact_name(one.artefact) if one.artefact else None
        detail = Joined([self.rules.type_name(one.type), river, coast, artefact], " · ")
        return replace(place_pick(self.rules, one), detail=detail)


class TerritoryForm(RealmsScreen):
    """The form for a territory as the season opens. What the rounds make of it follows."""

    def __init__(self, editing: Editing, name: str | None, owner: str | None = None) -> None:
        super().__init__(editing)
        self._old = territory_of(self.chronicle, name)
        owner = owner if any(one.player == owner for one in self.chronicle.realms) else None
        blank = MapTerritory.model_construct(name="", type="", owner=owner)
        self._draft: dict[str, Any] = dict(self._old or blank)
        self._draft["owner"] = self._draft["owner"] or NOTHING

    @property
    def is_there(self) -> bool:
        return self._old is None or self._old in self.chronicle.territories

    @property
    def _is_a_seat(self) -> bool:
        return any(self._old and one.capital == self._old.name for one in self.chronicle.realms)

    def content(self) -> Page:
        body = [*self._since(), self.field(self._draft, Words("name", Phrase("Name")))]
        if not self._is_a_seat:
            kinds = options_of(self.rules.pack.territories)
            kinds = [one for one in kinds if one.id != CAPITAL or self._draft["type"] == CAPITAL]
            choice = Choice("type", Phrase("Kind of territory"), kinds)
            body.append(self.field(self._draft, choice, spread=True))
        body += [self._owners(), Group("features", [*self._features()], "tiles", CARD_WIDTH)]
        body += self._neighbours()
        title = say(self._old.name) if self._old else _("New territory")
        return Page(title, body=body, bar=[*self._bar()])

    def _since(self) -> Iterator[Part]:
        now = shown_worlds(self.course)[-1].territories.get(self._old.name if self._old else "")
        if not (now and self.course.open_round and self.course.open_round.number):
            return
        text = _(
            "Now: {state}. Below is how it began the season, "
            "and a change there corrects every round.",
            state=Joined([self.rules.type_name(now.type), now.owner or _("Neutral")]),
        )
        yield Text("since", text, "aside")
        give = FrontScreen(self.editing, self.course.open_round.number, now.name)
        label = _("Give it to another realm in this round")
        yield Button(
            "give", label, partial(self.app.switch_to, give), key="g", kind="minor", icon="ruling"
        )

    def _owners(self) -> Part:
        owner = self._draft["owner"]
        players = dict.fromkeys(
            [*(one.player for one in self.chronicle.realms), *filter(None, [owner])]
        )
        options = [Option(one, one) for one in players]
        if not self._is_a_seat:
            options.insert(0, Option(NOTHING, Phrase("Neutral")))
        return self.field(self._draft, Choice("owner", Phrase("Owner"), options), spread=True)

    def _features(self) -> Iterator[Part]:
        kind, artefact = self._draft["type"], self._draft["artefact"]
        yield self.field(self._draft, Flag("river", Phrase("River")))
        if kind == CAPITAL:
            yield self.field(self._draft, Flag("coast", Phrase("Coast")))
        if self.rules.ground(kind).needs == "fully-wooded":
            yield self.field(self._draft, Flag("fully_wooded", Phrase("Fully wooded")))
        if kind == DUNGEON:
            value = self.rules.artefact_name(artefact) if artefact else _("to be rolled")
            yield chooser("artefact", _("Artefact"), value, self._choose_artefact)

    async def _choose_artefact(self) -> None:
        own = [self._old.artefact] if self._old and self._old.artefact else []
        free = [*own, *free_artefacts(self.rules, self.chronicle).values()]
        picks = [Pick(one, self.rules.artefact_name(one), icon=one) for one in free]
        chosen = await pick(
            self.app, _("Artefact"), [Pick(NOTHING, _("to be rolled"), icon="roll"), *picks]
        )
        if chosen is not None:
            self._draft["artefact"] = chosen or None

    def _neighbours(self) -> Iterator[Part]:
        listed = self._draft["neighbours"]
        buttons = [
            Button(f"neighbour-{at}", say(one), partial(self._drop_neighbour, one), icon="close")
            for at, one in enumerate(listed)
        ]
        add = Button(
            "neighbour",
            _("Add a neighbour"),
            self._add_neighbour,
            key="b",
            kind="minor",
            icon="more",
        )
        yield Text("neighbours-label", _("Neighbours, if the app is to check borders"), "label")
        yield Group("neighbours", [*buttons, add], "tiles", 26)

    def _drop_neighbour(self, name: str) -> None:
        self._draft["neighbours"] = tuple(one for one in self._draft["neighbours"] if one != name)

    async def _add_neighbour(self) -> None:
        listed = self._draft["neighbours"]
        others = (o for o in self.chronicle.territories if o != self._old and o.name not in listed)
        picks = [place_pick(self.rules, one) for one in by_owner_and_name(others)]
        if chosen := await pick(self.app, _("Add a neighbour"), picks):
            self._draft["neighbours"] = (*listed, chosen)

    def _bar(self) -> Iterator[Button]:
        if not self._old:
            yield Button("another", _("Save, and the next"), self._save_and_go_on, key="a")
        elif not self._is_a_seat:
            yield remove_button(_("Delete"), partial(self._remove, self._old.name))
        yield main_button(_("Save"), self._save)

    async def _store(self) -> MapTerritory:
        draft, chronicle = self._draft, self.chronicle
        if not (read_line(draft["name"]) and draft["type"]):
            raise Refusal(Phrase("A territory needs a name and a kind."))
        artefact = draft["artefact"] if draft["type"] == DUNGEON else None
        new = MapTerritory.read({**draft, "owner": draft["owner"] or None, "artefact": artefact})
        if self._old:
            chronicle = with_place_renamed(chronicle, self._old.name, new.name)
            chronicle = with_territories(chronicle, [new])
        else:
            chronicle = changed(chronicle, territories=[*chronicle.territories, new])
        await self.editing.change(chronicle, new.name)
        return new

    async def _save(self) -> None:
        await self._store()
        self.close()

    async def _save_and_go_on(self) -> None:
        saved = await self._store()
        self.app.switch_to(TerritoryForm(self.editing, None, saved.owner))
        self.app.tell(_("{place} is saved.", place=saved.name))

    async def _remove(self, name: str) -> None:
        await self.editing.change(
            without_territory(self.chronicle, name), Phrase("{place} deleted", place=name)
        )
        self.close()
