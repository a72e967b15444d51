// Turns taps, typing and keys into messages for the app.
import { clearPaper, ERRANDS, stampOf } from "./errands.js";
import { touchOn } from "./maps.js";
import { over, topLayer } from "./view.js";

// The screen changes faster than a finger bounces, so a double tap would press two buttons.
// A die that finishes a roll is given longer, as nobody throws the next one that fast.
const DOUBLE_TAP = { milliseconds: 250, afterADie: 450, afterRemoving: 900, pixels: 40 };

let lastTap = null;

const viewOf = (control) => control.closest("[data-view]").dataset.view;

// Quick taps all count within one series: the dice of one roll, or the steppers of one view.
const seriesOf = (control) =>
  control?.dataset.repeats ? `${viewOf(control)} ${control.dataset.about ?? ""}` : null;

// On a map, a quick tap on another place is meant, unless the first has led to another view.
const isElsewhere = (place, view) => place && lastTap.place !== place && lastTap.view === view;

function isBounce(event, control, place) {
  // A key or a screen reader clicks with no count.
  if (!event.detail) return false;
  const [series, x, y] = [seriesOf(control), event.clientX, event.clientY];
  const view = control && viewOf(control);
  const isDropped =
    lastTap &&
    event.timeStamp < lastTap.until &&
    Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels &&
    !(series && series === lastTap.series) &&
    !isElsewhere(place, view);
  const usual = control?.dataset.about ? DOUBLE_TAP.afterADie : DOUBLE_TAP.milliseconds;
  const lasts = control?.dataset.removes ? DOUBLE_TAP.afterRemoving : usual;
  if (!isDropped) lastTap = { until: event.timeStamp + lasts, x, y, series, place, view };
  return isDropped;
}

function press(control) {
  control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

function nextControl(field) {
  const controls = [...topLayer().querySelectorAll("input, textarea, button:enabled")];
  return controls[controls.indexOf(field) + 1];
}

export function watchGestures(send) {
  async function tap(control) {
    const { tap: id, sign, row, errand } = control.dataset;
    const message = { kind: "tap", view: viewOf(control), id, sign, row: row && Number(row) };
    clearPaper();
    if (errand) {
      message.stamp = stampOf(id);
      const outcome = await ERRANDS[errand](id);
      if (outcome === null) return;
      message.brought = { [errand]: outcome };
    }
    send(message, control);
  }

  // Selecting a dialog's text may end beside it, which is a click there too.
  let pressed;
  addEventListener("pointerdown", ({ target }) => (pressed = target));

  addEventListener("click", (event) => {
    const { map, place, point } = touchOn(event) ?? {};
    if (map && !isBounce(event, map, place))
      send({ kind: "tap", view: viewOf(map), id: map.dataset.map, place, point });
    const control = event.target.closest("[data-tap]");
    const isBeside = event.target === over && pressed === over;
    const isAction = control || isBeside || event.target.closest("[data-dismisses]");
    if (!isAction || isBounce(event, control)) return;
    if (control) tap(control);
    else send(isBeside ? { kind: "back", view: viewOf(over) } : { kind: "dismiss" });
  });

  addEventListener("input", ({ target }) => {
    const id = target.dataset.field;
    if (id) send({ kind: "type", view: viewOf(target), id, text: target.value });
  });

  // Android's Back button cancels a dialog, and leaves the history alone.
  over.addEventListener("cancel", (event) => {
    event.preventDefault();
    send({ kind: "back" });
  });

  function enter(field) {
    if ("submits" in field.dataset)
      send({ kind: "submit", view: viewOf(field), id: field.dataset.field });
    else nextControl(field)?.focus();
  }

  // Gives whether the key has done something.
  function useKey({ key, target }) {
    if (key === "Enter" && target.matches("input")) return (enter(target), true);
    if (key !== "Escape" && target.matches("input, textarea")) return false;
    const layer = topLayer();
    let control = [...layer.querySelectorAll("[data-key]:enabled")].find(
      (one) => one.dataset.key === key,
    );
    if (key === "Enter" && target.matches("h1")) control = layer.querySelector(".main:enabled");
    if (["Enter", " "].includes(key) && target.matches("g[data-tap], [data-place]")) control = target;
    press(control);
    return Boolean(control);
  }

  addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
    if (isPlain && !event.repeat && useKey(event)) event.preventDefault();
  });
}
