// Zooms a map, and finds the place that a finger or a key means. The browser itself scrolls it.
import { bytesOf } from "./pictures.js";

// In the drawing's units, and in pixels: a cell's size to choose one with a finger, and at most.
const CELL = { units: 88, toChoose: 58, most: 170 };
const STEP = 1.5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const pictures = new Map();
// The reader's own view stays from screen to screen: how far it is zoomed in, and its middle.
let sight = { shape: "", zoom: 1, middle: [0.5, 0.5] };
// The window that was last fitted, and where the keyboard's focus is on it.
let fitted = null;
let cursor = null;
let hasDragged = false;

const windowNow = () => document.querySelector("#page .map .window");
const placesIn = (frame, which = "[data-place]") => [...frame.querySelectorAll(which)];
const centreOf = (place) => [place.cx.baseVal.value, place.cy.baseVal.value];
const boxOf = (frame) => frame.firstChild.viewBox.baseVal;
const least = (all, cost) => all.reduce((best, one) => (cost(one) < cost(best) ? one : best), all[0]);
const distance = (place, [x, y]) => Math.hypot(centreOf(place)[0] - x, centreOf(place)[1] - y);
const nearest = (places, point) => least(places, (one) => distance(one, point));

// Pixels for each unit when the whole map is in sight.
function wholeScale(frame) {
  const { width, height } = boxOf(frame);
  return Math.min(frame.offsetWidth / width, frame.offsetHeight / height);
}

// Where a point of the screen lies, in shares of the map's width and height.
function shareAt(frame, x, y) {
  const { left, top, width, height } = frame.firstChild.getBoundingClientRect();
  return [(x - left) / width, (y - top) / height];
}

function middleOf(frame) {
  const { left, top } = frame.getBoundingClientRect();
  return [left + frame.clientWidth / 2, top + frame.clientHeight / 2];
}

// Brings that share of the map to that point of the screen.
function zoomTo(frame, zoom, share, [x, y] = middleOf(frame)) {
  const [svg, box, whole] = [frame.firstChild, boxOf(frame), wholeScale(frame)];
  sight.zoom = Math.max(Math.min(zoom, CELL.most / CELL.units / whole), 1);
  svg.style.width = `${Math.floor(box.width * whole * sight.zoom)}px`;
  svg.style.height = `${Math.floor(box.height * whole * sight.zoom)}px`;
  const { left, top, width, height } = svg.getBoundingClientRect();
  frame.scrollBy(left + share[0] * width - x, top + share[1] * height - y);
}

const zoomAround = (frame, factor, point = middleOf(frame)) =>
  zoomTo(frame, sight.zoom * factor, shareAt(frame, ...point), point);

// As near as a finger needs, unless the open places would no longer be in sight together.
function bringIntoReach(frame, open) {
  const box = boxOf(frame);
  const spans = [0, 1].map((axis) => open.map((one) => centreOf(one)[axis]));
  const [[left, right], [top, bottom]] = spans.map((all) => [Math.min(...all), Math.max(...all)]);
  const together = Math.min(
    frame.offsetWidth / (right - left + 1.3 * CELL.units),
    frame.offsetHeight / (bottom - top + 1.3 * CELL.units),
  );
  const middle = [((left + right) / 2 - box.x) / box.width, ((top + bottom) / 2 - box.y) / box.height];
  const zoom = Math.min(CELL.toChoose / CELL.units, together) / wholeScale(frame);
  // A little nearer is not worth losing the map's edges for.
  zoomTo(frame, zoom < 1.2 ? 1 : zoom, middle);
}

function fit(frame) {
  const shape = (boxOf(frame).width / boxOf(frame).height).toFixed(3);
  const open = placesIn(frame, "[data-open]");
  // A view that the app has chosen ends with its screen.
  if (sight.shape !== shape || sight.isLent) sight = { shape, zoom: 1, middle: [0.5, 0.5] };
  sight.isLent = open.length > 0;
  if (sight.isLent) bringIntoReach(frame, open);
  else zoomTo(frame, sight.zoom, sight.middle);
}

// After each frame.
export function fitMaps() {
  const frame = windowNow();
  if (!frame) return;
  const image = frame.querySelector("[data-picture]:not([href])");
  if (pictures.has(image?.dataset.picture)) image.setAttribute("href", pictures.get(image.dataset.picture));
  const viewBox = frame.firstChild.getAttribute("viewBox");
  if (fitted?.frame !== frame) {
    cursor = null;
    listenTo(frame);
    sizes.disconnect();
    sizes.observe(frame);
    fit(frame);
  } else if (fitted.viewBox !== viewBox) zoomTo(frame, sight.zoom, sight.middle);
  fitted = { frame, viewBox };
  // The place with the focus has been drawn anew.
  if (cursor && !cursor.isConnected) nearest(placesIn(frame), centreOf(cursor))?.focus({ preventScroll: true });
}

