"""What the screens of a hex campaign share: its types, its checked opening, and the facings."""

from collections.abc import Callable, Mapping
from functools import partial

from battle_assistant.presenters.desk.prompts import Overruling
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.parts import Button, Group, Text
from battle_assistant.season.edits import allowing
from battle_assistant.season.findings import Spot
from battle_assistant.systems.hex_campaign.season.chronicle import HexChronicle
from battle_assistant.systems.hex_campaign.season.costs import Costs
from battle_assistant.systems.hex_campaign.season.deployment import costs_in
from battle_assistant.systems.hex_campaign.season.reckoning import HexCourse
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Wording


class HexScreen(DeskScreen):
    chronicle: HexChronicle
    course: HexCourse

    @property
    def costs(self) -> Costs:
        return costs_in(self.course.rules(self.chronicle.first_round))

    def at_the_start(self) -> list[Text]:
        """Warns that a screen shows the opening, once the campaign has gone on from there."""
        advice = _("This is how the campaign began. A change corrects every round.")
        return [Text("since", advice, "aside")] if self.chronicle.rounds else []

    async def change_opening(self, wanted: HexChronicle, words: Wording, *spots: Spot) -> bool:
        """Saves a step. Where it newly breaks a rule at one of the spots, it needs a reason."""
        known = {(one.spot, one.fault) for one in self.course.opening_findings}
        found = self.editing.campaign.course_of(wanted).opening_findings
        for spot in spots:
            faults = [one.fault for one in found if one.spot == spot and one.fault.can_allow]
            if new := [one.message for one in faults if (spot, one) not in known]:
                if not (reason := await self.app.ask(Overruling(self.app, Joined(new, " ")))):
                    return False
                wanted = allowing(wanted, spot, reason)
            elif not faults:
                wanted = allowing(wanted, spot, "")
        await self.editing.change(wanted, words)
        return True


def compass(
    possible: Mapping[int, str], turn: Callable[[int], object], chosen: int | None = None
) -> Group:
    """The six facings, laid out as on the map. The `possible` ones come with what they cost."""
    labels = _("↑ N"), _("↗ NE"), _("↘ SE"), _("↓ S"), _("↙ SW"), _("↖ NW")
    buttons = [
        Button(
            f"facing-{one}",
            f"{labels[one]} {possible.get(one, '')}".strip(),
            partial(turn, one),
            key=str(key),
            enabled=one in possible,
            chosen=one == chosen,
        )
        for key, one in enumerate((5, 0, 1, 4, 3, 2), start=1)
    ]
    rows = [Group("northward", buttons[:3], "row"), Group("southward", buttons[3:], "row")]
    return Group("facings", rows)
