// Puts the app's frames on the screen, and keeps the reader's place in them.
import { Idiomorph } from "./runtime/idiomorph.esm.js";
import { hyphenate } from "./hyphens.js";
import { fitMaps } from "./maps.js";
import { siteName } from "./texts.js";

const root = document.documentElement;
export const page = document.getElementById("page");
export const over = document.getElementById("over");

// A map's layer has hundreds of shapes. Replacing those that differ is quicker than morphing them.
function redraw(layer, fresh) {
  if (layer.dataset.drawn === fresh.dataset.drawn) return false;
  layer.dataset.drawn = fresh.dataset.drawn;
  const [before, after] = [[...layer.children], [...fresh.children]];
  if (before.length !== after.length) layer.replaceChildren(...after);
  else before.forEach((shape, at) => shape.isEqualNode(after[at]) || shape.replaceWith(after[at]));
  return false;
}

// What is being typed is newer than its echo, and what a reader has opened stays open.
const morphing = () => ({
  morphStyle: "innerHTML",
  // For a button with the focus, this would keep its old words.
  ignoreActiveValue: Boolean(document.activeElement?.matches("input, textarea")),
  callbacks: {
    // Only scripts set a style.
    beforeAttributeUpdated: (name) => name !== "open" && name !== "style",
    beforeNodeMorphed: (old, fresh) => !old.dataset?.drawn || redraw(old, fresh),
  },
});
const TUMBLE = [
  { transform: "translateY(-35%) rotate(-200deg) scale(0.5)", opacity: 0 },
  { transform: "rotate(14deg) scale(1.08)", opacity: 1, offset: 0.7 },
  { transform: "none" },
];
const SCROLLED = `${siteName}:scrolled`;

const drawn = new Map();
// For each screen below the present one: its view, how far it was scrolled, and what had the focus.
const places = [];
let depthOfPage = 0;
let touched = null;

// Safari shows a pressed button, and reports a tap beside a dialog, only to a page that listens.
addEventListener("touchstart", () => {}, { passive: true });
over.addEventListener("click", () => {});
page.addEventListener("click", ({ target }) => (touched = target.closest(".body [data-tap]")));

export const topLayer = () => (over.open ? over : page);

// Gives whether the layer has come to show another view.
function draw(layer, { html, view }) {
  const isNew = layer.dataset.view !== view;
  if (isNew) layer.innerHTML = html;
  else if (drawn.get(layer) !== html) Idiomorph.morph(layer, html, morphing());
  drawn.set(layer, html);
  layer.dataset.view = view;
  return isNew;
}

// On a tablet, a field would raise the keyboard over half of the page.
function focusStart(layer) {
  const field = matchMedia("(pointer: fine)").matches && layer.querySelector("[data-first]");
  (field || layer.querySelector("h1")).focus({ preventScroll: true });
}

function drawPage(frame) {
  const left = { view: page.dataset.view, top: scrollY, focus: document.activeElement?.id };
  const touchedAt = touched?.isConnected && touched.getBoundingClientRect().top;
  const isNew = draw(page, frame.page);
  // A text above may have grown or gone, and the next tap is aimed at the same spot.
  if (touchedAt && touched.isConnected)
    scrollBy(0, touched.getBoundingClientRect().top - touchedAt);
  if (frame.over) return;
  if (isNew) {
    if (frame.depth > depthOfPage) places[depthOfPage] = left;
    const place = frame.depth < depthOfPage ? places[frame.depth] : null;
    const isReturn = place?.view === frame.page.view;
    scrollTo(0, isReturn ? place.top : 0);
    const earlier = isReturn && place.focus && document.getElementById(place.focus);
    if (earlier?.matches?.("button")) earlier.focus({ preventScroll: true });
    else focusStart(page);
  }
  depthOfPage = frame.depth;
}

function drawOver(shown) {
  const isNew = draw(over, shown);
  if (!over.open) over.showModal();
  if (isNew) focusStart(over);
}

function closeOver() {
  over.close();
  over.replaceChildren();
  delete over.dataset.view;
}

function tumble(earlier) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const dice = [...topLayer().querySelectorAll(".dice .die")].filter(
    (die) => !die.closest(".due") && (die.closest(".throw") || !earlier.has(die)),
  );
  dice.forEach((die, at) =>
    die.animate(TUMBLE, { duration: 380 + 30 * (at % 6), easing: "ease-out" }),
  );
}

export function show(frame, hasRolled) {
  const dice = new Set(page.querySelectorAll(".die"));
  root.dataset.theme = frame.theme;
  document.title = frame.title;
  if (!frame.over && over.dataset.view) closeOver();
  drawPage(frame);
  if (frame.over) drawOver(frame.over);
  fitMaps();
  hyphenate();
  // The control that was used may have gone with the tap.
  if (document.activeElement === document.body) focusStart(topLayer());
  if (hasRolled) tumble(dice);
}

// The browser's own way would scroll before the page is there, and again at each Back.
export function keepScrollOverReloads() {
  history.scrollRestoration = "manual";
  try {
    const { view, top } = JSON.parse(sessionStorage.getItem(SCROLLED)) ?? {};
    const restore = () => page.dataset.view === view && scrollTo(0, top);
    if (page.firstChild) restore();
    else
      new MutationObserver((_, self) => (self.disconnect(), restore())).observe(page, {
        childList: true,
      });
    addEventListener("pagehide", () =>
      sessionStorage.setItem(SCROLLED, JSON.stringify({ view: page.dataset.view, top: scrollY })),
    );
  } catch {
    // A convenience only.
  }
}
