import json

from battle_assistant.storage.backup import restore_backup
from battle_assistant.storage.shelf import Shelf
from tests.storage.folders import VERSION_1
from tests.tablet.device import Host, Tablet
from tests.tablet.siege import beside, button, enter_the_shop, go_on_until, resume

# Keeps a write of its own open on the app's store until `letGo`, as a slow disk would.
HOLD_THE_STORE = """async () => {
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction("files", "readwrite").objectStore("files");
    const wait = () => window.letGo || (store.count("nothing").onsuccess = wait);
    await new Promise((done) => (store.count("nothing").onsuccess = () => done(wait())));
}"""
FILL_THE_STORAGE = """() => {
    self.plainPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
}"""
PUT_INTO_THE_STORE = """async ({ name, version, store, files }) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        const made = opening.result.createObjectStore(store, { keyPath: "path" });
        const bytes = (text) => Uint8Array.from(atob(text), (sign) => sign.charCodeAt());
        for (const file of files) made.put({ ...file, content: bytes(file.content) });
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
}"""


def downloaded(tablet, tap, folder):
    with tablet.page.expect_download() as download:
        tap()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_a_step_is_shown_only_when_it_is_stored_and_survives_closing_at_once(tablet, context, host):
    enter_the_shop(tablet)
    tablet.page.evaluate(HOLD_THE_STORE)
    tablet.page.touchscreen.tap(*tablet.see("Done, hide my list")[0])
    tablet.page.wait_for_timeout(3000)
    assert not tablet.places("I am Jan")

    tablet.page.evaluate("window.letGo = true")
    tablet.see("I am Jan")
    tablet.page.close()

    again = Tablet(context).open(host.address).settle_in()
    resume(again)
    again.see("I am Jan")


def test_a_second_tab_waits_until_the_first_is_closed(tablet, context, host):
    second = Tablet(context)
    second.page.goto(host.address)
    second.page.get_by_text("already open in another tab").wait_for()
    assert not second.has("ready")

    tablet.page.close()
    second.started().see("New battle")


def test_full_storage_is_said_and_the_backup_has_the_unsaved_steps(tablet, tmp_path):
    python = tablet.page.workers[0]
    python.evaluate(FILL_THE_STORAGE)
    tablet.tap(button("Siege"))
    tablet.page.get_by_text("Not saved: the storage is full").wait_for()

    backup = downloaded(tablet, tablet.page.get_by_role("button", name="Back up now").tap, tmp_path)
    assert restore_backup(tmp_path / "laptop", backup.read_bytes(), backup.name).added == 1
    assert Shelf(tmp_path / "laptop").listings()[0].card.territory == "Karak Dron"

    python.evaluate("() => { IDBObjectStore.prototype.put = plainPut; }")
    tablet.page.get_by_text("Everything is saved again.").wait_for()
    tablet.reload().see("Ute against Jan")


def test_refused_lasting_storage_is_said_with_the_offer_of_a_backup(context, host, tmp_path):
    context.add_init_script("navigator.storage.persist = async () => false")
    tablet = Tablet(context).open(host.address)
    tablet.page.get_by_text("Ready for offline use.").wait_for()
    tablet.page.get_by_role("button", name="Got it").tap()
    tablet.page.get_by_text("The browser may delete your saves.").wait_for()

    backup = downloaded(tablet, tablet.page.get_by_role("button", name="Back up now").tap, tmp_path)
    assert backup.suffix == ".zip"


def test_a_backup_brings_the_battles_back_after_the_browser_has_deleted_them(
    tablet, host, tmp_path
):
    enter_the_shop(tablet)
    tablet.tap(beside("Siege tower", "+"))
    go_on_until(tablet, "I am Jan")
    tablet.reload().settle_in().tap("Settings")
    backup = downloaded(tablet, lambda: tablet.tap(button("Back up")), tmp_path)

    tablet.page.goto("about:blank")
    everything = {"origin": host.origin, "storageTypes": "all"}
    tablet.devtools.send("Storage.clearDataForOrigin", everything)
    tablet.open(host.address).settle_in().see("All battles (0)")

    tablet.tap("Settings")
    tablet.pick(button("Restore"), backup)
    tablet.see("Battles restored: 1.")
    tablet.reload().settle_in()
    resume(tablet)
    tablet.see("I am Jan")


def test_a_released_backup_brings_its_campaign_and_language_to_a_site_with_its_own(
    build, context, tmp_path
):
    built_in = tmp_path / "campaign.yaml"
    built_in.write_text("name: Grenzlande\nround: 1\nplayers: [Ute]\n")
    host = Host(build(tmp_path / "site", "--campaign", str(built_in)))
    try:
        tablet = Tablet(context).open(host.address).settle_in()
        tablet.tap("Settings")
        tablet.tap("English")
        tablet.pick(button("Restore"), VERSION_1 / "tablet-backup.zip")
        tablet.see("Die Kampagne ist wieder da")
        tablet.reload().settle_in().see("Kampagnenrunde 3")
        assert tablet.see("Karak Dron") and not tablet.places("Nebelfurt")
        tablet.tap("Alle Schlachten (2)")
        assert tablet.see("Karak Dron")[0][1] < tablet.see("Nebelfurt")[0][1]
        tablet.tap("Zurück")
        tablet.tap("Rundenbericht")
        tablet.see("GTGW-GYWL")
        assert tablet.errors == []
    finally:
        host.stop()


def test_what_the_released_site_stored_in_the_browser_opens(context, host):
    tablet = Tablet(context)
    tablet.page.goto(f"{host.address}licences.txt")
    stored = json.loads((VERSION_1 / "tablet-store.json").read_bytes())
    tablet.page.evaluate(PUT_INTO_THE_STORE, stored)

    tablet.open(host.address).settle_in().see("Alle Schlachten (2)")
    tablet.tap("Rundenbericht")
    tablet.see("GTGW-GYWL")
    tablet.tap("Zurück")
    tablet.tap("Karak Dron")
    tablet.see("Ich bin Jan")
    assert tablet.errors == []
