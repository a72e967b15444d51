"""The worker, Pyodide and the libraries in Chromium, without the page."""

from pathlib import Path

import pytest

from tests.tablet.changed_site import changed_site

ASK_THE_WORKER = """([script, status]) => new Promise((resolve, reject) => {
  const worker = new Worker(script, { type: "module" });
  worker.onerror = reject;
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.kind !== "progress") resolve(message);
  };
  const { port1, port2 } = new MessageChannel();
  (window.unpacker = new Worker("unpacker.js", { type: "module" })).postMessage(null, [port1]);
  worker.postMessage({ siteName: "probe", status }, [port2]);
})"""

# Notes what the small modules export that are really put to use.
SPY = """self.exported = [];
const note = (module) => exported.push(...WebAssembly.Module.exports(module).map((e) => e.name));
const { Instance, instantiate } = WebAssembly;
WebAssembly.Instance = function (module, imports) {
  note(module);
  return new Instance(module, imports);
};
WebAssembly.instantiate = (module, imports) => (note(module), instantiate(module, imports));
"""
WASM_GC_HELPERS = {"trampoline_call", "JsvError_Check"}


@pytest.fixture
def probed(site, tmp_path):
    """A copy of the site that starts probe.py."""
    probe = {"battle_assistant/tablet/start.py": Path(__file__).with_name("probe.py").read_bytes()}
    copy = changed_site(site, tmp_path / "probed", probe)
    (copy / "blank.html").write_text("<!doctype html>")
    (copy / "spy.js").write_text(SPY)
    (copy / "spied.js").write_text('import "./spy.js"; import "./worker.js";')
    return copy


@pytest.fixture
def page(context, host, probed):
    host.site = probed
    page = context.new_page()
    page.goto(f"{host.address}blank.html")
    return page


def ask(page, question, argument=None, script="worker.js"):
    return page.evaluate(ASK_THE_WORKER, [script, {"question": question, "argument": argument}])


def found(page, *question, **options):
    answer = ask(page, *question, **options)
    assert answer["kind"] == "found", answer.get("details")
    return answer["value"]


def test_every_module_finds_what_it_imports(page):
    modules = found(page, "modules")
    assert "battle_assistant.files.mails" in modules["imported"]
    assert modules["missing"] == []


def test_the_encodings_of_files_and_mails_are_there(page):
    files = ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"]
    mails = ["iso-8859-1", "iso-8859-15", "macintosh", "utf-7", "gb18030"]
    assert set(found(page, "encodings", files + mails)) == {"Grünau"}
    assert set(found(page, "decoded", files)) == {"Gebiet;Art\nGrünau;Wald\nHöhle;Berg"}


def test_no_file_is_nested_deep_enough_to_kill_python(page):
    told = found(page, "deep_files", 100_000)
    assert all("more than 40 levels deep" in one for one in told["documents"])
    assert "not a complete backup" in told["backup"]
    assert all("This mail is damaged" in one for one in told["mails"])
    assert (told["language"], told["chat"]) == ("none", True)


def test_pyodide_does_without_the_helpers_that_crash_ios_18(page, probed):
    assert not WASM_GC_HELPERS & {*found(page, "helpers", script="spied.js")}
    # This fails when a new Pyodide calls them something else, and so gets past the guard.
    (probed / "unguarded.js").write_text(
        (probed / "worker.js").read_text().replace('import "./without-wasm-gc.js";', "")
    )
    (probed / "control.js").write_text('import "./spy.js"; import "./unguarded.js";')
    assert {*found(page, "helpers", script="control.js")} >= WASM_GC_HELPERS


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide.asm.js", "python.bundle"])
def test_a_damaged_runtime_is_reported_and_not_waited_for(page, probed, name):
    file = probed / "runtime" / name
    file.write_bytes(file.read_bytes()[:100_000])
    answer = ask(page, "encodings", [])
    assert (answer["kind"], answer["text"]) == ("failed", "notStarted")
