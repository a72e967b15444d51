"""Choosing a territory on the map."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.presenters.desk.picks import NOTHING, Pick, pick
from battle_assistant.presenters.mighty_realms.choosing import place_picks
from battle_assistant.presenters.mighty_realms.scenes import scene_of, with_offers
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Intent, Map, Page, Part, Text
from battle_assistant.presenters.patterns import entry, mapped, numbered
from battle_assistant.systems.mighty_realms.season.offers import Offer
from battle_assistant.systems.mighty_realms.season.sheets import yield_words
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

_MOST_LISTED = 9


async def choose_place(
    screen: RealmsScreen,
    title: Wording,
    world: World,
    offers: Sequence[Offer],
    *,
    or_none: bool = False,
) -> str | None:
    """Asks for a territory, on the map if the season has one.

    Gives NOTHING for none, and None if the user goes back.
    """
    listed = [one for one in offers if one.is_open or not screen.editing.player]
    picks = [*place_picks(screen.rules, world, listed), *[Pick(NOTHING, _("none"))] * or_none]
    if not screen.chronicle.drawn_map:
        return await pick(screen.app, title, picks)
    return await screen.app.ask(PlaceChooser(screen, title, world, offers, picks))


class PlaceChooser(Presenter[str]):
    """A map on which one tap chooses a marked territory. Any other says why not."""

    def __init__(
        self,
        screen: RealmsScreen,
        title: Wording,
        world: World,
        offers: Sequence[Offer],
        picks: Sequence[Pick],
    ) -> None:
        super().__init__(screen.app)
        self._title, self._subtitle, self._picks = title, screen.subtitle, picks
        self._rules, self._world, self._offers = screen.rules, world, {o.id: o for o in offers}
        self._scene = with_offers(scene_of(screen.course, screen.shown_round), offers)
        self._refused, self._may_overrule = "", not screen.editing.player

    def page(self) -> Page:
        exception = partial(self.close, self._refused) if self._may_overrule else None
        refused = why_not(self._offers.get(self._refused), exception)
        drawn = Map("map", self._scene, self._tap, chosen=self._refused)
        bar = [Button("list", _("As a list"), self._from_a_list, key="l", icon="list")]
        if any(one.id == NOTHING for one in self._picks):
            bar.append(Button("none", _("None of them"), partial(self.close, NOTHING), key="x"))
        body = [mapped([drawn], [refused, *self._open_ones()])]
        return Page(say(self._title), subtitle=say(self._subtitle), body=body, bar=bar)

    def _open_ones(self) -> Iterator[Part]:
        places = [self._world.territories[o.id] for o in self._offers.values() if o.is_open]
        advice = _("Tap a marked territory.") if places else _("No territory is possible now.")
        yield Text("advice", advice, "heading")
        # Those that bring the most come first.
        places.sort(key=lambda one: (not one.owner, -self._rules.ground(one.type).income))
        buttons = []
        for at, one in enumerate(places[:_MOST_LISTED]):
            kind, yields = (
                self._rules.type_name(one.type),
                yield_words(self._rules.ground(one.type)),
            )
            detail = Joined([Joined([kind, one.owner or Phrase("Neutral")]), yields or None], " · ")
            buttons.append(
                entry(f"open-{at}", one.name, detail, partial(self.close, one.name), icon=one.type)
            )
        yield numbered("open", buttons)

    def _tap(self, place: str) -> None:
        if (offer := self._offers.get(place)) and offer.is_open:
            self.close(place)
        self._refused = place

    async def _from_a_list(self) -> None:
        if (chosen := await pick(self.app, self._title, self._picks)) is not None:
            self.close(chosen)


def why_not(offer: Offer | None, make_exception: Intent | None) -> Group:
    """The card for a territory that was tapped and cannot be chosen."""
    is_refused = offer is not None and not offer.is_open
    exception = Button("exception", _("Exception"), make_exception or (lambda: None), icon="ruling")
    parts: list[Part] = [
        Text("refused-name", say(offer.name) if offer else "", "heading", icon="locked"),
        Text("refused-why", say(offer.why_not) if offer else ""),
        Group(
            "refused-way", [exception], vacant=not (make_exception and offer and offer.is_possible)
        ),
    ]
    return Group("refused", parts, "card", vacant=not is_refused)
