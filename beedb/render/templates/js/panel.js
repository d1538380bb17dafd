// The one dialog that everything opens in, and its place in the browser's history.

const panel = /** @type {HTMLDialogElement} */ (byId("panel"));
const DOUBLE_TAP = { ms: 700, px: 48 };

/** The last click outside the panel, which may be the one that opened it. */
let firstTap = { time: -Infinity, x: 0, y: 0 };
let isGoingBack = false;

/**
 * @param {string} title
 * @param {Child[]} content
 */
function openPanel(title, ...content) {
  fill(byId("panel-title"), title);
  fill(byId("panel-body"), ...content);
  panel.className = "";
  if (!panel.open) {
    // Opening would focus the panel, and so scroll the page around a frame. Nothing inert takes the focus.
    panel.inert = true;
    panel.showModal();
    panel.inert = false;
  }
  byId("panel-body").scrollTop = 0;
  if (mayTakeKeyboard()) focusOn(byId("panel-body"));
  matchHistory();
}

function closePanel() {
  if (!panel.open) return;
  panel.close();
  matchHistory();
}

/** A page in a frame must not take the keyboard from the page around it. */
function mayTakeKeyboard() {
  return !isFramed || document.hasFocus();
}

/** An open panel has an entry in the history, so that Back closes it. A frame leaves the history to its host. */
function matchHistory() {
  if (isFramed || isGoingBack || panel.open === Boolean(history.state?.panel)) return;
  if (panel.open) return history.pushState({ panel: true }, "");
  isGoingBack = true;
  history.back();
}

/** After a reload, or Forward, an entry can outlive its panel. */
function forgetClosedPanel() {
  if (history.state?.panel) history.replaceState(null, "");
}

window.addEventListener("popstate", () => {
  if (isGoingBack) {
    isGoingBack = false;
    matchHistory(); // another panel may have opened meanwhile
  } else {
    forgetClosedPanel();
    closePanel();
  }
});

byId("panel-close").addEventListener("click", closePanel);
panel.addEventListener("close", matchHistory);

/** @param {MouseEvent} event */
function isSecondTap(event) {
  const distance = Math.hypot(event.clientX - firstTap.x, event.clientY - firstTap.y);
  return event.detail > 0 && performance.now() - firstTap.time < DOUBLE_TAP.ms && distance < DOUBLE_TAP.px;
}

// The second half of a double tap lands on whatever the first half opened, and must do nothing there.
document.addEventListener(
  "click",
  (event) => {
    if (!panel.open) {
      firstTap = { time: performance.now(), x: event.clientX, y: event.clientY };
    } else if (isSecondTap(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
// A press counts and not a click, which also ends a drag that began inside. A prize waits for its own buttons.
panel.addEventListener("mousedown", (event) => {
  if (isSecondTap(event)) event.preventDefault();
  else if (event.target === panel && !panel.querySelector(".prize")) closePanel();
});

/**
 * @param {string} label
 * @param {string} value read-only, if there is one
 * @param {number} rows
 */
function textBox(label, value, rows) {
  const box = /** @type {HTMLTextAreaElement} */ (make("textarea", value));
  box.readOnly = Boolean(value);
  return having(box, { rows: String(rows), "aria-label": label, spellcheck: "false", autocapitalize: "off" });
}

/** @param {HTMLTextAreaElement} box */
function copyButton(box) {
  async function copy() {
    focusOn(box);
    box.setSelectionRange(0, box.value.length);
    // A frame or a page from disk may be denied the clipboard, but may still copy what is selected.
    const isCopied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(box.value).then(
        () => true,
        () => false,
      ));
    if (isCopied) fill(element, text("copied"));
  }
  const element = button(text("copy"), copy, true);
  return having(element, { "aria-live": "polite" });
}
