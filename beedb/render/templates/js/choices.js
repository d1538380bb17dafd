// What the page remembers beside the record: light or dark, the order of the words, and news already told.

/** @typedef {"scheme" | "order" | `changed/${string}`} Choice */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, string>} For as long as the page is open, where storage is blocked or full. */
const unstoredChoices = new Map();

/** @param {Choice} name */
function choice(name) {
  try {
    return unstoredChoices.get(name) ?? localStorage.getItem(keyPrefix() + name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Choice} name
 * @param {string} value empty for the usual one
 */
function choose(name, value) {
  try {
    localStorage.setItem(keyPrefix() + name, value);
    unstoredChoices.delete(name);
  } catch {
    unstoredChoices.set(name, value);
  }
}

function isDark() {
  return choice("scheme") ? choice("scheme") === "dark" : prefersDark.matches;
}

function drawScheme() {
  const root = document.documentElement;
  root.dataset.scheme = root.style.colorScheme = isDark() ? "dark" : "light";
  having(byId("scheme"), { "aria-pressed": String(isDark()) }).hidden = false;
  document.querySelector("[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
}

/** A reader who goes back to what their device has follows the device again. */
function switchScheme() {
  choose("scheme", isDark() !== prefersDark.matches ? "" : isDark() ? "light" : "dark");
  drawScheme();
}
