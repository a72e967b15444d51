from battle_assistant.files.folders import shipped
from tests.tablet.siege import button

# A share sheet that ends as `window.outcome` says.
SHARE_SHEET = """() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
        if (window.outcome) throw new DOMException("", window.outcome);
        shared.push(files[0].name);
    };
}"""
NO_CLIPBOARD = """() => {
    const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
    navigator.clipboard.writeText = navigator.clipboard.readText = refuse;
    document.execCommand = () => false;
}"""
TAPPED_LATELY = """(isActive) => void Object.defineProperty(
    navigator, "userActivation", { value: { isActive }, configurable: true }
)"""


def test_a_file_goes_to_the_share_sheet_or_else_to_the_downloads(tablet):
    page = tablet.page
    page.evaluate(SHARE_SHEET)
    tablet.tap("Settings")

    page.evaluate(TAPPED_LATELY, True)
    tablet.tap(button("Back up"))
    tablet.see("Shared: battle-assistant-")
    assert len(page.evaluate("shared")) == 1

    page.evaluate("window.outcome = 'AbortError'")
    tablet.tap(button("Back up"))
    assert not tablet.places("Shared:")
    assert not tablet.places("In your downloads")

    page.evaluate("window.outcome = 'NotAllowedError'")
    with page.expect_download():
        tablet.tap(button("Back up"))
    tablet.see("In your downloads")

    # When the app was slow, the browser wants another tap.
    page.evaluate("window.outcome = null")
    page.evaluate(TAPPED_LATELY, False)
    tablet.tap(button("Back up"))
    page.get_by_role("button", name="Share").tap()
    tablet.see("Shared:")
    assert len(page.evaluate("shared")) == 2


def test_a_campaign_comes_in_as_pasted_text_or_as_a_file(tablet, tmp_path):
    text = (shipped("examples") / "campaign.yaml").read_text(encoding="utf-8")
    tablet.tap("Campaign file")
    tablet.tap(button("Paste"))
    assert not tablet.keyboard_is_open
    tablet.page.locator("dialog textarea").fill(text.replace("Grenzlande", "Südmark"))
    tablet.page.get_by_role("button", name="Use this text").tap()
    tablet.see("Südmark")

    (file := tmp_path / "round 4.yaml").write_text(text, encoding="utf-16")
    tablet.pick(button("Open a file"), file)
    tablet.see("Grenzlande")


def test_a_browser_that_refuses_the_clipboard_is_not_said_to_have_copied(tablet):
    page = tablet.page
    page.evaluate(NO_CLIPBOARD)
    page.evaluate("""async () => {
        const { copy } = await import(new URL("files.js", location.href));
        window.copying = copy({ text: "Grüße" });
    }""")
    page.get_by_role("button", name="Copy this text").tap()
    page.get_by_text("The browser does not allow copying").wait_for()
    assert page.locator("dialog textarea").input_value() == "Grüße"
    page.get_by_role("button", name="Close").tap()
    assert page.evaluate("copying") is False

    tablet.tap("Campaign file")
    tablet.tap(button("Paste"))
    page.get_by_role("button", name="From the clipboard").tap()
    page.get_by_text("the browser does not allow reading it").wait_for()
