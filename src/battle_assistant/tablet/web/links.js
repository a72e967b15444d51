// Links from the GM's message. The round's code stands in the fragment, which no server sees.
import { siteName } from "./texts.js";

const tabs = new BroadcastChannel(`${siteName}:links`);
const linked = () => (/^#BR/i.test(location.hash) ? location.hash.slice(1) : "");
const isThisDeviceOnly = /^(localhost|127\.|\[::1\])/.test(location.hostname);

// Where other devices find the app.
export const address = isThisDeviceOnly ? "" : location.origin + location.pathname;

// A link opens a new tab, which must wait while another has the app open. That one gets it.
export function passLinkOn() {
  if (linked()) tabs.postMessage(linked());
}

export function watchLinks(follow) {
  function take() {
    const code = linked();
    if (!code) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    follow(code);
  }
  take();
  addEventListener("hashchange", take);
  tabs.onmessage = ({ data }) => follow(data);
}
