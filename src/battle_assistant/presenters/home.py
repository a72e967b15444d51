"""The first screen. It imports no rules, so that it is there at once."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from battle_assistant.presenters.listings import detail_of, icon_of, label_of
from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Part, Text
from battle_assistant.presenters.patterns import entry, welcome
from battle_assistant.storage.followed import FOLDER as FOLLOWED
from battle_assistant.storage.followed import TurnCard, followed
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _, language, say

_MOST_OPEN_BATTLES = 3


def _welcome() -> Group:
    points = {
        "roll": _("Roll scenario, weather and winds, with our dice or yours."),
        "siege": _("Buy siege equipment, fire the artillery, follow the rounds."),
        "share": _("Send the result to your GM."),
    }
    return welcome(_("Your campaign battle, step by step"), points)


class Home(Presenter[None]):
    has_back_button = False

    def page(self) -> Page:
        tools = [
            Button("rules", _("Rules"), self._rules, key="r", icon="rules"),
            Button("settings", _("Settings"), self._settings, key="s", icon="settings"),
        ]
        if self.app.host.quit:
            tools.append(Button("quit", _("Quit"), self.app.host.quit, key="q"))
        new = Button("new", _("New battle"), self._new_battle, key="n", kind="main", icon="battle")
        return Page("Battle Assistant", tools=tools, body=list(self._body()), bar=[new])

    def reopen(self, bookmark: Bookmark) -> None:
        openers: dict[str, Intent] = {
            "battle": partial(self._resume, self.app.shelf.folder / Path(bookmark.text).name),
            "rules": partial(self._rules, bookmark.text),
            "new": self._new_battle,
            "campaign": self._campaign,
            "turn": partial(self._turn, self.app.home / FOLLOWED / Path(bookmark.text).name),
            "report": self._report,
            "desk": self._desk,
            "archive": self._all_battles,
            "settings": self._settings,
        }
        if opener := openers.get(bookmark.kind):
            opener()

    def _body(self) -> Iterator[Part]:
        listings = self.app.shelf.listings()
        under_way = [one for one in listings if one.card and not one.card.exported]
        turns = [*followed(self.app.home)]
        if not (listings or turns):
            yield _welcome()
        if under_way:
            shown = enumerate(under_way[:_MOST_OPEN_BATTLES], start=1)
            yield Text("under-way", _("Resume"), "heading")
            yield Group("open-battles", [self._resume_button(one, at) for at, one in shown])
        if turns:
            yield Text("turns-heading", _("Your turn"), "heading")
            yield Group("turns", [self._turn_button(at, *one) for at, one in enumerate(turns)])
        if count := sum(listing.card is None for listing in listings):
            damaged = _("Saves that cannot be opened: {count}. See all battles.", count=count)
            yield Text("damaged", damaged, "aside", icon="warning")
        titles = self.app.preferences.get("campaign.title", dict[str, str]())
        campaign = say(str(titles.get(language()) or _("Campaign file")))
        if any(campaign.startswith(f"{card.name} · ") for _path, card in turns):
            campaign = _("Open a message")
        everything = _("All battles ({count})", count=len(listings))
        entries = [
            Button("campaign", campaign, self._campaign, key="c", icon="campaign"),
            Button("all", everything, self._all_battles, key="a", icon="archive"),
            Button("desk", _("For the GM"), self._desk, key="m", icon="report"),
        ]
        yield Text("campaign-heading", _("Campaign"), "heading")
        yield Group("entries", entries, "tiles", 25)
        field, siege = (partial(self._example, name) for name in ("field-battle", "siege"))
        examples = [
            Button("example-field", _("Field battle"), field, key="f", icon="field-battle"),
            Button("example-siege", _("Siege"), siege, key="g", icon="siege"),
        ]
        yield Text("examples-heading", _("Try an example"), "heading")
        yield Group("examples", examples, "tiles", 19)
        yield from self.app.host.remarks(self.app, has_battles=bool(listings))
        about = _("An unofficial fan tool. It works offline and saves every step.")
        yield Text("about", about, "aside")

    def _resume_button(self, listing: Listing, number: int) -> Button:
        return entry(
            f"resume-{number}",
            label_of(listing),
            detail_of(listing),
            partial(self._resume, listing.path),
            key=str(number),
            first=number == 1,
            needs_attention=number == 1,
            icon=icon_of(listing),
        )

    def _turn_button(self, at: int, path: Path, card: TurnCard) -> Button:
        title, realm, due = (one.get(language(), "") for one in (card.title, card.realm, card.due))
        return entry(
            f"turn-{at}",
            f"{card.name}: {due}",
            f"{title} · {realm}",
            partial(self._turn, path),
            key="tuvw"[at : at + 1] or None,
            needs_attention=card.is_due,
            icon="campaign",
        )

    def _turn(self, path: Path) -> None:
        from battle_assistant.presenters.turn.messages import open_turn

        open_turn(self.app, path)

    def _new_battle(self) -> None:
        from battle_assistant.presenters.setup.new_battle import NewBattle

        self.app.open(NewBattle.resumed(self.app))

    def _resume(self, path: Path) -> None:
        from battle_assistant.presenters.battle.opening import resume_battle

        resume_battle(self.app, path)

    async def _example(self, name: str) -> None:
        from battle_assistant.presenters.battle.opening import start_battle
        from battle_assistant.session.saved_battles import example

        await start_battle(self.app, *example(name))

    def _campaign(self) -> None:
        from battle_assistant.presenters.turn.round import YourRound

        self.app.open(YourRound(self.app))

    def _report(self) -> None:
        from battle_assistant.presenters.desk.loose_report import LooseResults

        self.app.open(LooseResults(self.app))

    def _desk(self) -> None:
        from battle_assistant.presenters.desk.campaigns import Campaigns

        self.app.open(Campaigns(self.app))

    def _all_battles(self) -> None:
        from battle_assistant.presenters.archive import Archive

        self.app.open(Archive(self.app))

    def _rules(self, query: str = "") -> None:
        from battle_assistant.presenters.lookup import RulesLookup

        self.app.open(RulesLookup(self.app, None, query=query))

    def _settings(self) -> None:
        from battle_assistant.presenters.settings import Settings

        self.app.open(Settings(self.app))
