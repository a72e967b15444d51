"""What the desk opens for a campaign with pairings by hand."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.presenters.by_hand.hub import PairingsHub, WholeRound
from battle_assistant.presenters.by_hand.paper import PaperEditor
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import Forms
from battle_assistant.presenters.desk.rounds import ask_for_first_round
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.patterns import entry
from battle_assistant.season.by_hand.edits import with_first_round
from battle_assistant.season.findings import Finding
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase


def _options(screen: DeskScreen) -> Iterator[Button]:
    if len(screen.chronicle.rounds) == 1:
        label, first = _("Start with another round"), screen.chronicle.first_round
        detail = _("For a campaign that is under way. Now: {round}", round=first)
        yield entry("number", label, detail, partial(_renumber, screen), key="s", icon="next")


async def _renumber(screen: DeskScreen) -> None:
    if number := await ask_for_first_round(screen.app, screen.chronicle.first_round):
        chronicle = with_first_round(screen.editing.chronicle, number)
        await screen.editing.change(chronicle, Phrase("Round {round} started", round=number))


def _place_of(editing: Editing, finding: Finding) -> DeskScreen | None:
    """The screen for a finding. An outcome that has lost its pairing has none."""
    spot = finding.spot
    return WholeRound(editing, spot.round or 0) if spot.part == "pairings" else None


FORMS = Forms(
    hub=PairingsHub,
    whole_round=WholeRound,
    outcome_editor=PaperEditor,
    place_of=_place_of,
    campaign_options=_options,
)
