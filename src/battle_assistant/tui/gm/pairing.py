"""One pairing, filled in: a last look before the battle starts."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual.widget import Widget

from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.battle.system import Setup
from battle_assistant.campaign.comparing import Occasion
from battle_assistant.campaign.roster import Campaign, Pairing
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _
from battle_assistant.tui.battle.opening import resume_battle, start_battle
from battle_assistant.tui.listings import detail_of
from battle_assistant.tui.page import Page
from battle_assistant.tui.rule_systems import house_notice
from battle_assistant.tui.setup import SetupScreen
from battle_assistant.tui.widgets.buttons import Tap, caption
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.wording import Joined, Refusal


def pairing_page(campaign: Campaign, pairing: Pairing) -> Page[None]:
    """The set-up screen instead, at the first gap, if the pairing leaves something out."""
    given = campaign.setup_for(pairing.stated)
    draft = SetupDraft(campaign.rules, {}, given)
    try:
        return PairingPage(draft, given, campaign.rules.read_setup(given))
    except Refusal as refusal:
        gap = ".".join(map(str, refusal.place))
        has_gap = [any(one.key.startswith(gap) for one in page.fields) for page in draft.pages]
        return SetupScreen(draft, page=has_gap.index(True) if any(has_gap) else 0)


class PairingPage(Page[None]):
    def __init__(self, draft: SetupDraft, given: dict[str, Any], setup: Setup) -> None:
        self._draft, self._given, self._setup = draft, given, setup
        super().__init__(Occasion.of(given).title)

    def body(self) -> Iterable[Widget]:
        if begun := self._begun():
            resume = partial(resume_battle, self.assistant, begun.path)
            label = caption(_("Resume"), detail_of(begun))
            yield Tap(label, resume, key="1", id="resume", classes="option first")
        rules = self._draft.rules
        warnings = rules.system.warnings(rules.pack, self._setup)
        panels: list[Panel] = [self._summary(page) for page in self._draft.pages]
        panels += notes(None, [Line(warning, tone="warning") for warning in warnings])
        yield from house_notice(rules)
        yield Panels(panels, id="summary")

    def _begun(self) -> Listing | None:
        """This battle, if it is under way already."""
        setup = self._setup
        wanted = (setup.attacker.player, setup.defender.player, setup.territory.name)
        for listing in self.assistant.shelf.listings():
            card = listing.card
            if card and not card.exported and card.names == wanted:
                return listing
        return None

    def _summary(self, page: SetupPage) -> Notes:
        """The usual fields that say something, and the rare ones that are set."""
        draft = self._draft
        rare = [field for field in page.more if draft.value(field) != field.fallback()]
        fields = [field for field in (*page.fields, *rare) if field.key != "territory.name"]
        lines = [
            Line(field.describe(value), field.label)
            for field in fields
            if (value := draft.value(field)) not in (None, "") and value != 0
        ]
        return Notes(Joined([page.title, draft.player(page)], ": "), lines)

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Change it"), self._change, key="c", id="change")
        if with_lists := [at for at, page in enumerate(self._draft.pages) if page.lists]:
            yield Tap(_("Army lists"), partial(self._change, with_lists[0]), key="l", id="lists")
        yield Tap(_("Start the battle"), self._start, key="n", main=True, id="next")

    def _change(self, page: int = 0) -> None:
        self.open(SetupScreen(SetupDraft(self._draft.rules, {}, self._given), page=page))

    async def _start(self) -> None:
        await start_battle(self.assistant, self._draft.rules, self._given)
