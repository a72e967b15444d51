"""What all screens of one open campaign share: its changes, and taking them back."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import Any

from battle_assistant.battle.system import Rules
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.exchange.turn_messages import basis_of
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button
from battle_assistant.season.battles import BattleId, Outcome
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.consequences import changes_to_closed_rounds, new_misfits, reaches_back
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import with_names_of, with_round, with_term
from battle_assistant.season.results import with_verdicts
from battle_assistant.session.campaign_sources import refuse_unplayable
from battle_assistant.session.open_campaign import Edit, OpenCampaign
from battle_assistant.storage.saves import CannotSave, ChangedElsewhere
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Plural, Refusal, Wording

_MOST_MISFITS_TOLD, _MOST_CHANGES_TOLD = 3, 12
# By campaign: the round that last went out from this device, the phase that it asked about,
# and its digest.
_SENT, _SENT_IN, _SENT_AS = "desk.sent", "desk.sent-in", "desk.sent-as"


class Editing:
    """An open campaign as its screens change it. Every change goes through here.

    A step that is not saved is a Refusal, so the screen stays with what was entered.
    """

    # Whose own turn this is. Empty for the GM, who alone may overrule a check.
    player = ""

    def __init__(self, app: Navigator, campaign: OpenCampaign) -> None:
        self.app, self.campaign = app, campaign

    @property
    def chronicle(self) -> Any:
        """A `Chronicle` of the campaign's own kind."""
        return self.campaign.chronicle

    @property
    def battle_rules(self) -> Rules:
        """The rules of the latest round's battles."""
        return self.campaign.course.rules(self.campaign.chronicle.latest_round).battle

    def bookmark(self) -> Bookmark:
        """The bookmark of the campaign's first screen."""
        return Bookmark("gm-campaign", self.campaign.path.name)

    def open_screens(self) -> list[Presenter[Any]]:
        """The campaign's first screen, if that is open, and all above it."""
        return [*dropwhile(lambda screen: screen.bookmark() != self.bookmark(), self.app.stack)]

    def final_button(self) -> Button | None:
        """The button that ends a player's entries. The GM has none."""
        return None

    def _noted(self, key: str) -> object:
        return self.app.preferences.get(key, dict[str, object]()).get(self.campaign.path.name)

    def _asking(self, number: int) -> str | None:
        """The round's phase, if the players owe an answer in it."""
        course = self.campaign.course
        turns, reckoning = course.season.turns, course.round(number)
        is_asking = turns and not reckoning.is_closed and turns.asked(reckoning)
        return turns.phase_of(reckoning) if turns and is_asking else None

    def _digest(self, number: int) -> str:
        course = self.campaign.course
        if self._asking(number):
            return basis_of(course).hex()
        return OutgoingRound(course.chronicle, course.round(number)).digest

    def was_sent(self, number: int) -> bool:
        return self._noted(_SENT) == number and self._noted(_SENT_IN) == self._asking(number)

    def has_changed_since_sent(self, number: int) -> bool:
        return self.was_sent(number) and self._noted(_SENT_AS) not in (None, self._digest(number))

    def note_sent(self, number: int) -> None:
        """Remembers that a round went out. It is no step, as no undo takes a message back."""
        notes = {_SENT: number, _SENT_IN: self._asking(number), _SENT_AS: self._digest(number)}
        for key, value in notes.items():
            noted = self.app.preferences.get(key, dict[str, object]())
            self.app.preferences.set(key, {**noted, self.campaign.path.name: value})

    def what_follows(self, chronicle: AnyChronicle) -> Sequence[Wording]:
        """What a change would do to the closed rounds, in a few lines."""
        campaign = self.campaign
        if not reaches_back(campaign.chronicle, chronicle):
            return ()
        with suppress(Refusal):
            before = campaign.course_of(with_names_of(campaign.chronicle, chronicle))
            lines = changes_to_closed_rounds(before, campaign.course_of(chronicle))
            more = len(lines) - _MOST_CHANGES_TOLD
            rest = [Phrase("And {count} more.", count=more)] if more > 0 else []
            return [*lines[:_MOST_CHANGES_TOLD], *rest]
        return ()

    async def change(self, chronicle: AnyChronicle, words: Wording) -> None:
        """Saves a step, which `words` name for the undo. A closed round needs the GM's yes."""
        before: AnyCourse | None = None
        # Faulty house tables must not keep the GM from mending them.
        with suppress(Refusal):
            before = self.campaign.course
        follows, question = self.what_follows(chronicle), _("Change a closed round?")
        if follows and not await confirm(self.app, question, follows, _("Change it")):
            raise Refusal(Phrase("Nothing was changed."))
        self._saving(lambda: self.campaign.change(chronicle, words))
        if before and not follows:
            self._tell_misfits(before)

    async def change_if_playable(self, chronicle: AnyChronicle, words: Wording) -> None:
        refuse_unplayable(self.campaign.course_of(chronicle))
        await self.change(chronicle, words)

    async def change_term(self, part: str, value: object, words: Wording) -> None:
        await self.change_if_playable(with_term(self.chronicle, part, value), words)

    async def record(self, battle: BattleId, outcome: Outcome | None, words: Wording) -> None:
        """Enters a battle's outcome. None takes it out, with the result that it was taken from."""
        reckoning = self.campaign.course.round(battle.round or 0)
        old = (one.outcome for one in reckoning.battles if one.id.key == battle.key)
        # Or the next result that comes would bring this one back with it.
        codes = [] if outcome else [one.check_code for one in old if one and one.check_code]
        entries = with_verdicts(reckoning.record({battle: outcome}), take_out=codes)
        await self.change(with_round(self.chronicle, entries), words)

    def _tell_misfits(self, before: AnyCourse) -> None:
        new = new_misfits(before, self.campaign.course)
        if misfits := [
            one
            for one in new
            if (one.spot.round is not None or not one.fault.is_question)
            and not (self.player and one.fault.awaits_others)
        ]:
            lead = Plural(
                "Saved, but {count} entry does not fit now:",
                "Saved, but {count} entries do not fit now:",
                len(misfits),
            )
            told = (one.message for one in misfits[:_MOST_MISFITS_TOLD])
            self.app.complain(Joined([lead, *told], " "))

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
        """Undoes the latest step, or this one with all that followed it."""
        history = self.campaign.history
        self._saving(lambda: self.campaign.undo(step))
        self.app.tell(_("Undone: {step}", step=(step or history[-1]).words))

    def delete(self) -> None:
        """Deletes the campaign, and leaves all its screens."""
        self._saving(self.campaign.delete)
        self.app.close(next(iter(self.open_screens()), self.app.stack[-1]))
        self.app.tell(_("{name} is deleted.", name=self.chronicle.name))

    def bring_back(self) -> None:
        """Brings a deleted campaign back by an undo, so that no later undo deletes it again."""
        self._saving(self.campaign.undo)
        self._saving(self.campaign.bring_back)
