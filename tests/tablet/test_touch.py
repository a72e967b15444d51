import pytest

from tests.tablet.device import LANDSCAPE, PHONE, UPRIGHT, Tablet
from tests.tablet.siege import beside, button, enter_the_shop, go_on_until

NAME_FIELD = "Territory's name"


def test_quick_taps_all_count_but_never_press_what_was_not_yet_shown(tablet):
    enter_the_shop(tablet)
    tablet.drum(tablet.see(beside("Shields", "+"))[0], 10)
    tablet.see("1000 spent")

    tablet.tap("Done, hide my list")
    # The next screen has its own main button in the same place.
    tablet.drum(tablet.see("I am Jan")[0], 2)
    tablet.see("2500 left")


def test_a_swipe_scrolls_and_presses_nothing(tablet):
    tablet.turn(PHONE)
    tablet.tap("New battle")
    tablet.turn((PHONE[0], 500))
    assert not tablet.places(NAME_FIELD)

    tablet.swipe(*tablet.see("Forest")[0], 100)
    assert not tablet.places("Plains")
    tablet.scroll_to(NAME_FIELD)
    tablet.scroll_to("✓ Plains")
    assert not tablet.keyboard_is_open


def test_the_keyboard_opens_for_text_fields_alone_and_does_not_hide_them(tablet):
    tablet.tap("New battle")
    tablet.tap("Forest")
    assert not tablet.keyboard_is_open

    tablet.tap(NAME_FIELD)
    assert tablet.keyboard_is_open
    tablet.page.keyboard.type("Zx")
    tablet.page.keyboard.press("Backspace")
    # As Android's keyboards do it: a word is composed, and then replaced by its correction.
    composed = {"text": "wolf", "selectionStart": 4, "selectionEnd": 4}
    tablet.devtools.send("Input.imeSetComposition", composed)
    tablet.see("Zwolf")
    tablet.devtools.send("Input.insertText", {"text": "wölf Türme"})
    tablet.see("Zwölf Türme ")

    above_the_keyboard = 250
    tablet.turn((LANDSCAPE[0], above_the_keyboard))
    tablet.until(lambda: 0 < tablet.see("Zwölf")[0][1] < above_the_keyboard - 20)
    tablet.turn(LANDSCAPE)
    tablet.tap("Hills")
    assert not tablet.keyboard_is_open


def test_a_real_keyboard_presses_the_buttons(tablet):
    tablet.page.keyboard.press("s")
    tablet.see("Text size")
    tablet.page.keyboard.press("Escape")
    tablet.see("New battle")


def test_the_app_fills_each_screen_with_buttons_for_a_finger(switch_on, host):
    with switch_on(size=PHONE, locale="de-AT") as context:
        tablet = Tablet(context).open(host.address).settle_in()
        for size in (PHONE, PHONE[::-1], UPRIGHT, LANDSCAPE):
            tablet.turn(size)
            left, _, width, height = tablet.cell
            assert 3 * height >= 44
            assert 5 * width >= 44
            assert 0 <= left < width
            x, y = tablet.see("Neue Schlacht")[0]
            assert x == pytest.approx(size[0] / 2, abs=2 * width)
            assert size[1] - 3 * height < y < size[1]


def test_a_larger_text_size_is_remembered(tablet):
    usual = len(tablet.lines)
    tablet.tap("Settings")
    tablet.scroll_to("Larger")
    tablet.tap("Larger")
    tablet.until(lambda: len(tablet.lines) < usual)
    tablet.rest()
    larger = len(tablet.lines)

    assert len(tablet.reload().settle_in().lines) == larger


def test_the_screen_stays_awake_during_a_battle_only(tablet):
    tablet.page.evaluate("""() => {
        window.locks = 0;
        navigator.wakeLock.request = async () => {
            locks++;
            return { released: false, async release() { this.released = true; locks--; } };
        };
    }""")
    tablet.tap(button("Siege"))
    go_on_until(tablet, "I am Ute")
    assert tablet.page.evaluate("locks") == 1

    tablet.tap("Menu")
    tablet.tap("Home")
    tablet.until(lambda: tablet.page.evaluate("locks") == 0)
