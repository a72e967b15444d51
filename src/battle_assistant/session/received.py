"""The results that the GM has received for a round. They come over days, so they are kept."""

from pathlib import Path, PurePath

from battle_assistant.campaign.roster import Campaign
from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.writing import file_stem, write_new_file


class Received:
    def __init__(self, home: Path, campaign: Campaign | None) -> None:
        name = file_stem(campaign.name, f"R{campaign.round or 0}") if campaign else "no-campaign"
        self._folder = home / "received" / name

    def paths(self) -> list[Path]:
        return sorted(path for path in self._folder.glob("[!.]*") if path.is_file())

    def path_for(self, name: str) -> Path:
        """A name of the sender's may be anything."""
        stem, *endings = PurePath(name).name.split(".")
        return self._folder / ".".join(
            [file_stem(stem), *(file_stem(e)[:12] for e in endings[-2:])]
        )

    def keep(self, name: str, content: bytes) -> None:
        write_new_file(self.path_for(name), content)

    def remove(self, paths: list[Path]) -> None:
        for path in paths:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise FileFault(path, system_cause(error)) from None
