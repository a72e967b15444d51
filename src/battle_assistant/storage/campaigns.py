"""The GM's campaigns on this device: one save each, whose steps are changes to one document."""

from contextlib import suppress
from pathlib import Path

from battle_assistant.files.errors import FileFault
from battle_assistant.files.writing import set_date, write_new_file
from battle_assistant.frozen import frozen
from battle_assistant.storage.card import Listed, SavedCard, listed
from battle_assistant.storage.saves import Save
from battle_assistant.wording import Phrase, Wording

FOLDER = "campaigns"
SUFFIX = ".campaign.sqlite"


@frozen
class CampaignCard(SavedCard):
    """Enough for a list, which must load no rules. `round` is the latest."""

    name: str
    system: str
    round: int | None
    deleted: bool


CampaignListing = Listed[CampaignCard]


def campaign_path(home: Path, campaign_id: str) -> Path:
    return home / FOLDER / f"{campaign_id}{SUFFIX}"


def campaign_paths(home: Path) -> list[Path]:
    return sorted((home / FOLDER).glob(f"[!.]*{SUFFIX}"))


def campaign_listings(home: Path, *, deleted: bool = False) -> list[CampaignListing]:
    """The latest first."""
    listings = []
    for path in campaign_paths(home):
        with suppress(OSError):
            listings.append(listed(path, path.stat().st_mtime_ns, CampaignCard))
    wanted = (one for one in listings if bool(one.card and one.card.deleted) == deleted)
    return sorted(wanted, key=lambda one: -one.changed)


def merge(home: Path, arriving: Path, target: Path, changed: int) -> list[Wording]:
    """Takes in a backup's campaign so that neither side loses a step, and says how it went."""
    (meta, steps), card = Save(arriving).read(), CampaignCard.of(arriving)
    versions = {}
    for path in campaign_paths(home):
        with suppress(FileFault):
            if Save(path).value("id") == meta.get("id"):
                versions[path] = Save(path).read()[1]
    for path, here in versions.items():
        if here[: len(steps)] == steps:
            if CampaignCard.of(path).deleted and not card.deleted:
                return [Phrase("The campaign {name} stays among the deleted ones.", name=card.name)]
            return []
    behind = next((path for path, here in versions.items() if steps[: len(here)] == here), None)
    if behind:
        # Through SQLite, so that a window that has it open notices.
        saved = len(versions[behind])
        Save(behind).append(saved, steps[saved:], meta)
    set_date(behind or write_new_file(target, arriving.read_bytes()), changed)
    if versions and not behind:
        parted = Phrase(
            "The campaign {name} went on differently here and in the backup. Both are kept.",
            name=card.name,
        )
        return [parted]
    return [] if card.deleted else [Phrase("The campaign is back: {title}.", title=card.name)]
