"""One pairing: what the GM has said, and what the players must add before the battle starts."""

import json
from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.gm_files.unsaid import left_out
from battle_assistant.presenters.battle.opening import resume_battle, start_battle
from battle_assistant.presenters.listings import detail_of
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Panels, Part
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.presenters.rule_systems import house_notice
from battle_assistant.presenters.setup.new_battle import PairedBattle, PairingGaps
from battle_assistant.season.battles import Pairing
from battle_assistant.session.pairing_draft import GapsDraft, PairingDraft
from battle_assistant.session.saved_battles import battles_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Refusal, Wording


class PairingOverview(Presenter[None]):
    def __init__(self, app: Navigator, campaign: CampaignFile, pairing: Pairing) -> None:
        super().__init__(app)
        self._campaign, self._pairing = campaign, pairing
        self._draft = PairingDraft(campaign, pairing)

    def bookmark(self) -> Bookmark:
        return Bookmark("pairing", json.dumps(self._pairing.stated, default=str))

    def reopen(self, bookmark: Bookmark) -> None:
        wizard = self._gaps() if bookmark.kind == PairingGaps.kind else self._whole()
        self.app.open(wizard.taking_up(bookmark))

    def page(self) -> Page:
        title = say(self._pairing.title)
        return Page(title, body=list(self._body()), bar=list(self._bar()))

    def _body(self) -> Iterator[Part]:
        saved = battles_of(self._campaign, self._pairing, self.app.shelf.listings())
        if begun := next((one for one in saved if one.card and not one.card.exported), None):
            resume, detail = partial(resume_battle, self.app, begun.path), detail_of(begun)
            yield entry("resume", _("Resume"), detail, resume, key="1", first=True, icon="battle")
        draft = self._draft
        gaps = [Line(gap, tone="strong") for gap in left_out(self._campaign, draft.given)]
        panels: list[Panel] = [*notes(_("Still to be said"), gaps)]
        panels += [summary for summary in map(draft.summary, draft.pages) if summary.lines]
        panels += notes(None, [Line(warning, tone="warning") for warning in self._warnings()])
        yield from house_notice(draft.rules)
        yield Panels("summary", panels)

    def _warnings(self) -> Sequence[Wording]:
        """The warnings about the set-up, once it has no gaps."""
        rules = self._draft.rules
        if not self._draft.is_complete:
            return []
        try:
            return rules.system.warnings(rules.pack, rules.read_setup(self._draft.setup()))
        except Refusal as refusal:
            return [refusal.reason]

    def _bar(self) -> Iterator[Button]:
        yield Button("change", _("Change it"), self._change, key="c")
        if with_lists := [at for at, page in enumerate(self._draft.pages) if page.lists]:
            yield Button("lists", _("Army lists"), partial(self._change, with_lists[0]), key="l")
        if self._draft.is_complete:
            yield main_button(_("Start the battle"), self._start)
        else:
            yield main_button(_("Fill in the rest"), self._fill_in, arrow="on")

    def _whole(self, step: int = 0) -> PairedBattle:
        return PairedBattle(self.app, PairingDraft(self._campaign, self._pairing), step)

    def _gaps(self) -> PairedBattle:
        return PairingGaps(self.app, GapsDraft(self._campaign, self._pairing))

    def _change(self, step: int = 0) -> None:
        self.app.open(self._whole(step))

    def _fill_in(self) -> None:
        self.app.open(self._gaps())

    async def _start(self) -> None:
        await start_battle(self.app, self._draft.rules, self._draft.setup())


def reopen_pairing(app: Navigator, campaign: CampaignFile, bookmark: Bookmark) -> None:
    """Opens the pairing that gave the bookmark, if the round still has it."""
    overviews = (PairingOverview(app, campaign, one) for one in campaign.pairings)
    if found := next((one for one in overviews if one.bookmark() == bookmark), None):
        app.open(found)
