"""The campaign file that this device keeps from one evening to the next."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from battle_assistant.campaign.campaign_files import read_campaign
from battle_assistant.campaign.roster import CARRIED, Campaign, Player
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.folders import shipped
from battle_assistant.files.plain_text import read_text
from battle_assistant.files.writing import write_file
from battle_assistant.session.drafts import Players, flattened
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Refusal

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant

_KEPT = "campaign.yaml"
# The home screen reads this preference, by language, as it must load no rules.
_TITLE = "campaign.title"
_BUILT_IN = "campaign.built-in"


def built_in_file() -> Path | None:
    paths = (shipped("data") / name for name in ("campaign.yaml", "campaign.json"))
    return next((path for path in paths if path.is_file()), None)


def kept_campaign(app: "BattleAssistant") -> Campaign | None:
    """The latest to arrive: the file last opened, or one that came with a new build."""
    if path := built_in_file():
        text = read_text(path)
        digest = hashlib.sha256(text.encode()).hexdigest()
        if digest != app.preferences.get(_BUILT_IN, ""):
            # A disk that refuses must not keep the built-in campaign from being played.
            with suppress(FileFault):
                keep_campaign(app, text, path.name)
                app.preferences.set(_BUILT_IN, digest)
            return read_campaign(parse_document(text, path.name))
    return _stored(app)


def _stored(app: "BattleAssistant") -> Campaign | None:
    path = app.home / _KEPT
    return read_campaign(parse_document(read_text(path), str(path))) if path.is_file() else None


def keep_campaign(app: "BattleAssistant", text: str, name: str) -> Campaign:
    """A file that is refused changes nothing. Saved battles carry their own set-up and rules."""
    campaign, earlier = read_campaign(parse_document(text, name)), None
    with suppress(Refusal):
        earlier = _stored(app)
    write_file(app.home / _KEPT, text)
    system = campaign.rules.system.id
    forces = {}
    for player in campaign.players.values():
        before = earlier.player(player.name) if earlier else None
        # What the last file said of a player and this one does not, no longer holds.
        forces[player.name] = dict.fromkeys(_force(before) if before else ()) | _force(player)
    Players(app.preferences, system).remember(forces)
    app.preferences.set("system", system)
    # The next new battle belongs to this round, even when it is not among the pairings.
    shared = campaign.setup_for({})
    if earlier:
        _forget_setup(app, earlier)
    app.preferences.set(f"campaign.shared.{system}", shared)
    draft: dict[str, Any] = app.preferences.get(f"draft.{system}", {})
    app.preferences.set(f"draft.{system}", {**draft, "round": None, **flattened(shared)})
    app.preferences.set(_TITLE, {code: say(campaign.title, code) for code in LANGUAGES})
    return campaign


def _force(player: Player) -> dict[str, Any]:
    force = flattened(player.realm)
    if player.artefacts is not None:
        force[CARRIED] = player.artefacts[0] if len(player.artefacts) == 1 else None
    return force


def forget_campaign(app: "BattleAssistant", campaign: Campaign | None) -> None:
    """A built-in campaign comes back."""
    path = app.home / _KEPT
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileFault(path, system_cause(error)) from None
    app.preferences.set(_TITLE, {})
    app.preferences.set(_BUILT_IN, "")
    if campaign:
        _forget_setup(app, campaign)


def _forget_setup(app: "BattleAssistant", campaign: Campaign) -> None:
    system = campaign.rules.system.id
    given = flattened(campaign.setup_for({}))
    draft: dict[str, Any] = app.preferences.get(f"draft.{system}", {})
    app.preferences.set(f"draft.{system}", {k: v for k, v in draft.items() if k not in given})
    app.preferences.set(f"campaign.shared.{system}", {})
