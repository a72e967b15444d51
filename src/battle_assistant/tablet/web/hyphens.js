// Gives a hyphen to a word that is wider than its place. Not every browser has a German dictionary.
const SOFT_HYPHEN = "\u00ad";
const WORD = /\p{L}{5,}/gu;
const VOWEL = "[aeiouyäöü]";
const ONSET = "sch[lmnrw]?|ch|ck|ph|th|qu|[bfgkp][lr]|[dt]r|[^aeiouyäöü]";
const SYLLABLE = `(?:${VOWEL}.|.+?${VOWEL}).*?(?=(?:${ONSET})${VOWEL}.)|.+`;
// Syllables first. What is still too wide may break anywhere.
const PIECES = [new RegExp(SYLLABLE, "giu"), /./gu];

function isBroken(text, start, length) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, start + length);
  const boxes = range.getClientRects();
  // With a line for each letter, it is a text that only a screen reader gets.
  const isInSight = boxes.length <= length / 2;
  return boxes.length > 1 && isInSight && boxes[0].top !== boxes[boxes.length - 1].top;
}

function mend(text, pieces, room) {
  // After a soft hyphen, the first letter's box also holds the hyphen on the line above.
  const mended = text.data.replace(WORD, (word, at) => {
    const skipped = Number(text.data[at - 1] === SOFT_HYPHEN);
    const breaks = word.length > room && isBroken(text, at + skipped, word.length - skipped);
    return breaks ? word.match(pieces).join(SOFT_HYPHEN) : word;
  });
  if (mended !== text.data) text.data = mended;
}

function outsideDrawings(node) {
  if (node instanceof Text) return NodeFilter.FILTER_ACCEPT;
  return node instanceof SVGElement ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
}

function* texts() {
  for (const layer of document.querySelectorAll("#page, #over")) {
    const walker = document.createTreeWalker(layer, NodeFilter.SHOW_ALL, outsideDrawings);
    while (walker.nextNode()) yield walker.currentNode;
  }
}

// The letters that surely fit into a line, as none is wider than its type is high.
function roomOf(text) {
  let box = text.parentElement;
  const height = parseFloat(getComputedStyle(box).fontSize);
  while (!box.clientWidth && box.parentElement) box = box.parentElement;
  return box.clientWidth / height;
}

// Asking where a word lies is slow, so only those are asked about that may not fit.
export function hyphenate() {
  for (const text of texts()) {
    const words = text.data.match(WORD);
    if (!words || text.parentElement.closest("details:not([open]) > :not(summary)")) continue;
    const room = roomOf(text);
    if (words.some((word) => word.length > room))
      for (const pieces of PIECES) mend(text, pieces, room);
  }
}

// With another width or typeface, a word may fit whole again.
function hyphenateAnew() {
  for (const text of texts())
    if (text.data.includes(SOFT_HYPHEN)) text.data = text.data.replaceAll(SOFT_HYPHEN, "");
  hyphenate();
}

addEventListener("resize", hyphenateAnew);
addEventListener("toggle", hyphenate, { capture: true });
document.fonts.addEventListener("loadingdone", hyphenateAnew);
