// Fingers, a pen or a mouse on the terminal, as taps and swipes.

// A finger that moves less than this many pixels up or down still taps.
const WOBBLE = 12;
const SIDEWAYS_WOBBLE = 40;
// In pixels a millisecond.
const SLOWEST_GLIDE = 0.25;
const GLIDE_MILLISECONDS = 250;
// A finger that rested this long before it lifted means to stop there.
const REST_MILLISECONDS = 80;

export function watchTouches(screen, { onTap, onSwipe }) {
  const layer = document.getElementById("touch");
  // Each finger on its own: in quick tapping, one lands before the other has lifted.
  const fingers = new Map();
  let gliding = 0;

  function drag(finger, pixels) {
    finger.rest += pixels;
    const rows = Math.trunc(finger.rest / screen.cell.height);
    finger.rest -= rows * screen.cell.height;
    if (rows) onSwipe(finger.cell, rows);
  }

  function glide(finger, before) {
    if (Math.abs(finger.speed) < SLOWEST_GLIDE) return;
    gliding = requestAnimationFrame(() => {
      const now = performance.now();
      const left = finger.speed * Math.exp((before - now) / GLIDE_MILLISECONDS);
      drag(finger, (finger.speed - left) * GLIDE_MILLISECONDS);
      finger.speed = left;
      glide(finger, now);
    });
  }

  layer.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    cancelAnimationFrame(gliding);
    const { clientX: x, clientY: y, timeStamp: time } = event;
    fingers.set(event.pointerId, {
      x,
      y,
      time,
      cell: screen.cellAt(x, y),
      frame: screen.frame,
      rest: 0,
      speed: 0,
    });
    if (event.pointerType === "mouse") layer.setPointerCapture(event.pointerId);
  });

  layer.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const pixels = finger.y - event.clientY;
    finger.swiping ||=
      Math.abs(pixels) > WOBBLE || Math.abs(finger.x - event.clientX) > SIDEWAYS_WOBBLE;
    if (!finger.swiping) return;
    const speed = pixels / Math.max(8, event.timeStamp - finger.time);
    Object.assign(finger, {
      y: event.clientY,
      time: event.timeStamp,
      speed: (finger.speed + speed) / 2,
    });
    drag(finger, pixels);
  });

  layer.addEventListener("pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!fingers.delete(event.pointerId)) return;
    if (!finger.swiping) onTap(finger.cell, finger.frame, event.timeStamp);
    else if (event.timeStamp - finger.time < REST_MILLISECONDS) glide(finger, performance.now());
  });

  layer.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  const wheel = { rest: 0 };
  layer.addEventListener(
    "wheel",
    (event) => {
      wheel.cell = screen.cellAt(event.clientX, event.clientY);
      drag(wheel, event.deltaY * (event.deltaMode ? screen.cell.height : 1));
    },
    { passive: true },
  );

  // The browser's own click would take the focus from the keyboard, or land on a dialog.
  for (const type of ["touchend", "mousedown", "contextmenu"]) {
    layer.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}
