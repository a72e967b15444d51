"""The hints for a screen with large type, in every rule system."""

import random
import re
from dataclasses import fields, is_dataclass

import pytest

from battle_assistant.battle.board import Clock
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Figure, Fortress, Line, Notes
from battle_assistant.battle.questions import Choice, Form, Option
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.tablet.rendering.icons import game_icons
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Phrase
from tests import battles
from tests.wandering import PLAYERS, any_setup, change_something, earlier_entries, go_on

EXAMPLES = ["field-battle", "siege", "tournament", "hex-campaign", "heider", "army-orders"]
RANDOM_BATTLES = 6
NUMBER = re.compile(r"[+−]?\d+")


def parts_of(shown):
    """The thing itself and all that is inside it."""
    yield shown
    if isinstance(shown, list | tuple):
        for part in shown:
            yield from parts_of(part)
    elif is_dataclass(shown):
        for field in fields(shown):
            yield from parts_of(getattr(shown, field.name))


def on_screen(battle):
    system, play, question = battle.rules.system, battle.preparation, battle.question
    shown = [system.briefing(play), battle.board, question]
    if question and question.context:
        shown.append(question.context())
    if preview := getattr(question, "preview", None):
        shown.append(preview(question.fallback()))
    if battle.summary is not None:
        shown.append(system.result(play).with_verdict())
        shown += [entry.question for entry in earlier_entries(battle)]
    return shown


def played_on(session, chance):
    while session.battle.summary is None:
        yield on_screen(session.battle)
        go_on(session, chance)
        if chance.random() < 0.03:
            change_something(session, chance)
    yield on_screen(session.battle)


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """Every part of the set-up pages, the examples and some random battles."""
    home, chance, shown = tmp_path_factory.mktemp("home"), random.Random(0), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BATTLE_ASSISTANT_HOME", str(home))
        sessions = [battles.example(home, name) for name in EXAMPLES]
        for rules in map(shipped_rules, SYSTEM_IDS):
            for number in range(RANDOM_BATTLES):
                setup = any_setup(rules, chance)
                sessions.append(OpenBattle.start(Shelf(home), rules, setup, str(number)))
                shown += [[*one.fields, *one.more] for one in SetupDraft(rules, {}, setup).pages]
        shown += [screen for session in sessions for screen in played_on(session, chance)]
    return list(parts_of(shown))


def words(language, *wordings):
    return " ".join(say(one, language) for one in wordings if one is not None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_figures_lose_no_number_name_ruling_or_die_of_their_line(seen, language):
    lines = [one for one in seen if isinstance(one, Line) and one.figures]
    assert lines
    for line in lines:
        text = words(language, line.label, line.text)
        tiles = " ".join(words(language, f.label, f.value, f.remark) for f in line.figures)
        assert set(NUMBER.findall(text)) <= set(NUMBER.findall(tiles)), (text, tiles)
        for name in (*PLAYERS.values(), "Karak Dron", "Grünau", "agreed at the table"):
            is_for_all = name in PLAYERS.values() and say(Phrase("everybody"), language) in tiles
            assert name not in text or name in tiles or is_for_all, (text, tiles)
        assert [die for figure in line.figures for die in figure.dice] == list(line.dice)


def test_every_icon_word_in_use_has_an_icon(seen):
    used = {one.icon for one in seen if isinstance(one, Figure | Notes | Option)}
    assert used - {""} - game_icons().keys() == set()


def test_every_entry_that_chance_may_have_missed_has_an_icon():
    realms = shipped_rules("mighty-realms").pack
    sections = [realms.territories, realms.scenarios, realms.equipment, realms.upgrades]
    sections += [realms.artefacts, *(realms.tables[key].rows for key in ("weather", "winds"))]
    assert {key for section in sections for key in section} - game_icons().keys() == set()


def test_a_choice_among_sections_comes_with_the_fortress(seen):
    def is_among_sections(question):
        return isinstance(question, Choice) and any(
            re.fullmatch(r"(wall|tower)-\d+", option.id) for option in question.options
        )

    forms = [
        one for one in seen if isinstance(one, Form) and any(map(is_among_sections, one.fields))
    ]
    in_forms = {id(field) for form in forms for field in form.fields}
    choices = [one for one in seen if is_among_sections(one) and id(one) not in in_forms]
    assert forms
    assert choices
    drawn = [form.preview(form.fallback()) for form in forms] + [one.context() for one in choices]
    assert all(any(isinstance(panel, Fortress) for panel in panels) for panels in drawn)


def tiles_in(shown):
    figures = (one for one in parts_of(shown) if isinstance(one, Figure))
    return {say(one.label, "en"): (say(one.value, "en"), one.side) for one in figures}


def test_a_tournament_counts_rounds_and_models(tmp_path):
    session = battles.example(tmp_path, "tournament")
    session.mark("turn", 3)
    session.mark("attacker_lost", 20)
    board = session.battle.board
    # Jan moves first, and Ute began with 65 models.
    assert board.clock == Clock(2, 5, "attacker")
    assert tiles_in(board.conditions) == {
        "Models left, Ute": ("45", "attacker"),
        "Models left, Jan": ("60", "defender"),
    }
    assert [board.tracker(f"{side}_lost").side for side in SIDES] == list(SIDES)


def test_the_hex_campaign_has_no_clock_and_shows_the_fielded_points(tmp_path):
    board = battles.example(tmp_path, "hex-campaign").battle.board
    assert board.clock is None
    # An attack on the rear flank leaves the defender 90% of 1400.
    assert tiles_in(board.conditions)["Points that Jan fields"] == ("1260", "defender")
