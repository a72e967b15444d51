"""The buttons for a turn's actions. They are relabelled in place: a new layout takes far longer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip

from battle_assistant.text.language import _
from battle_assistant.tui.widgets.buttons import Tap, caption
from battle_assistant.tui.widgets.strips import Look, cropped


@dataclass(frozen=True)
class Offer:
    """One row. `title` heads the first row of a group, and `by_hand` takes real dice."""

    label: Content
    then: Callable[[], object]
    kind: str
    key: str | None = None
    title: str = ""
    by_hand: Callable[[], object] | None = None


_NOTHING = Offer(Content(""), lambda: None, "")


class Slot(Tap):
    """A button that may be empty. It then draws nothing, and takes no tap and no focus."""

    def __init__(self, classes: str) -> None:
        super().__init__("", lambda: None, classes=classes)
        self._kind = self._title = ""
        self.can_focus = False

    def fill(self, offer: Offer | None, purpose: str = "") -> None:
        offer = offer or _NOTHING
        self.then, self.can_focus, self.purpose = offer.then, bool(offer.label), purpose
        shown = (self.label, self._kind, self.key, self._title)
        if (offer.label, offer.kind, offer.key, offer.title) != shown:
            self.label = offer.label
            self.remove_class(*self._kind.split(), update=False)
            self.add_class(*offer.kind.split(), update=False)
            self._kind, self.key, self._title = offer.kind, offer.key, offer.title
            self.redraw()

    def look(self) -> Look:
        look = super().look()
        colour = look.frame_colour if self.has_class("due") else self.styles.border_subtitle_color
        return look._replace(title=self._title, title_colour=colour)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.can_focus:
            return super().render_lines(crop)
        blank = Strip.blank(self.outer_size.width, self.visual_style.rich_style)
        return cropped(self, [blank] * crop.height, crop)


class Actions(VerticalGroup):
    def __init__(self, rows: int) -> None:
        super().__init__()
        self.rows = [(Slot("option"), Slot("beside")) for _row in range(rows)]

    def compose(self) -> ComposeResult:
        for slots in self.rows:
            yield HorizontalGroup(*slots)

    def show(self, offers: Sequence[Offer], *, compact: bool) -> None:
        """Empty rows keep their room, unless it is needed for something below them."""
        own_dice = caption(_("Own dice"))
        for at, (button, beside) in enumerate(self.rows):
            offer = offers[at] if at < len(offers) else None
            purpose = offer.label.plain if offer else ""
            by_hand = offer and offer.by_hand
            button.fill(offer, purpose)
            beside.fill(by_hand and Offer(own_dice, by_hand, "own-dice"), purpose)
            if button.display != (wanted := bool(offer) or (button.display and not compact)):
                button.display = beside.display = wanted
