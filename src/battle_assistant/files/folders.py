"""Where the app's own data lies, and where the user's goes."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_HOME_VARIABLE = "BATTLE_ASSISTANT_HOME"


def shipped(folder: str) -> Path:
    """`data` or `examples`: inside the installed package, or at the top of a checkout."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent.parent / folder


def user_folder() -> Path:
    if home := os.environ.get(_HOME_VARIABLE):
        return Path(home)
    import platformdirs

    return platformdirs.user_data_path("battle-assistant", appauthor=False)


def export_folder() -> Path:
    if home := os.environ.get(_HOME_VARIABLE):
        return Path(home) / "exports"
    import platformdirs

    return platformdirs.user_documents_path() / "Battle Assistant"
