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
