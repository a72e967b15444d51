"""The screens that a kind of campaign has of its own. The desk knows them only through this."""

from collections.abc import Awaitable, Callable, Iterable
from importlib import import_module
from typing import Any

from battle_assistant.frozen import frozen
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button
from battle_assistant.rulebooks.campaigns import season_of
from battle_assistant.season.battles import BattleId
from battle_assistant.season.course import AnySeason
from battle_assistant.season.findings import Finding
from battle_assistant.session.open_campaign import OpenCampaign


@frozen(kw_only=True)
class Forms:
    # The campaign's first screen, a `Hub`.
    hub: Callable[[Editing], DeskScreen]
    # One round with all its entries, by its number.
    whole_round: Callable[[Editing, int], DeskScreen]
    outcome_editor: Callable[[Editing, BattleId], Presenter[Any]]
    # Where the GM mends an entry or answers a question. None if it can only be taken out.
    place_of: Callable[[Editing, Finding], DeskScreen | None]
    # Further options: for this kind of campaign, and for any campaign in its rule system.
    campaign_options: Callable[[DeskScreen], Iterable[Button]] = lambda _: ()
    rule_options: Callable[[DeskScreen], Iterable[Button]] = lambda _: ()
    # Where the players take their own turns: a player's first screen, what else the GM can send
    # them, and what asks for a battle's claim on the map.
    turn_hub: Callable[[Editing], DeskScreen] | None = None
    attachments: Callable[[DeskScreen], Iterable[Button]] = lambda _: ()
    claim: Callable[[Editing, BattleId], Callable[[], Awaitable[str | None]] | None] = lambda *_: (
        None
    )


def forms_for(season: AnySeason) -> Forms:
    package = season.id.replace("-", "_")
    forms: Forms = import_module(f"battle_assistant.presenters.{package}.forms").FORMS
    return forms


def forms_of(editing: Editing) -> Forms:
    return forms_for(season_of(editing.chronicle))


def open_campaign(app: Navigator, campaign: OpenCampaign) -> None:
    editing = Editing(app, campaign)
    app.open(forms_of(editing).hub(editing))
