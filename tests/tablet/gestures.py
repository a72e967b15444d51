"""The device's share sheet, clipboard, picker and printer, as strict as Safari's."""

from pathlib import Path

# `window.refusal` names the error that the next calls end with.
_MOCKS = """
window.calls = [];
let isInTap = false;
const listen = window.addEventListener;
// A promise's callback is too late already, so `window.event` would not do.
window.addEventListener = (type, listener, ...rest) =>
    listen(type, type !== "click" ? listener : (event) => {
        isInTap = event.isTrusted;
        try { listener(event); } finally { isInTap = false; }
    }, ...rest);

const mock = (way, then) => async (given) => {
    const call = { way, isInTap };
    calls.push(call);
    if (window.refusal) throw new DOMException("", window.refusal);
    return (window.lastAnswer = then(call, given));
};
navigator.canShare = () => true;
navigator.share = mock("share", async (call, { files: [file] }) => {
    // As Chrome on Android
    if (!/\\.(txt|html|csv|png)$/.test(file.name) && !/Apple/.test(navigator.vendor))
        throw new DOMException("", "NotAllowedError");
    Object.assign(call, { name: file.name, type: file.type, text: await file.text() });
});
if (navigator.clipboard) {
    navigator.clipboard.writeText = mock("copy", (call, text) => void (call.text = text));
    navigator.clipboard.readText = mock("paste", () => window.pasted);
}
window.print = mock("print", () => {});
HTMLInputElement.prototype.click = function () {
    calls.push({ way: "pick", isInTap });
    HTMLElement.prototype.click.call(this);
};
"""
APPLE = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"


def mock_the_device(context):
    context.add_init_script(_MOCKS)


def only_call(tablet, way):
    """Since this was last asked. It must have been made within a tap."""
    # A shared file is read after the call.
    (call,) = tablet.page.evaluate(
        "Promise.allSettled([window.lastAnswer]).then(() => calls.splice(0))"
    )
    assert (call["way"], call["isInTap"]) == (way, True)
    return call


def hand_on(tablet, button, way, refusal=None):
    tablet.page.evaluate("(name) => void (window.refusal = name)", refusal)
    tablet.wait_for_parcel(button).tap(button)
    return only_call(tablet, way)


def paste(tablet, button, text, refusal=None):
    tablet.page.evaluate(
        "(given) => void ([window.pasted, window.refusal] = given)", [text, refusal]
    )
    only_call(tablet.tap(button), "paste")


def saved(call, folder):
    """A shared file, as the GM gets it."""
    folder.mkdir(exist_ok=True)
    (file := Path(folder, call["name"])).write_text(call["text"], encoding="utf-8")
    return file
