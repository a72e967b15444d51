"""The campaign file that this device keeps from one evening to the next."""

import hashlib
from contextlib import suppress
from pathlib import Path

from battle_assistant.battle.setup_pages import flattened
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import CARRIED, CampaignFile, Player
from battle_assistant.exchange.messages import campaign_text
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault, accessing
from battle_assistant.files.folders import shipped
from battle_assistant.files.plain_text import read_text
from battle_assistant.files.writing import write_file
from battle_assistant.rulebooks import current_rules
from battle_assistant.rulebooks.house import playable
from battle_assistant.session.players import Players
from battle_assistant.storage.preferences import Preferences
from battle_assistant.systems import DEFAULT_SYSTEM, SYSTEM_IDS
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Refusal

FILE = "campaign.yaml"
# The home screen reads this preference, by language, as it must load no rules.
_TITLE = "campaign.title"
_BUILT_IN = "campaign.built-in"


def built_in_file() -> Path | None:
    paths = (shipped("data") / name for name in ("campaign.yaml", "campaign.json"))
    return next((path for path in paths if path.is_file()), None)


def kept_campaign(preferences: Preferences) -> CampaignFile | None:
    """The latest to arrive: the file last opened, or one that came with a new build."""
    if path := built_in_file():
        text = read_text(path)
        digest = _digest(text.encode())
        if digest != preferences.get(_BUILT_IN, ""):
            # A disk that refuses must not keep the built-in campaign from being played.
            with suppress(FileFault):
                keep_campaign(preferences, text, path.name)
                preferences.set(_BUILT_IN, digest)
            return read_campaign(parse_document(text, path.name))
    return _stored(preferences)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def is_built_in(preferences: Preferences) -> bool:
    """Whether the kept file came with the build, and was opened by nobody."""
    with suppress(OSError):
        return _digest((preferences.home / FILE).read_bytes()) == preferences.get(_BUILT_IN, "")
    return False


def rules_for_new_battle(preferences: Preferences, system_id: str | None = None) -> Rules:
    """With the campaign's house tables or the user's own. By default, the system last chosen."""
    system_id = system_id or preferences.get("system", DEFAULT_SYSTEM)
    campaign = kept_campaign(preferences)
    if campaign and campaign.rules.system.id == system_id:
        return playable(campaign.rules)
    return playable(current_rules(system_id if system_id in SYSTEM_IDS else DEFAULT_SYSTEM))


def _stored(preferences: Preferences) -> CampaignFile | None:
    path = preferences.home / FILE
    return read_campaign(parse_document(read_text(path), str(path))) if path.is_file() else None


def is_kept(preferences: Preferences, text: str) -> bool:
    with suppress(FileFault):
        return read_text(preferences.home / FILE) == text
    return False


def keep_campaign(preferences: Preferences, text: str, name: str) -> CampaignFile:
    """A file that is refused changes nothing. Saved battles carry their own set-up and rules."""
    text = campaign_text(text, name)
    campaign, earlier = read_campaign(parse_document(text, name)), None
    with suppress(Refusal):
        earlier = _stored(preferences)
    write_file(preferences.home / FILE, text)
    system = campaign.rules.system.id
    forces = {}
    for player in campaign.players.values():
        before = earlier.player(player.name) if earlier else None
        # What the last file said of a player and this one does not, no longer holds.
        forces[player.name] = dict.fromkeys(_force(before) if before else ()) | _force(player)
    Players(preferences, system).remember(forces)
    preferences.set("system", system)
    # The next new battle belongs to this round, even when it is not among the pairings.
    shared = campaign.setup_for({})
    if earlier:
        _forget_setup(preferences, earlier)
    preferences.set(f"campaign.shared.{system}", shared)
    draft: dict[str, object] = preferences.get(f"draft.{system}", {})
    preferences.set(f"draft.{system}", {**draft, "round": None, **flattened(shared)})
    preferences.set(_TITLE, {code: say(campaign.title, code) for code in LANGUAGES})
    return campaign


def _force(player: Player) -> dict[str, object]:
    force = flattened(player.realm)
    if player.artefacts is not None:
        force[CARRIED] = player.artefacts[0] if len(player.artefacts) == 1 else None
    return force


def forget_campaign(preferences: Preferences, campaign: CampaignFile | None) -> None:
    """A built-in campaign comes back."""
    path = preferences.home / FILE
    with accessing(path):
        path.unlink(missing_ok=True)
    preferences.set(_TITLE, {})
    preferences.set(_BUILT_IN, "")
    if campaign:
        _forget_setup(preferences, campaign)


def _forget_setup(preferences: Preferences, campaign: CampaignFile) -> None:
    system = campaign.rules.system.id
    given = flattened(campaign.setup_for({}))
    draft: dict[str, object] = preferences.get(f"draft.{system}", {})
    preferences.set(f"draft.{system}", {k: v for k, v in draft.items() if k not in given})
    preferences.set(f"campaign.shared.{system}", {})
