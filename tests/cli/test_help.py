import pytest

from battle_assistant.cli import commands
from battle_assistant.text.language import speaking
from tests.cli.commands import run
from tools.translations import help_texts

PAGES = [[], *([name] for name in commands.list_commands(None)), ["tablet", "build"]]


def one_line(text):
    return " ".join(text.split())


@pytest.mark.parametrize("page", PAGES, ids=" ".join)
def test_the_help_is_in_the_language_asked_for_wherever_the_flag_stands(page):
    german = one_line(run(*page, "--help", "--lang=de").stdout)
    assert german.startswith("Aufruf:")
    assert [text for text in help_texts(commands) if text in german] == []
    english = one_line(run("--lang", "en", *page, "-h").stdout)
    assert english.startswith("Usage:")
    assert any(text in english for text in help_texts(commands))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plya"], "Fehler:"),
        (["play", "a", "--seed", "x"], "'x' ist keine gültige Zahl"),
        (["play", "a", "--auto=1"], "Die Option '--auto' nimmt keinen Wert an"),
        (["army", "a", "b"], "Ein Argument zu viel (b)"),
        (["army", "a", "b", "c"], "Zu viele Argumente (b c)"),
        (["play"], "Es fehlt das Argument"),
        (["sheet", "a.yaml"], "Es fehlt die Option '--out'"),
        (["report", "a", "--format", "pdf"], "'pdf' geht hier nicht"),
    ],
)
def test_wrong_usage_is_told_in_german_with_status_2(arguments, message):
    done = run(*arguments, "--lang", "de")
    assert (done.exit_code, message in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("system", "flag", "start"),
    [
        ("de_AT", [], "Aufruf:"),
        ("de_AT", ["--lang", "en"], "Usage:"),
        ("C", ["--lang", "de"], "Aufruf:"),
        ("fr:de", [], "Usage:"),
    ],
)
def test_wrong_usage_is_told_in_the_language_of_all_other_messages(
    monkeypatch, system, flag, start
):
    monkeypatch.setenv("LANGUAGE", system)
    with speaking(None):
        assert run("play", *flag).stderr.startswith(start)


@pytest.mark.parametrize("code", ["de", "en"])
@pytest.mark.parametrize("page", [[], ["tablet"]])
def test_no_summary_is_cut_off(page, code):
    summaries = run("--lang", code, *page, "--help").stdout.rpartition(":\n  ")[2]
    assert summaries.rstrip().endswith(".")
    assert "..." not in summaries
