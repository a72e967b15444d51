"""A new campaign: its name, its rule system, and how its battles come about."""

from collections.abc import Iterator

from battle_assistant.battle.questions import Option
from battle_assistant.presenters.desk.forms import open_campaign
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Page, Part, Text, TextField
from battle_assistant.presenters.patterns import main_button
from battle_assistant.rulebooks import system_names
from battle_assistant.rulebooks.campaigns import seasons_of
from battle_assistant.season.course import AnySeason
from battle_assistant.season.edits import with_next_round
from battle_assistant.session.campaign_sources import with_own_tables
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.spelling import is_same_name, read_line
from battle_assistant.storage.campaigns import campaign_listings
from battle_assistant.systems import DEFAULT_SYSTEM
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal


class NewCampaign(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._name, self._system, self._kind = "", DEFAULT_SYSTEM, ""

    def page(self) -> Page:
        create = main_button(_("Create the campaign"), self._create)
        return Page(
            _("New campaign"), subtitle=_("For the GM"), body=list(self._body()), bar=[create]
        )

    def _body(self) -> Iterator[Part]:
        label = _("The campaign's name")
        yield TextField("name", self._name, self._named, label=label, longest=80, first=True)
        systems = [Option(key, name) for key, name in system_names().items()]
        yield Text("system-label", _("Rule system"), "label")
        yield option_tiles("system", systems, self._choose_system, [self._system], in_a_form=True)
        if len(seasons := seasons_of(self._system)) > 1:
            kinds = [
                Option(
                    one.id,
                    one.name,
                    one.purpose,
                    icon="campaign" if one.keeps_the_map else "battle",
                )
                for one in seasons
            ]
            yield Text("kind-label", _("How do battles come about?"), "label")
            yield option_tiles("kind", kinds, self._choose_kind, [self._season.id])

    @property
    def _season(self) -> AnySeason:
        seasons = seasons_of(self._system)
        return next((one for one in seasons if one.id == self._kind), seasons[0])

    def _named(self, name: str) -> None:
        self._name = name

    def _choose_system(self, system: str) -> None:
        self._system = system

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind

    def _create(self) -> None:
        if not (name := read_line(self._name)):
            raise Refusal(Phrase("Please give the campaign a name."))
        # A result names its campaign by this alone.
        cards = (one.card for one in campaign_listings(self.app.home))
        if any(card and is_same_name(card.name, name) for card in cards):
            raise Refusal(Phrase("You already have a campaign with this name."))
        chronicle = self._season.chronicle_model(name=name, system=self._system)
        if not self._season.keeps_the_map:
            # There is no opening to prepare.
            chronicle = with_next_round(chronicle)
        campaign = OpenCampaign.create(self.app.home, with_own_tables(chronicle))
        self.close()
        open_campaign(self.app, campaign)
