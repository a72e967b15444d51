"""A new campaign on this device: from its name and rule system, or taken over from a file."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.questions import Option
from battle_assistant.files.plain_text import read_text, text_in
from battle_assistant.presenters.desk.forms import open_campaign
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text, TextField
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import main_button, open_button, paste_button
from battle_assistant.rulebooks import system_names
from battle_assistant.rulebooks.campaigns import seasons_of
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnySeason
from battle_assistant.season.edits import with_next_round
from battle_assistant.session.campaign_sources import chronicle_in, with_own_tables
from battle_assistant.session.kept_campaign import FILE
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.spelling import is_same_name, read_line
from battle_assistant.storage.campaigns import campaign_listings
from battle_assistant.systems import DEFAULT_SYSTEM
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal


def _found(screen: Presenter[None], chronicle: AnyChronicle) -> None:
    campaign = OpenCampaign.create(screen.app.home, chronicle)
    screen.close()
    open_campaign(screen.app, campaign)


class NewCampaign(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._draft = {"name": "", "system": DEFAULT_SYSTEM, "kind": ""}

    def page(self) -> Page:
        create = main_button(_("Create the campaign"), self._create)
        return Page(
            _("New campaign"), subtitle=_("For the GM"), body=list(self._body()), bar=[create]
        )

    def _body(self) -> Iterator[Part]:
        name, system, put = self._draft["name"], self._draft["system"], self._draft.__setitem__
        label = _("The campaign's name")
        yield TextField("name", name, partial(put, "name"), label=label, longest=80, first=True)
        systems = [Option(key, name) for key, name in system_names().items()]
        yield Text("system-label", _("Rule system"), "label")
        yield option_tiles("system", systems, partial(put, "system"), [system], in_a_form=True)
        if len(seasons := seasons_of(system)) > 1:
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
            yield option_tiles("kind", kinds, partial(put, "kind"), [self._season.id])

    @property
    def _season(self) -> AnySeason:
        seasons = seasons_of(self._draft["system"])
        return next((one for one in seasons if one.id == self._draft["kind"]), seasons[0])

    def _create(self) -> None:
        if not (name := read_line(self._draft["name"])):
            raise Refusal(Phrase("Please give the campaign a name."))
        # A result names its campaign by this alone.
        cards = (one.card for one in campaign_listings(self.app.home))
        if any(card and is_same_name(card.name, name) for card in cards):
            raise Refusal(Phrase("You already have a campaign with this name."))
        chronicle = self._season.chronicle_model(name=name, system=self._draft["system"])
        if not self._season.keeps_the_map:
            # There is no opening to prepare.
            chronicle = with_next_round(chronicle)
        _found(self, with_own_tables(chronicle))


class TakeOver(Presenter[None]):
    def page(self) -> Page:
        advice = _(
            "A campaign file, a round's message, a season file or an export becomes a campaign "
            "on this device. The file itself stays as it is."
        )
        ways = [
            open_button(self._open, first=True),
            paste_button(self._paste),
        ]
        if (self.app.home / FILE).is_file():
            label = _("The one that is open here")
            ways.append(Button("kept", label, self._kept, key="k", icon="campaign"))
        body: list[Part] = [
            Text("advice", advice),
            Group("source", [Group("ways", ways, "tiles", 25)], "section"),
        ]
        return Page(_("Take over a campaign"), body=body, floats=True)

    def _take(self, text: str, name: str) -> None:
        _found(self, chronicle_in(text, name))

    async def _open(self) -> None:
        for file in await self.app.host.pick_files(self.app, _("Take over a campaign")):
            self._take(text_in(file.content, file.name), file.name)

    async def _paste(self) -> None:
        take = partial(self._take, name=_("Pasted text"))
        await take_paste(self.app, _("Take over a campaign"), take)

    def _kept(self) -> None:
        self._take(read_text(self.app.home / FILE), FILE)
