// The page's own words, and the few things that it remembers outside the saves.
import build from "./build.js";

// Several campaigns can share a host, each under its own path.
export const siteName = `battle-assistant:${new URL(".", location.href).pathname}`;

export function recall(key) {
  try {
    return localStorage.getItem(`${siteName}:${key}`);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`${siteName}:${key}`, value);
  } catch {
    // A convenience only.
  }
}

export const browserLanguage = navigator.language.startsWith("de") ? "de" : "en";

export function speak(language) {
  document.documentElement.lang = language in build.texts ? language : browserLanguage;
}

export const say = (key) =>
  (build.texts[document.documentElement.lang] ?? build.texts[browserLanguage])[key];

// The last page, if it is up already, has set its own.
if (!("kept" in document.documentElement.dataset)) speak(recall("language"));
