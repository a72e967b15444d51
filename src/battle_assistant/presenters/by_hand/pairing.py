"""One pairing, with as much of its set-up as the GM knows."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.gm_files.unsaid import left_out
from battle_assistant.exchange.verification.comparing import Occasion
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.presenters.setup.page_fields import PageFields
from battle_assistant.season.by_hand import battle_of, players_in, with_pairing
from battle_assistant.session.campaign_sources import playable_chronicle
from battle_assistant.session.gm_drafts import GmPairingDraft
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


class PairingEditor(Presenter[None]):
    """The form for a pairing, which asks for its two players first. A new one has no position."""

    def __init__(self, editing: Editing, campaign: CampaignFile, position: int | None) -> None:
        super().__init__(editing.app)
        self._editing, self._campaign, self._position = editing, campaign, position
        self._number = campaign.round or 0
        self._others = [one.stated for at, one in enumerate(campaign.pairings) if at != position]
        self._before = editing.chronicle.round(self._number).pairings
        stated = {} if position is None else campaign.pairings[position].stated
        self._draft = GmPairingDraft(campaign, stated)
        self._fields = PageFields(self.app, self._draft)

    def _player(self, path: str | None) -> str:
        return str(self._draft.values.get(f"{path}.player", ""))

    def page(self) -> Page:
        pages, tools = self._draft.pages, [self.back(_("Cancel"))]
        subtitle = say(self._campaign.title)
        if asked := next(
            (p for p in pages if p.force in SIDES and not self._player(p.force)), None
        ):
            choose = partial(self._draft.put_player, str(asked.force))
            body: list[Part] = [
                Text(
                    "question",
                    _("{role}: who is it?", role=asked.title),
                    "question",
                    side=asked.side,
                ),
                option_tiles("player", self._options(asked.force), choose),
            ]
            return Page(
                _("New pairing"), subtitle=subtitle, tools=tools, body=body, view=asked.force or ""
            )
        bar = [Button("next", _("Save"), self._save, key="n", kind="main")]
        if self._position is not None:
            bar.insert(0, Button("remove", _("Remove"), self._remove, key="x", icon="delete"))
        title = say(Occasion.of({side: {"player": self._player(side)} for side in SIDES}).title)
        body = [Text("open", say(self._still_open()), "aside")]
        body += [Group(f"page-{at}", [*self._page(at, p)], "section") for at, p in enumerate(pages)]
        return Page(title, subtitle=subtitle, tools=tools, body=body, bar=bar, view="fields")

    def _still_open(self) -> Wording:
        if gaps := left_out(self._campaign, self._campaign.setup_for(self._draft.setup())):
            return Phrase("The players will be asked: {things}.", things=Joined(gaps, "; "))
        return Phrase("The players can start this battle with one tap.")

    def _page(self, at: int, page: SetupPage) -> Iterator[Part]:
        yield Text(f"title-{at}", say(page.title), "heading", side=page.side)
        names = [self._name_button(page.force, _("Player"))] if page.force in SIDES else []
        names += [self._name_button(page.ally, _("Ally"))] if page.ally else []
        yield self._fields.tiles(page, names, prefix=f"{page.force or at}-")

    def _name_button(self, path: str, label: str) -> Button:
        pick, value = partial(self._pick, path, label), say(self._player(path)) or _("nobody")
        return Button(f"field-{path}.player", label, pick, kind="option", value=value, arrow="down")

    def _options(self, path: str | None) -> list[Option]:
        """The players who can take a place, those without a battle in this round first."""
        here = set(players_in(self._draft.setup())) - {self._player(path)}
        busy = {name for stated in self._others for name in players_in(stated)}
        names = [one.name for one in self._campaign.players.values() if one.name not in here]
        return [
            Option(name, name, Phrase("has a battle") if name in busy else None, icon="player")
            for name in sorted(names, key=busy.__contains__)
        ]

    async def _pick(self, path: str, label: str) -> None:
        nobody = [] if path in SIDES else [Option("", Phrase("nobody"))]
        choice = Choice("player", label, [*nobody, *self._options(path)])
        name = await self.app.ask(ChoicePicker(self.app, choice, self._player(path)))
        if name is not None:
            self._draft.put_player(path, name)

    def _finish(self, stated: dict[str, object] | None, words: Wording) -> None:
        chronicle = self._editing.chronicle
        if self._position is not None and chronicle.round(self._number).pairings != self._before:
            self.close()
            raise Refusal(Phrase("The pairings have changed in another window. Open it again."))
        changed = with_pairing(chronicle, self._number, self._position, stated)
        self._editing.change(playable_chronicle(changed), words)
        self.close()

    def _save(self) -> None:
        stated = self._draft.setup()
        if battle_of(stated) in map(battle_of, self._others):
            raise Refusal(Phrase("This battle is listed twice. Give each its own territory name."))
        self._finish(stated, Phrase("Pairing saved: {battle}", battle=Occasion.of(stated).title))

    def _remove(self) -> None:
        title = Occasion.of(self._draft.setup()).title
        self._finish(None, Phrase("Pairing removed: {battle}", battle=title))
