"""The site where a club may put it: on a host that knows few file types, or on a disk."""

import shutil

from battle_assistant.tablet.serving import SiteHandler


def test_a_host_need_not_know_the_types_of_webassembly_and_modules(
    context, host, new_tab, monkeypatch
):
    for ending in (".wasm", ".mjs", ".webmanifest"):
        monkeypatch.setitem(SiteHandler.extensions_map, ending, "application/octet-stream")
    tablet = new_tab(context).open(host.address).settle_in()
    assert not tablet.page.locator("#opened-as-file").is_visible()
    tablet.tap("Campaign on a map").see("Mistmark (example)")


def test_the_page_as_a_file_says_what_to_do_also_without_its_other_files(context, site, tmp_path):
    shutil.copy(site / "index.html", tmp_path)
    for folder in (site, tmp_path):
        page = context.new_page()
        page.goto((folder / "index.html").as_uri())
        shown = page.locator("body").inner_text()
        assert "cannot start from a file" in shown
        assert "startet nicht aus einer Datei" in shown
        assert "internet" not in shown
