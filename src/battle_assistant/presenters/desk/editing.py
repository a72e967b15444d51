"""What all screens of one open campaign share: its changes, and taking them back."""

from collections.abc import Callable

from battle_assistant.presenters.navigator import Bookmark, Navigator
from battle_assistant.presenters.parts import Button
from battle_assistant.season.chronicle import SEASON_SYSTEM, Chronicle
from battle_assistant.season.course import Course, no_longer_fitting
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.session.open_campaign import Edit
from battle_assistant.storage.saves import CannotSave, ChangedElsewhere
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Plural, Refusal, Wording

_MOST_TOLD = 3
_SENT = "desk.sent"


def is_season(chronicle: Chronicle) -> bool:
    """Also before its first realm: a campaign of pairings starts with a round of its own."""
    is_bare = not (chronicle.players or chronicle.first_round) or bool(chronicle.territories)
    return chronicle.has_season or (chronicle.system == SEASON_SYSTEM and is_bare)


class Editing:
    """A step that cannot be saved is a Refusal, so the screen stays with what was entered."""

    def __init__(self, app: Navigator, campaign: OpenCampaign) -> None:
        self.app, self.campaign = app, campaign

    @property
    def chronicle(self) -> Chronicle:
        return self.campaign.chronicle

    @property
    def is_season(self) -> bool:
        return is_season(self.chronicle)

    def bookmark(self) -> Bookmark:
        """For the campaign's first screen."""
        return Bookmark("gm-campaign", self.campaign.path.name)

    def was_sent(self, number: int) -> bool:
        """From this device. It is no step, as no undo takes a message back."""
        return (
            self.app.preferences.get(_SENT, dict[str, int]()).get(self.campaign.path.name) == number
        )

    def note_sent(self, number: int) -> None:
        sent = self.app.preferences.get(_SENT, dict[str, int]())
        self.app.preferences.set(_SENT, {**sent, self.campaign.path.name: number})

    def change(self, chronicle: Chronicle, words: Wording) -> None:
        """`words` say what was done, for the undo."""
        before = self.campaign.course if self.chronicle.has_season else None
        self._saving(lambda: self.campaign.change(chronicle, words))
        if before and self.chronicle.has_season:
            self._tell_misfits(before)

    def _tell_misfits(self, before: Course) -> None:
        if misfits := no_longer_fitting(before, self.campaign.course):
            lead = Plural(
                "Saved, but {count} entry does not fit now:",
                "Saved, but {count} entries do not fit now:",
                len(misfits),
            )
            self.app.complain(Joined([lead, *(one.message for one in misfits[:_MOST_TOLD])], " "))

    def _saving(self, step: Callable[[], object]) -> None:
        try:
            step()
        except ChangedElsewhere:
            self.campaign.reload()
            raise Refusal(
                Phrase(
                    "This campaign has gone on in another window, and is now shown as it stands "
                    "there. Your last tap was not applied."
                )
            ) from None
        except CannotSave as fault:
            advice = Phrase("This step was not saved. Everything before it is safe.")
            raise Refusal(Joined([advice, fault.reason], " ")) from None

    def undo_button(self) -> Button:
        enabled = bool(self.campaign.history)
        return Button("undo", _("Undo"), self.undo, key="u", icon="undo", enabled=enabled)

    def undo(self, step: Edit | None = None) -> None:
        """The latest step, or this one with all that followed it."""
        history = self.campaign.history
        self._saving(lambda: self.campaign.undo(step))
        self.app.tell(_("Undone: {step}", step=(step or history[-1]).words))

    def delete(self) -> None:
        """It leaves all of the campaign's screens."""
        self._saving(self.campaign.delete)
        own = (screen for screen in self.app.stack if screen.bookmark() == self.bookmark())
        self.app.close(next(own, self.app.stack[-1]))
        self.app.tell(_("{name} is deleted.", name=self.chronicle.name))

    def bring_back(self) -> None:
        """By an undo, so that no later undo deletes it again."""
        self._saving(self.campaign.undo)
        self._saving(self.campaign.bring_back)
