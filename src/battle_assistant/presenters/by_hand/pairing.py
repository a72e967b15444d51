"""One pairing, with as much of its set-up as the GM knows."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.gm_files.unsaid import left_out
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import chooser, main_button, remove_button
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.presenters.setup.page_fields import PageFields
from battle_assistant.season.battles import Outcome, Pairing
from battle_assistant.season.by_hand.edits import with_pairing
from battle_assistant.session.gm_drafts import GmPairingDraft
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording, battle_title


class PairingEditor(Presenter[None]):
    """The form for a pairing, which asks for its two players first. A new one has no `old`."""

    def __init__(self, editing: Editing, campaign: CampaignFile, old: Pairing | None) -> None:
        super().__init__(editing.app)
        self._editing, self._campaign, self._old = editing, campaign, old
        self._number = campaign.round or 0
        self._others = [one for one in campaign.pairings if one is not old]
        self._before = editing.chronicle.round(self._number).pairings
        self._draft = GmPairingDraft(campaign, old.stated if old else {})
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
            question = _("{role}: who is it?", role=asked.title)
            body: list[Part] = [
                Text("question", question, "question", side=asked.side),
                option_tiles("player", self._options(asked.force), choose),
            ]
            return Page(
                _("New pairing"), subtitle=subtitle, tools=tools, body=body, view=asked.force or ""
            )
        bar = [main_button(_("Save"), self._save)]
        if self._old:
            bar.insert(0, remove_button(_("Remove"), partial(self._remove, self._old)))
        title = say(battle_title(*map(self._player, SIDES)))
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
        pick = partial(self._pick, path, label)
        return chooser(f"field-{path}.player", label, self._player(path) or _("nobody"), pick)

    def _options(self, path: str | None) -> list[Option]:
        """The players who can take a place, those without a battle in this round first."""
        named = self._draft.values.items()
        here = {name for key, name in named if key.endswith(".player") and key != f"{path}.player"}
        busy = {name for one in self._others for name in one.players}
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

    async def _finish(self, new: Pairing | None, words: Wording) -> None:
        chronicle, old = self._editing.chronicle, self._old
        entries = chronicle.round(self._number)
        if old and entries.pairings != self._before:
            self.close()
            raise Refusal(Phrase("The pairings have changed in another window. Open it again."))
        has_other_players = old and (not new or new.opponents != old.opponents)
        keeps: bool | None = True
        if old and has_other_players and (outcome := entries.outcomes.get(old.key)):
            keeps = await self._keeps(outcome, old, new)
        if keeps is None:
            return
        changed = with_pairing(chronicle, self._number, old, new, keeps_outcome=keeps)
        await self._editing.change_if_playable(changed, words)
        self.close()
        if old and new and new.players != old.players and not chronicle.is_closed(self._number):
            self.app.tell(_("The players have changed, so send the round again."))

    async def _keeps(self, outcome: Outcome, old: Pairing, new: Pairing | None) -> bool | None:
        """Asks whether a battle's outcome passes to its new players. None if the GM goes back."""

        def told(pairing: Pairing) -> Wording:
            return Joined([pairing.title, outcome.told(pairing.id_in("", None))], ": ")

        options = [Option("drop", Phrase("Drop the result"), told(old), icon="delete")]
        if new:
            options.append(
                Option("keep", Phrase("Keep it for the new players"), told(new), icon="yes")
            )
        choice = Choice("result", Phrase("This battle has a result already"), options)
        way = await self.app.ask(ChoicePicker(self.app, choice))
        return None if way is None else way == "keep"

    async def _save(self) -> None:
        new = Pairing.read(self._draft.setup())
        if any(one.key == new.key for one in self._others):
            raise Refusal(Phrase("This battle is listed twice. Give each its own territory name."))
        await self._finish(new, Phrase("Pairing saved: {battle}", battle=new.title))

    async def _remove(self, old: Pairing) -> None:
        await self._finish(None, Phrase("Pairing removed: {battle}", battle=old.title))
