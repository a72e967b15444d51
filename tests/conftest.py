import gc
import os

import pytest
from hypothesis import settings

from battle_assistant.battle.play import Play
from battle_assistant.text.language import speaking
from tests.outcome_keys import guarded

pytest.register_assert_rewrite("tests.presenters.evenings")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
Play.outcome, Play.upshot = guarded(Play.outcome), guarded(Play.upshot)
# Or each command that a test starts would compile the whole source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The screens' tests are the long ones. Last in line, they would leave the others idle."""
    items.sort(key=lambda item: ("site" not in item.fixturenames, item.path.parent.name != "tui"))


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the garbage collector need not look at them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's folders or depends on the machine's language."""
    folder = tmp_path / "user-folder"
    monkeypatch.setenv("BATTLE_ASSISTANT_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    with speaking(None):
        yield folder
