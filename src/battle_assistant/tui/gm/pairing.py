"""One pairing: what the GM has said, and what the players must add before the battle starts."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.widget import Widget

from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.campaign.gm_files.roster import Campaign, Pairing
from battle_assistant.campaign.gm_files.unsaid import left_out
from battle_assistant.campaign.verification.comparing import Occasion
from battle_assistant.session.pairing_draft import GapsDraft, PairingDraft
from battle_assistant.session.saved_battles import battles_of
from battle_assistant.text.language import _
from battle_assistant.tui.battle.opening import resume_battle, start_battle
from battle_assistant.tui.listings import detail_of
from battle_assistant.tui.page import Page
from battle_assistant.tui.rule_systems import house_notice
from battle_assistant.tui.setup import SetupScreen
from battle_assistant.tui.widgets.buttons import Tap, caption
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.wording import Refusal, Wording


class PairingPage(Page[None]):
    def __init__(self, campaign: Campaign, pairing: Pairing) -> None:
        self._campaign, self._pairing = campaign, pairing
        self._draft = PairingDraft(campaign, pairing)
        super().__init__(Occasion.of(pairing.stated).title)

    def body(self) -> Iterable[Widget]:
        saved = battles_of(self._campaign, self._pairing, self.assistant.shelf.listings())
        if begun := next((one for one in saved if one.card and not one.card.exported), None):
            resume = partial(resume_battle, self.assistant, begun.path)
            label = caption(_("Resume"), detail_of(begun))
            yield Tap(label, resume, key="1", id="resume", classes="option first")
        draft = self._draft
        gaps = [Line(gap, tone="strong") for gap in left_out(self._campaign, draft.given)]
        panels: list[Panel] = [*notes(_("Still to be said"), gaps)]
        panels += [summary for summary in map(draft.summary, draft.pages) if summary.lines]
        panels += notes(None, [Line(warning, tone="warning") for warning in self._warnings()])
        yield from house_notice(draft.rules)
        yield Panels(panels, id="summary")

    def _warnings(self) -> Sequence[Wording]:
        """With gaps, they come when those are filled."""
        rules = self._draft.rules
        if not self._draft.is_complete:
            return []
        try:
            return rules.system.warnings(rules.pack, rules.read_setup(self._draft.setup()))
        except Refusal as refusal:
            return [refusal.reason]

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Change it"), self._change, key="c", id="change")
        if with_lists := [at for at, page in enumerate(self._draft.pages) if page.lists]:
            yield Tap(_("Army lists"), partial(self._change, with_lists[0]), key="l", id="lists")
        if self._draft.is_complete:
            yield Tap(_("Start the battle"), self._start, key="n", main=True, id="next")
        else:
            yield Tap(_("Fill in the rest ▸"), self._fill_in, key="n", main=True, id="next")

    def _change(self, page: int = 0) -> None:
        self.open(SetupScreen(PairingDraft(self._campaign, self._pairing), page=page))

    def _fill_in(self) -> None:
        self.open(SetupScreen(GapsDraft(self._campaign, self._pairing)))

    async def _start(self) -> None:
        await start_battle(self.assistant, self._draft.rules, self._draft.setup())
