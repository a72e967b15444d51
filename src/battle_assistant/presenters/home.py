"""The first screen. It imports no rules, so that it is there at once."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.listings import detail_of, icon_of, label_of
from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Part, Text
from battle_assistant.presenters.patterns import entry, welcome
from battle_assistant.storage.campaigns import FOLDER as CAMPAIGNS
from battle_assistant.storage.campaigns import CampaignCard, campaign_paths
from battle_assistant.storage.followed import FOLDER as FOLLOWED
from battle_assistant.storage.followed import TurnCard, followed
from battle_assistant.storage.saves import Save
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _, language, say

_MOST_OPEN_BATTLES = 3


def _welcome() -> Group:
    points = {"campaign": _("Battles, turns and the map.")}
    return welcome(_("Your campaign, step by step"), points)


def _role(name: str, heading: str, entries: Sequence[Button]) -> Group:
    tiles = Group(f"{name}-entries", entries, "tiles", 25)
    return Group(name, [Text(f"{name}-heading", heading, "heading"), tiles])


def _latest_campaign(home: Path) -> tuple[Path, CampaignCard] | None:
    """The one that the GM has changed last. Only cards are read, as a whole save takes time."""
    with suppress(OSError):
        for path in sorted(campaign_paths(home), key=lambda one: -one.stat().st_mtime_ns):
            with suppress(FileFault, LookupError, TypeError):
                if not (card := CampaignCard.read(Save(path).value("card"))).deleted:
                    return path, card
    return None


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
            "gm-campaign": partial(self._run, self.app.home / CAMPAIGNS / Path(bookmark.text).name),
            "archive": self._all_battles,
            "settings": self._settings,
        }
        if opener := openers.get(bookmark.kind):
            opener()

    def _body(self) -> Iterator[Part]:
        listings = self.app.shelf.listings()
        under_way = [one for one in listings if one.card and not one.card.exported]
        turns, own = [*followed(self.app.home)], _latest_campaign(self.app.home)
        if not (listings or turns or own):
            yield _welcome()
        if under_way:
            shown = enumerate(under_way[:_MOST_OPEN_BATTLES], start=1)
            yield Text("under-way", _("Resume"), "heading")
            yield Group("open-battles", [self._resume_button(one, at) for at, one in shown])
        if turns:
            yield Text("turns-heading", _("Your turn"), "heading")
            buttons = [self._turn_button(at, *one, listings) for at, one in enumerate(turns)]
            yield Group("turns", buttons)
        if count := sum(listing.card is None for listing in listings):
            damaged = _("Saves that cannot be opened: {count}. See all battles.", count=count)
            yield Text("damaged", damaged, "aside", icon="warning")
        for_players = self._for_players([card for _path, card in turns], len(listings))
        yield Group("roles", [for_players, self._for_the_gm(own)], "halves")
        yield from self._examples()
        yield from self.app.host.remarks(self.app, has_battles=bool(listings))
        about = _("An unofficial fan tool. It works offline and saves every step.")
        yield Text("about", about, "aside")

    def _for_players(self, turns: Sequence[TurnCard], battles: int) -> Group:
        titles = self.app.preferences.get("campaign.title", dict[str, str]())
        campaign = say(str(titles.get(language()) or ""))
        # A campaign that has a turn stands above already.
        if not campaign or any(campaign.startswith(f"{card.name} · ") for card in turns):
            campaign = _("Open the GM's message")
        everything = _("All battles ({count})", count=battles)
        entries = [
            Button("campaign", campaign, self._campaign, key="c", icon="received"),
            Button("all", everything, self._all_battles, key="a", icon="archive"),
        ]
        return _role("player", _("You play"), entries)

    def _for_the_gm(self, own: tuple[Path, CampaignCard] | None) -> Group:
        entries = [Button("desk", _("For the GM"), self._desk, key="m", icon="report")]
        if own:
            label, run = _("Go on with {name}", name=own[1].name), partial(self._run, own[0])
            entries.insert(0, Button("own-campaign", label, run, key="l", icon="campaign"))
        return _role("gm", _("You run the campaign"), entries)

    def _examples(self) -> Iterator[Part]:
        field, siege = (partial(self._example, name) for name in ("field-battle", "siege"))
        on_a_map = _("Campaign on a map")
        examples = [
            Button("example-field", _("Field battle"), field, key="f", icon="field-battle"),
            Button("example-siege", _("Siege"), siege, key="g", icon="siege"),
            Button("example-campaign", on_a_map, self._example_campaign, key="k", icon="campaign"),
        ]
        yield Text("examples-heading", _("Try an example"), "heading")
        yield Group("examples", examples, "tiles", 19)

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

    def _turn_button(self, at: int, path: Path, card: TurnCard, saved: Sequence[Listing]) -> Button:
        title, realm, due = (one.get(language(), "") for one in (card.title, card.realm, card.due))
        # The card is written on the campaign's screen, and a battle can end without that.
        is_played = any(one.card and one.card.exported and card.awaits(one.card) for one in saved)
        if is_played:
            due = _("Your battle is played")
        return entry(
            f"turn-{at}",
            f"{card.name}: {due}",
            f"{title} · {realm}",
            partial(self._turn, path),
            key="tuvw"[at : at + 1] or None,
            needs_attention=card.is_due and not is_played,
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

    def _example_campaign(self) -> None:
        from battle_assistant.systems import DEFAULT_SYSTEM

        package = f"battle_assistant.presenters.{DEFAULT_SYSTEM.replace('-', '_')}"
        self._run(import_module(f"{package}.example").example_campaign(self.app.home))

    def _run(self, path: Path) -> None:
        from battle_assistant.presenters.desk.campaigns import open_saved

        open_saved(self.app, path)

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
