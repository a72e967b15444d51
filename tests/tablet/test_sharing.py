"""The device's own ways, each in one tap, and what is said when they are refused."""

import re

from tests.exchange.table import EXAMPLE
from tests.presenters.test_army import LIST
from tests.tablet.gestures import APPLE, hand_on, mock_the_device, only_call, paste, saved
from tests.tablet.siege import concede, enter_the_shop

SEND, HANDED = "Send to the GM", "Handed to the app that you chose."
# Within one task, so that no answer of the app's can come between them.
CLICK_BOTH = """([first, second]) => { first.click(); second.click(); }"""
CLICK_ON_SIGHT = """(name) => new MutationObserver((_, observer) => {
    const button = [...document.querySelectorAll("button")].find((one) => one.innerText === name);
    if (button) observer.disconnect(), button.click();
}).observe(document.body, { childList: true, subtree: true })"""


def headings_on_paper(tablet):
    pdf = tablet.page.pdf(tagged=True, outline=True)
    return b"\n".join(re.findall(rb"/Title \((.*)\)", pdf)).decode()


def is_still_open(tablet):
    is_open = tablet.tap("Home").shows("not exported yet")
    tablet.tap(re.compile("^All battles"), re.compile("^Ute against Jan"))
    return is_open


def test_a_result_is_printed_copied_and_shared_and_only_then_said_to_be(
    context, host, new_tab, tmp_path
):
    mock_the_device(context)
    context.add_init_script(APPLE)
    tablet = new_tab(context).open(host.address).settle_in()
    enter_the_shop(tablet)
    concede(tablet)

    assert "Hand it on" in headings_on_paper(tablet)
    hand_on(tablet, "Report to print", "print")
    printed = headings_on_paper(tablet)
    assert "Storming the walls" in printed
    assert "Hand it on" not in printed

    hand_on(tablet, SEND, "share", "AbortError")
    tablet.see("Nothing was sent").tap("Cancel")
    assert not tablet.offers("I have sent it")
    assert not tablet.shows(HANDED)
    hand_on(tablet, SEND, "share", "NotAllowedError")
    tablet.download(re.compile("^Download"), tmp_path)
    tablet.see("The browser was asked to save").control("I have sent it")

    hand_on(tablet, "Copy the chat text", "copy", "NotAllowedError")
    assert "Karak Dron" in tablet.top.get_by_role("textbox").input_value()
    hand_on(tablet, "Copy this text", "copy", "NotAllowedError")
    tablet.tap("Cancel").see("The text has not been copied.")
    assert is_still_open(tablet)

    tablet.wait_for_parcel(SEND).page.evaluate("window.refusal = null")
    tablet.page.evaluate(
        CLICK_BOTH, [tablet.control(one).element_handle() for one in ("Undo", SEND)]
    )
    tablet.rest().see("How did the battle end?")
    assert tablet.page.evaluate("calls") == []

    # The moment that the button is there, and so before its parcel.
    tablet.page.evaluate(CLICK_ON_SIGHT, SEND)
    tablet.tap("Jan conceded").control("Share")
    assert tablet.page.evaluate("calls") == []
    assert is_still_open(tablet.tap("Cancel"))

    file = saved(hand_on(tablet, SEND, "share"), tmp_path)
    tablet.see(HANDED)
    assert file.name.endswith(".battle.json")
    chat = hand_on(tablet, "Copy the chat text", "copy")["text"]
    tablet.see("Copied.")
    assert not is_still_open(tablet)

    tablet.tap("Home", "For the GM", re.compile("^Round report")).pick("Add files", file)
    only_call(tablet, "pick")
    tablet.see("Karak Dron")
    paste(tablet, "Paste a chat", chat)
    tablet.tap("Report", "Export")
    assert "Karak Dron" in hand_on(tablet, re.compile("^Spreadsheet"), "share")["text"]


def test_campaigns_and_lists_come_in_as_pasted_text_or_as_files(context, host, new_tab, tmp_path):
    mock_the_device(context)
    tablet = new_tab(context).open(host.address).settle_in().tap("Open the GM's message")
    paste(tablet, "Paste", EXAMPLE.replace("Grenzlande", "Südmark"))
    assert "Südmark" in tablet.title

    paste(tablet, "Paste", "", "NotAllowedError")
    tablet.see("the browser does not allow reading it")
    assert not tablet.keyboard_is_open
    tablet.top.get_by_role("textbox").fill(EXAMPLE.replace("Grenzlande", "Nordmark"))
    assert "Nordmark" in tablet.tap("Use this text").title

    (file := tmp_path / "round 4.yaml").write_text(EXAMPLE, encoding="utf-16")
    only_call(tablet.pick("Open a file", file).see("Grenzlande"), "pick")
    file.write_text("[" * 100_000 + "]" * 100_000)
    only_call(tablet.pick("Open a file", file).see("nested more than 40 levels deep"), "pick")

    # From a dialog, behind which all else is out of reach.
    file.write_text(LIST, encoding="utf-8")
    tablet.tap("Back", "New battle", "Attacker", re.compile("^Army list"))
    only_call(tablet.pick(re.compile("^Open a list's file"), file).see("Marsh [b]Watch"), "pick")

    # Android shares no ZIP file.
    tablet.open(host.address)
    while not tablet.offers("Settings"):
        tablet.back()
    backup = tablet.tap("Settings").download("Back up", tmp_path)
    tablet.see(f"The browser was asked to save {backup.name}.")
