import json
import re

from battle_assistant.storage.backup import restore_backup
from battle_assistant.storage.shelf import Shelf
from tests.storage.folders import VERSION_1
from tests.tablet.siege import RESUME, enter_the_shop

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


def test_a_step_is_shown_only_when_it_is_stored_and_by_one_tab_only(tablet, context, host, new_tab):
    enter_the_shop(tablet)
    second = new_tab(context)
    second.page.goto(host.address)
    second.see("already open in another tab")
    assert not second.has("ready")
    assert not second.offers("I am Ute")

    tablet.page.bring_to_front()
    tablet.page.evaluate(HOLD_THE_STORE)
    tablet.touch(tablet.control("Done, hide my list"))
    tablet.page.wait_for_timeout(3000)
    assert not tablet.offers("I am Jan")

    tablet.page.evaluate("window.letGo = true")
    tablet.control("I am Jan")
    tablet.page.close()
    assert second.started().offers("I am Jan")


def test_a_backup_has_what_full_storage_refused_and_outlasts_the_storage(
    context, host, new_tab, tmp_path
):
    context.add_init_script("if (navigator.storage) navigator.storage.persist = async () => false")
    tablet = new_tab(context).open(host.address).see("Ready for offline use.")
    assert not tablet.shows(re.compile("backup|Back up"))

    python = tablet.python
    python.evaluate(FILL_THE_STORAGE)
    tablet.tap("Siege").see("Not saved: the storage is full")
    backup = tablet.tap("Back up now").download("Download", tmp_path)
    assert restore_backup(tmp_path / "laptop", backup.read_bytes(), backup.name).added == 1
    assert Shelf(tmp_path / "laptop").listings()[0].card.territory == "Karak Dron"

    python.evaluate("() => { IDBObjectStore.prototype.put = plainPut; }")
    tablet.see("Everything is saved again.").reload().tap("3", "Cannon", "Cannon")
    tablet.back().see("The browser may delete your saves.")
    backup = tablet.download("Back up now", tmp_path)

    tablet.page.goto("about:blank")
    everything = {"origin": host.origin, "storageTypes": "all"}
    tablet.devtools.send("Storage.clearDataForOrigin", everything)
    assert tablet.open(host.address).settle_in().offers("All battles (0)")

    tablet.tap("Settings").pick("Restore", backup).see("Battles restored: 1.")
    assert tablet.reload().tap("Back", RESUME).offers("I am Ute")


def test_a_released_backup_brings_its_campaign_and_language_to_a_site_with_its_own(
    site_with_a_campaign, context, host, new_tab
):
    host.site = site_with_a_campaign
    tablet = new_tab(context).open(host.address).settle_in().tap("Settings", "English")
    tablet.pick("Restore", VERSION_1 / "tablet-backup.zip").see("Die Kampagne ist wieder da")
    tablet.reload().tap("Zurück").see("Kampagnenrunde 3")
    assert tablet.shows("Karak Dron") and not tablet.shows("Nebelfurt")
    listed = tablet.tap("Alle Schlachten (2)").text
    assert listed.index("Karak Dron") < listed.index("Nebelfurt")
    tablet.tap("Zurück", "Für die Spielleitung", re.compile("^Rundenbericht")).see("GTGW-GYWL")


def test_what_the_released_site_stored_in_the_browser_opens(context, host, new_tab):
    (blank := context.new_page()).goto(f"{host.address}icons/icon.svg")
    stored = json.loads((VERSION_1 / "tablet-store.json").read_bytes())
    blank.evaluate(PUT_INTO_THE_STORE, stored)

    tablet = new_tab(context).open(host.address).see("Alle Schlachten (2)")
    tablet.tap("Für die Spielleitung", re.compile("^Rundenbericht")).see("GTGW-GYWL")
    assert tablet.tap("Zurück", "Zurück", re.compile("Karak Dron")).offers("Ich bin Jan")
