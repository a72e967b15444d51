"""A new campaign: its name, its rule system, and how its battles come about."""

from collections.abc import Iterator

from battle_assistant.battle.questions import Option
from battle_assistant.presenters.desk.opening import open_campaign
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Page, Part, Text, TextField
from battle_assistant.rulebooks import system_names
from battle_assistant.season.chronicle import SEASON_SYSTEM, Chronicle
from battle_assistant.season.edits import with_next_round
from battle_assistant.session.campaign_sources import with_own_tables
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.spelling import is_same_name, read_line
from battle_assistant.storage.campaigns import campaign_listings
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal

_KINDS = (
    Option(
        "season",
        Phrase("With a season of realms"),
        Phrase("The app keeps territories and resources. Battles follow from the orders."),
        icon="campaign",
    ),
    Option(
        "pairings",
        Phrase("Pairings by hand"),
        Phrase("You keep the map elsewhere, and say who fights whom."),
        icon="battle",
    ),
)


class NewCampaign(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._name, self._system, self._kind = "", SEASON_SYSTEM, "season"

    def page(self) -> Page:
        create = Button("next", _("Create the campaign"), self._create, key="n", kind="main")
        return Page(
            _("New campaign"),
            subtitle=_("For the GM"),
            tools=[self.back()],
            body=list(self._body()),
            bar=[create],
        )

    def _body(self) -> Iterator[Part]:
        label = _("The campaign's name")
        yield TextField("name", self._name, self._named, label=label, longest=80, first=True)
        systems = [Option(key, name) for key, name in system_names().items()]
        yield Text("system-label", _("Rule system"), "label")
        yield option_tiles("system", systems, self._choose_system, [self._system], in_a_form=True)
        if self._system == SEASON_SYSTEM:
            yield Text("kind-label", _("How do battles come about?"), "label")
            yield option_tiles("kind", _KINDS, self._choose_kind, [self._kind])

    def _named(self, name: str) -> None:
        self._name = name

    def _choose_system(self, system: str) -> None:
        self._system = system

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind

    def _create(self) -> None:
        if not (name := read_line(self._name)):
            raise Refusal(Phrase("Please give the campaign a name."))
        # Received results are filed under the campaign's name.
        cards = (one.card for one in campaign_listings(self.app.home))
        if any(card and is_same_name(card.name, name) for card in cards):
            raise Refusal(Phrase("You already have a campaign with this name."))
        chronicle = Chronicle(name=name, system=self._system)
        if self._system != SEASON_SYSTEM or self._kind != "season":
            chronicle = with_next_round(chronicle)
        campaign = OpenCampaign.create(self.app.home, with_own_tables(chronicle))
        self.close()
        open_campaign(self.app, campaign)
