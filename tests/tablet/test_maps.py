"""The map on the tablet: by touch, with two fingers, with a keyboard, and on its way out."""

import io
import re

import pytest
from PIL import Image

from tests.presenters.mighty_realms.mapped import (
    PICTURE,
    drawn_picture,
    on_a_new_map,
    on_a_picture,
    two_rounds,
)
from tests.tablet.device import LANDSCAPE, PHONE
from tests.tablet.fingers import MapFinger, play
from tests.tablet.gestures import hand_on, mock_the_device, only_call

_WIDTH = "(window) => window.firstChild.getBoundingClientRect().width"


@pytest.fixture
def finger(switch_on, host, new_tab, tmp_path, request):
    with switch_on(locale="de-DE", size=getattr(request, "param", PHONE)) as context:
        if "sharing" in request.node.name:
            mock_the_device(context)
        yield MapFinger(new_tab(context).open(host.address).settle_in(), tmp_path)


def test_two_rounds_for_six_on_a_new_map(finger):
    play(on_a_new_map(finger.new_campaign()))
    play(two_rounds(finger))
    assert finger.tablet.reload().title == "Runde 3 · Befehle"


@pytest.mark.parametrize("finger", [LANDSCAPE], indirect=True)
def test_two_rounds_for_six_on_a_picture_that_outlasts_a_reload(finger, tmp_path):
    play(on_a_picture(finger.new_campaign()))
    play(two_rounds(finger))
    tablet = finger.tablet.reload()
    tablet.until(lambda: finger.window.locator("image[href]").count(), "the picture")
    assert tablet.title == "Runde 3 · Befehle"
    shared = Image.open(tablet.download("Teilen", tmp_path)).convert("RGB")
    # The picture's own green, as a JPEG keeps it.
    colours = (colour for count, colour in shared.getcolors(1 << 24) if count > 10_000)
    assert any(colour == pytest.approx((0x93, 0xA8, 0x6F), abs=4) for colour in colours)


def test_a_picture_that_is_huge_damaged_or_none_is_refused(finger):
    huge = io.BytesIO()
    Image.new("1", (9000, 9000)).save(huge, "PNG")
    cut_off = drawn_picture(kind="JPEG")[:9000]
    finger.new_campaign()
    for name, content, cause in [
        ("huge.png", huge.getvalue(), "50 Millionen Pixel"),
        ("cut.png", PICTURE[: len(PICTURE) // 2], "beschädigt"),
        ("cut.jpg", cut_off, "beschädigt"),
        ("text.png", b"name: Westmark", "kein Bild"),
    ]:
        finger.offer_picture("#picture", content, name)
        finger.tablet.see(re.compile(f"{name}.*{cause}")).rest()
    assert finger.tablet.shows("Welche Karte?")


def test_sharing_and_printing_happen_within_the_tap(finger):
    tablet = finger.example().tablet
    only_call(tablet, "pick")
    tablet.page.wait_for_timeout(4000)
    call = hand_on(tablet, "Teilen", "share")
    assert (call["name"], call["type"], call["text"][1:4]) == (
        "Nebelmark-Runde-2.png",
        "image/png",
        "PNG",
    )
    hand_on(tablet, "Drucken", "print")
    assert "Verlassene Mine" in tablet.page.locator("#paper svg").first.text_content()


def test_two_fingers_zoom_one_moves_and_the_view_stays_after_a_tap(finger):
    window, tablet = finger.example().window, finger.tablet
    whole, box = window.evaluate(_WIDTH), window.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def gesture(*moments):
        for at, points in enumerate([*moments, []]):
            kind = "touchStart" if not at else "touchMove" if points else "touchEnd"
            touches = [{"x": x + across, "y": y, "id": n} for n, across in enumerate(points)]
            tablet.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            tablet.page.wait_for_timeout(120)

    gesture(*([-apart, apart] for apart in (30, 45, 60)))
    assert window.evaluate(_WIDTH) == pytest.approx(2 * whole, rel=0.05)
    before = window.evaluate("(one) => one.scrollLeft")
    gesture([60], [30], [0], [-1], [-1])
    assert (moved := window.evaluate("(one) => one.scrollLeft")) > before + 30
    assert not tablet.shows("Es bringt nichts ein")
    play(finger.touch("Rehwald"))
    tablet.see("Es bringt nichts ein")
    assert window.evaluate("(one) => one.scrollLeft") == pytest.approx(moved, abs=40)
    tablet.tap("Verkleinern", "Verkleinern")
    assert window.evaluate(_WIDTH) == whole


def test_a_keyboard_and_a_screen_reader_choose_a_territory(finger):
    tablet = finger.example().tablet
    assert tablet.offers("Eichdorf, Dorf, Tom, angegriffen von Jan, Schlacht")
    finger.window.focus()
    tablet.page.keyboard.press("ArrowUp")
    assert tablet.page.evaluate("document.activeElement.dataset.place")
    finger.place("Rehwald").focus()
    for key in ("ArrowUp", "Enter"):
        tablet.page.keyboard.press(key)
    tablet.see("Tom nimmt Eichdorf kampflos ein.")
    # A screen reader clicks the element, and not a spot on the screen.
    finger.place("Kieszeche").dispatch_event("click")
    tablet.see("+100 RP pro Runde")


def test_quick_taps_paint_neighbours_and_a_double_tap_counts_once(finger):
    play(finger.example().tap("#edit-map", "#tool-river"))
    boxes = [finger.place(one).bounding_box() for one in ("Rehwald", "Rehwald", "Kleewald")]
    for box in boxes:
        finger.tablet.page.touchscreen.tap(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        )
    for place in ("Rehwald", "Kleewald"):
        finger.tablet.control(f"{place}, Wald, Neutral, Fluss")
