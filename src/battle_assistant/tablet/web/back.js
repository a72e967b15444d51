// The device's Back button. The history holds one entry for each step that Back can take in the app.

let wanted = null;
let isTravelling = false;

const depth = () => history.state?.depth ?? 0;

// Entries are added right after the tap that opened a screen, as browsers skip any others.
export function followDepth(latest = wanted) {
  wanted = latest;
  if (isTravelling || wanted === null) return;
  while (depth() < wanted) history.pushState({ depth: depth() + 1 }, "");
  if (depth() > wanted) {
    isTravelling = true;
    history.go(wanted - depth());
  }
}

export function watchBack(goBack) {
  let before = depth();
  addEventListener("popstate", () => {
    const steps = isTravelling ? 0 : (wanted ?? before) - depth();
    isTravelling = false;
    before = depth();
    if (steps <= 0) return followDepth();
    if (wanted !== null) wanted = depth();
    for (let step = 0; step < steps; step++) goBack();
  });
}
