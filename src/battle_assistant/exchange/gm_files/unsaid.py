"""What a battle needs and its pairing leaves out."""

from collections.abc import Mapping
from typing import Any

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.setup_pages import Draft, Need, SetupPage, as_draft
from battle_assistant.exchange.gm_files.roster import OWNED, CampaignFile
from battle_assistant.wording import Joined, Wording


def with_belongings(campaign: CampaignFile, draft: Draft) -> dict[str, object]:
    """The draft, and the artefacts that each side's realm owns where the GM keeps count."""
    players = {side: campaign.player(str(draft.get(f"{side}.player", ""))) for side in SIDES}
    owned = {f"{side}.{OWNED}": player.artefacts for side, player in players.items() if player}
    return {**draft, **owned}


def is_said(setup: Mapping[str, object], path: str) -> bool:
    """Whether a set-up has a dotted path. A zero or anything empty says something too."""
    part: Any = setup
    for key in path.split("."):
        if not isinstance(part, Mapping) or key not in part:
            return False
        part = part[key]
    return True


def unsaid(page: SetupPage, setup: Mapping[str, object]) -> list[Need]:
    return [need for need in page.needs if not any(is_said(setup, path) for path in need.paths)]


def left_out(campaign: CampaignFile, setup: Mapping[str, object]) -> list[Wording]:
    """What the players must say, a page at a time, for a set-up that the campaign has filled in."""
    draft, rules = with_belongings(campaign, as_draft(setup)), campaign.rules
    return [
        Joined([str(draft.get(f"{page.force}.player") or ""), labels], ": ")
        for page in rules.system.setup_pages(rules.pack, draft)
        if (labels := Joined(one.label for one in unsaid(page, setup) if one.asked != "along"))
    ]
