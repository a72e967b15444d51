"""A campaign's battles on this device: starting or resuming one, and taking its outcome."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, cast

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.partial import SetupKeys, laid_over
from battle_assistant.exchange.result_essentials import check_code
from battle_assistant.presenters.battle.screen import BattleScreen
from battle_assistant.presenters.battle.taking_back import can_cancel
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.parts import Page
from battle_assistant.presenters.patterns import main_button
from battle_assistant.season.battles import BattleId
from battle_assistant.season.edits import with_round
from battle_assistant.season.results import with_verdicts
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.session.round_desk import revealed_round
from battle_assistant.storage.card import Card
from battle_assistant.storage.saves import CannotSave
from battle_assistant.systems.hex_campaign.season.chronicle import HexOutcome
from battle_assistant.systems.hex_campaign.season.clashes import Clash
from battle_assistant.systems.hex_campaign.season.reckoning import HexReckoning
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal


class _Link(NamedTuple):
    """A battle's `key` in the campaign, the `setup` that it was given, and its save's date when
    its outcome was last taken.
    """

    key: str
    setup: SetupKeys
    taken_at: int = 0


def _key(battle: BattleId, clash: Clash) -> str:
    """A battle's key, which outlasts a change of names, and an attack undone and made again."""
    who = (f"{one.side}.{one.number}" for one in map(clash.detachment, SIDES))
    return " ".join([str(battle.round), battle.territory, *who, clash.setup.approach])


class Fight:
    """One battle of the map. Its save is noted beside the campaign's steps, so no undo loses it."""

    def __init__(self, editing: Editing, battle: BattleId) -> None:
        self._editing, self._app, self.battle = editing, editing.app, battle
        self.march, self.clash = self._reckoning.fought[battle]
        self._key = _key(battle, self.clash)

    @property
    def _reckoning(self) -> HexReckoning:
        return cast(HexReckoning, self._editing.campaign.course.round(self.battle.round or 0))

    @property
    def _links(self) -> dict[str, Any]:
        return dict(self._editing.campaign.meta.get("battles", {}))

    @property
    def _saved(self) -> tuple[Path, _Link] | None:
        for name, link in self._links.items():
            if (
                link[0] == self._key
                and (path := self._app.shelf.folder / Path(name).name).is_file()
            ):
                return path, _Link(*link)
        return None

    @property
    def path(self) -> Path | None:
        return self._saved and self._saved[0]

    def _note(self, path: Path, link: _Link) -> None:
        self._editing.campaign.note({"battles": self._links | {path.name: link}})

    def card(self) -> Card | None:
        """How the battle stands on this device, if it was begun here."""
        with suppress(Refusal):
            return Card.of(path) if (path := self.path) else None
        return None

    def _session(self) -> OpenBattle:
        """Starts or resumes the battle. A correction on the map reaches it, and its rolls stay."""
        campaign, number = self._editing.campaign, self.battle.round or 0
        file = revealed_round(campaign.course, number).file
        setup = file.setup_for(self.clash.pairing(self.march.place).stated)
        if self.card() and (saved := self._saved):
            session, link = OpenBattle.resume(saved[0]), saved[1]
            if link.setup != setup:
                session.change_setup(laid_over(session.battle.state.setup, setup))
                self._note(saved[0], link._replace(setup=setup))
            return session
        # Its dice follow from the campaign's, so that beginning again is no free reroll.
        seed = f"{campaign.meta['seed']} {self._key}"
        session = OpenBattle.start(self._app.shelf, file.rules, setup, seed)
        others = {name: one for name, one in self._links.items() if one[0] != self._key}
        links = others | {session.save.path.name: _Link(self._key, setup)}
        campaign.note({"battles": links})
        return session

    def open(self) -> None:
        self._app.open(BattleOnTheMap(self._editing, self, self._session()))

    def _entries_with(self, session: OpenBattle) -> Any:
        result = session.result()
        outcome = HexOutcome.of_result(result.summary, check_code(result))
        return with_verdicts(
            self._reckoning.record({self.battle: outcome}), forget=[outcome.check_code]
        )

    async def take(self, session: OpenBattle | None = None) -> None:
        """Enters the outcome of the finished battle, which then leaves the home screen."""
        session = session or self._session()
        if session.battle.summary is None:
            self.open()
            return
        chronicle = with_round(self._editing.chronicle, self._entries_with(session))
        await self._editing.change(chronicle, Phrase("Outcome: {battle}", battle=self.battle.title))
        session.note_export(session.result())
        if saved := self._saved:
            with suppress(CannotSave):
                self._note(saved[0], saved[1]._replace(taken_at=saved[0].stat().st_mtime_ns))
        march, clash = self._reckoning.fought[self.battle]
        if march.outcome:
            self._app.tell(clash.told(march.outcome))

    def is_corrected(self) -> bool:
        """Whether its save has come to another end since the outcome was taken from it."""
        saved, old = self._saved, self.march.outcome
        if not (saved and old and old.check_code and saved[1].taken_at):
            return False
        with suppress(Refusal):
            if saved[0].stat().st_mtime_ns != saved[1].taken_at:
                summary = OpenBattle.resume(saved[0]).battle.summary
                return bool(summary and HexOutcome.of_result(summary, "").gist != old.gist)
        return False


def fights_in(editing: Editing) -> Iterator[Fight]:
    return (
        Fight(editing, battle) for one in editing.campaign.course.rounds for battle in one.fought
    )


class BattleOnTheMap(BattleScreen):
    """The battle's own screen, with the way back to its campaign."""

    def __init__(self, editing: Editing, fight: Fight, session: OpenBattle) -> None:
        super().__init__(editing.app, session)
        self._fight = fight

    def page(self) -> Page:
        page = super().page()
        if page.view == "result":
            page = replace(page, bar=[main_button(_("Back to the map"), self._finish, "campaign")])
        if can_cancel(self.moves):
            return page
        return replace(page, tools=[*page.tools, self.back(intent=self.go_back)])

    def go_back(self) -> object:
        if can_cancel(self.moves) or self.moves.session.unsaved:
            return super().go_back()
        self.close()
        return None

    async def _finish(self) -> None:
        await self._fight.take(self.moves.session)
        self.close()
