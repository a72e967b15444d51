"""The ways to a map: a new one, the club's own picture, a grid to fill, or an earlier season's."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.earlier_maps import pick_earlier
from battle_assistant.presenters.desk.painting import new_map_seed
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.errands import PICK_PICTURE, Parcel
from battle_assistant.presenters.handing import file_button
from battle_assistant.presenters.mighty_realms.map_editor import MapEditor
from battle_assistant.presenters.mighty_realms.new_maps import with_new_map
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, digit_key, entry
from battle_assistant.storage.pictures import has_picture, keep_picture, kept_picture
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle, RealmsMap
from battle_assistant.systems.mighty_realms.season.map_edits import (
    blank_grid,
    changed_map,
    with_blank_map,
    with_map_of,
)
from battle_assistant.systems.mighty_realms.season.new_map import FEWEST_PLAYERS, MOST_PLAYERS
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Plural, Wording


class MapWays:
    """The buttons that lead to a map, on an empty season's first screen and in `MapChoice`."""

    def __init__(self, screen: RealmsScreen) -> None:
        self._screen, self._editing = screen, screen.editing

    def sizes(self) -> Iterator[Part]:
        counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        buttons = [
            Button(f"players-{one}", str(one), partial(self.new, one), key=digit_key(one))
            for one in counts
        ]
        yield Text("sizes-label", _("A fair new map. For how many players?"), "label")
        yield Group("sizes", buttons, "row")

    def picture_button(self) -> Button:
        label, detail = _("Your own picture"), _("A photo or a drawing, on which you set pins")
        return entry("picture", label, detail, self.picture, icon="picture", errand=PICK_PICTURE)

    def grid_button(self) -> Button:
        detail = _("You paint each hex yourself")
        if self._screen.chronicle.territories:
            detail = _("You tap where each territory lies")
        return entry("grid", _("Empty hexes"), detail, self._grid, icon="hex")

    def earlier_button(self) -> Button:
        label, detail = _("An earlier season's map"), _("As it was at its start, without owners")
        return entry("earlier-map", label, detail, self._earlier, icon="restore")

    async def new(self, players: int) -> None:
        chronicle = with_new_map(self._screen.chronicle, players, new_map_seed())
        await self._replace(chronicle, _("New map for {count} players", count=players))

    async def _replace(self, chronicle: RealmsChronicle, words: str) -> None:
        old = self._screen.chronicle
        if old.realms or (old.territories and not (old.map and old.map.seed)):
            detail = _("Its territories are dropped, and the players pick their starts anew.")
            details = [detail, _("You can undo that.")]
            if not await confirm(self._screen.app, _("Replace the map?"), details, _("Replace")):
                return
        await self._editing.change(chronicle, words)
        self._leave()

    def _leave(self) -> None:
        if isinstance(self._screen, MapChoice):
            self._screen.close()

    async def _earlier(self) -> None:
        def size(one: RealmsChronicle) -> Wording | None:
            count = len(one.territories)
            return Plural("{count} territory", "{count} territories", count) if count else None

        if earlier := await pick_earlier(self._screen, size):
            chronicle = with_map_of(self._screen.chronicle, earlier)
            await self._replace(chronicle, _("An earlier season's map"))

    async def picture(self) -> None:
        """Asks for the club's own picture. Pins that are set stay where they are."""
        app = self._screen.app
        if not (picture := await app.host.pick_picture(app, _("Your own picture"))):
            return
        name, chronicle = keep_picture(app.home, picture), self._screen.chronicle
        if chronicle.drawn_map and not chronicle.grid:
            chronicle = changed_map(chronicle, picture=name, picture_size=picture.size)
            await self._editing.change(chronicle, Phrase("Your own picture"))
            self._leave()
        else:
            await self._fill(RealmsMap(picture=name, picture_size=picture.size))

    async def _grid(self) -> None:
        await self._fill(blank_grid(len(self._screen.chronicle.territories)))

    async def _fill(self, blank: RealmsMap) -> None:
        await self._editing.change(with_blank_map(self._screen.chronicle, blank), Phrase("Map"))
        self._leave()
        self._screen.app.open(MapEditor(self._editing))


async def _add_picture(screen: RealmsScreen) -> None:
    """Keeps a player's copy of the picture under the GM's name for it, as chats alter files."""
    app, drawn = screen.app, screen.chronicle.drawn_map
    if drawn and (picture := await app.host.pick_picture(app, _("Add the map's picture"))):
        keep_picture(app.home, picture, drawn.picture)


def send_picture_button(screen: DeskScreen) -> Iterator[Button]:
    """The button that shares the map's picture, which fits into no message."""
    chronicle: RealmsChronicle = screen.editing.chronicle
    home, name = screen.app.home, chronicle.map.picture if chronicle.map else ""

    def parcel() -> Parcel:
        return Parcel(f"{file_stem(chronicle.name)}.jpg", kept_picture(home, name) or b"")

    if name and has_picture(home, name):
        yield file_button(screen.app, "map-picture", _("The map's picture"), parcel, key="b")


def add_picture_button(screen: RealmsScreen) -> Button:
    label, detail = _("Add the map's picture"), _("This device has only the pins")
    add = partial(_add_picture, screen) if screen.editing.player else MapWays(screen).picture
    return entry("picture", label, detail, add, icon="picture", errand=PICK_PICTURE)


class MapChoice(RealmsScreen, kind="map-choice"):
    def content(self) -> Page:
        chronicle, ways = self.chronicle, MapWays(self)
        buttons, body = [ways.picture_button(), ways.grid_button()], list[Part]()
        if not chronicle.rounds:
            body += ways.sizes()
            buttons.append(ways.earlier_button())
        if chronicle.drawn_map:
            label, detail = _("Without a map"), _("The territories stay, as a list")
            buttons.append(entry("no-map", label, detail, self._remove, icon="list"))
        body.append(Group("ways", buttons, "tiles", CARD_WIDTH))
        if any(one.orders for one in chronicle.rounds):
            advice = _("The map checks borders from the next secret orders on.")
            body.append(Text("since", advice, "aside"))
        return Page(_("Which map?"), body=body)

    async def _remove(self) -> None:
        await self.editing.change(with_blank_map(self.chronicle, None), Phrase("Without a map"))
        self.close()
