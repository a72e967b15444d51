import pytest

from battle_assistant.text.language import speaking


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty user folder, so that nobody's own house tables get into a test."""
    monkeypatch.setenv("BATTLE_ASSISTANT_HOME", str(tmp_path / "home"))
    with speaking("en"):
        yield tmp_path / "home"
