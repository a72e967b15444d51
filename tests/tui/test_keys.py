"""Every control has a key, and the focus starts where the players do."""

from collections import Counter

import pytest

from battle_assistant.presenters.parts import Group, TextField
from battle_assistant.tui.controls import Tap
from tests.battles import example
from tests.tui.driver import cut_off, painted, playing, stale
from tests.tui.pages import every_page, exhibit
from tests.tui.test_parts import showing

SHOWN_AS = {"escape": "esc", "backspace": "⌫"}


def keys_of(player):
    return {one.cell.part.id: one.key for one in player.app.screen.shown if one.key}


def key_faults(screen):
    taps = [one for one in screen.shown if isinstance(one, Tap)]
    counts = Counter(one.key for one in screen.shown if one.key and one.allow_focus())
    is_a_die_due = any(tap.cell.face for tap in taps)
    for tap in taps:
        rows = "".join(row.plain for row in tap.rows(*tap.size))
        is_pips = tap.cell.face and tap.key == tap.part.label
        if not tap.key or not (is_pips or SHOWN_AS.get(tap.key, tap.key) in rows):
            yield f"{tap.part.id} shows no key"
        # A count of the dice that hit is about the roll too.
        if is_a_die_due and tap.key.isdigit() and not (tap.cell.face or tap.part.about):
            yield f"{tap.part.id} has a digit while a die is due"
    for one in screen.shown:
        if isinstance(one.cell.part, TextField) and not one.key and not screen.page.pasted:
            yield f"{one.cell.part.id} has no key"
    yield from (f"{key} is on {count} controls" for key, count in counts.items() if count > 1)


def screen_faults(player):
    screen = player.app.screen
    yield from (*key_faults(screen), *cut_off(screen), *stale(player.app))
    is_in_header = screen.focused in player.find("#top")[0].shown
    if is_in_header and any(one.allow_focus() for one in player.find("#body")[0].shown):
        yield "the focus starts in the header"


async def test_on_every_kind_of_screen_each_control_shows_its_own_key_and_nothing_is_cut_off(home):
    pages, faults = await every_page("de"), {}
    for size in ((80, 24), (106, 40)):
        async with playing(home, size, "de") as player:
            for name, page in pages.items():
                await exhibit(player, name, page)
                if found := [*screen_faults(player)]:
                    faults[name, size] = found
    assert pages
    assert faults == {}


async def test_a_wagon_is_marked_with_one_key_which_stays_from_turn_to_turn(home):
    async with playing(home, (80, 24)) as player:
        await player.resume(example(home, "field-battle", scenario=[1, 3]))
        key = keys_of(player)["field-wagon.2-option-2"]
        await player.keys("n", "n", key)
        assert player.battle.state.marks["wagon.2"] == "escaped"


async def test_a_steppers_minus_is_the_capital_of_its_plus(home):
    async with playing(home, (80, 24)) as player:
        await player.resume(example(home, "siege"))
        plus = keys_of(player)["field-attacker_in_yard-more"]
        await player.keys(plus, plus, plus, plus.upper())
        assert player.battle.state.marks["attacker_in_yard"] == 2


async def test_keys_stay_while_controls_come_and_go_and_none_passes_to_another(home):
    async with playing(home) as player:
        presenter = await showing(player, lambda on: [on.button(one) for one in on.text or "ab"])
        before = keys_of(player)
        player.app.navigator.carry_out(lambda: presenter.type("zb"))
        await player.settle()
        await player.keys(before["a"], before["b"], keys_of(player)["z"])
        assert presenter.done == ["b", "z"]


async def test_a_page_with_more_controls_than_letters_has_keys_of_two_strokes(home):
    names = [f"button-{at}" for at in range(120)]
    async with playing(home, (80, 24)) as player:
        presenter = await showing(
            player, lambda on: [Group("all", [*map(on.button, names)], "tiles")]
        )
        keys = keys_of(player)
        assert len({keys[name] for name in names}) == len(names)
        await player.keys(*keys["button-119"], *keys["button-0"])
        assert presenter.done == ["button-119", "button-0"]
        assert keys["button-119"] in painted(player.find("#button-119")[0])[0]


async def test_while_typing_a_key_is_a_letter_unless_alt_is_held(home):
    async with playing(home, (80, 24)) as player:
        presenter = await showing(
            player, lambda on: [TextField("name", on.text, on.type), on.button("other")]
        )
        keys = keys_of(player)
        await player.send(keys["other"])
        await player.keys(f"alt+{keys['other']}")
        assert (presenter.text, presenter.done) == (keys["other"], ["other"])
        await player.keys("tab", keys["name"], "x")
        assert presenter.text == keys["other"] + "x"


async def test_a_form_starts_in_its_first_field(home):
    async with playing(home, (80, 24)) as player:
        await player.keys("n")
        assert player.app.focused.part.id.startswith("field-territory.type-option")
        await player.keys("enter", "n", *"Ute")
        assert player.app.navigator.page().part("field-attacker.player-text").value == "Ute"


async def test_after_name_and_faction_a_key_presses_its_button_and_is_no_letter(home):
    async with playing(home, (80, 24)) as player:
        await player.keys("n", "n", *"Ute", "enter")
        await player.keys(player.find("Skaven")[0].key, "n", "tab", "p")
        assert player.app.navigator.page().part("field-attacker.player-text").value == "Ute"
        assert "2/3" in player.text


@pytest.mark.parametrize("until", ["briefing", "attacker_fire", None])
async def test_where_there_is_no_form_enter_takes_the_next_step(home, until):
    async with playing(home, (80, 24)) as player:
        await player.resume(example(home, "siege", until))
        assert player.app.focused.part.kind == "main"
        before = player.battle
        await player.keys("enter")
        assert player.battle is not before


async def test_tab_passes_over_what_is_vacant(home):
    def make(on):
        return [on.button("a"), Group("slot", [on.button("b")], vacant=True), on.button("c")]

    async with playing(home) as player:
        presenter = await showing(player, make)
        await player.keys("tab", "enter")
        assert presenter.done == ["c"]
