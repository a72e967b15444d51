"""Puts the compiled catalogues into the wheel, which has no `.po` files. Hatchling runs this."""

import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "src")))
        from battle_assistant.text.catalogues import compiled_files

        for place, file in compiled_files().items():
            build_data["force_include"][str(file)] = f"battle_assistant/locale/{place.as_posix()}"