const sizes = new ResizeObserver(([{ target }]) => {
  if (target.isConnected) zoomTo(target, sight.zoom, shareAt(target, ...middleOf(target)));
});

export function keepPicture({ name, content }) {
  pictures.set(name, URL.createObjectURL(new Blob([bytesOf(content)], { type: "image/jpeg" })));
  fitMaps();
}

// The map that a click is on, with its place or else its point in percent.
export function touchOn({ target, clientX, clientY }) {
  const frame = target.closest(".map .window");
  if (!frame || hasDragged || !target.closest("svg")) return null;
  const [map, box, share] = [frame.parentElement, boxOf(frame), shareAt(frame, clientX, clientY)];
  const point = [box.x + share[0] * box.width, box.y + share[1] * box.height];
  // Round targets leave out a cell's corners.
  const beside = "grid" in map.dataset && nearest(placesIn(frame), point);
  const place = target.closest("[data-place]") ?? (beside && distance(beside, point) < 0.65 * CELL.units ? beside : null);
  return place ? { map, place: place.dataset.place } : { map, point: share.map((one) => 100 * one) };
}

function stepFrom(frame, here, [across, down]) {
  const [x, y] = centreOf(here);
  const ahead = (one) => (centreOf(one)[0] - x) * across + (centreOf(one)[1] - y) * down;
  const candidates = placesIn(frame).filter((one) => ahead(one) > 0.4 * distance(one, [x, y]));
  // Sideways, hexes zigzag: down from one column, and up from the next.
  const drift = (one) => Math.abs(centreOf(one)[1] - (Math.floor(y / CELL.units) + 0.25) * CELL.units);
  return least(candidates, (one) => 3 * distance(one, [x, y]) - 2 * ahead(one) + drift(one) / 100);
}

function useKey(event) {
  const frame = event.target.closest(".map .window");
  if (!frame || event.ctrlKey || event.metaKey || event.altKey) return;
  const { x, y, width, height } = boxOf(frame);
  if (event.key in ARROWS && event.target === frame) {
    const open = placesIn(frame, "[data-open]");
    nearest(open.length ? open : placesIn(frame), [x + width / 2, y + height / 2])?.focus();
  } else if (event.key in ARROWS) stepFrom(frame, event.target, ARROWS[event.key])?.focus();
  else if (["+", "-"].includes(event.key)) zoomAround(frame, event.key === "+" ? STEP : 1 / STEP);
  else return;
  event.preventDefault();
}

let lastPinch = null;

function pinch(event) {
  const [frame, [one, other]] = [event.currentTarget, event.touches];
  const now = other && {
    apart: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    middle: [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2],
  };
  if (now && lastPinch && event.type === "touchmove") {
    const share = shareAt(frame, ...lastPinch.middle);
    zoomTo(frame, (sight.zoom * now.apart) / lastPinch.apart, share, now.middle);
  }
  if (now && event.cancelable) event.preventDefault();
  lastPinch = now;
}

// Only the map listens so closely, as the browser must wait for these before it scrolls.
function listenTo(frame) {
  for (const kind of ["touchstart", "touchmove", "touchend"])
    frame.addEventListener(kind, pinch, { passive: false });
  frame.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomAround(frame, Math.exp(-event.deltaY / 300), [event.clientX, event.clientY]);
  });
  frame.addEventListener("scroll", () => (sight.middle = shareAt(frame, ...middleOf(frame))));
  let start = null;
  frame.addEventListener("pointerdown", (event) => ([start, hasDragged] = [event, false]));
  frame.addEventListener("pointermove", (event) => {
    if (!start || event.pointerType !== "mouse" || event.buttons !== 1) return;
    hasDragged ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 6;
    if (hasDragged) frame.scrollBy(-event.movementX, -event.movementY);
  });
  frame.addEventListener("keydown", (event) => ((hasDragged = false), useKey(event)));
  frame.addEventListener("focusin", ({ target }) => (cursor = target === frame ? null : target));
  frame.parentElement.addEventListener("click", ({ target }) => {
    const way = target.closest("[data-zoom]")?.dataset.zoom;
    if (way) zoomAround(frame, way === "in" ? STEP : 1 / STEP);
  });
}

addEventListener("focusin", ({ target }) => target.closest?.(".map .window") || (cursor = null));
