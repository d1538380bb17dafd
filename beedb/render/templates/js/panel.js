// The one dialog that everything opens in.

const panel = /** @type {HTMLDialogElement} */ (byId("panel"));

/**
 * @param {string} title
 * @param {Child[]} content
 */
function openPanel(title, ...content) {
  fill(byId("panel-title"), title);
  fill(byId("panel-body"), ...content);
  fill(byId("panel-foot"));
  panel.className = "";
  if (!panel.open) {
    // Closing would give the focus back to the field but not the caret, and then keys would type nothing.
    entry.blur();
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

byId("panel-close").addEventListener("click", closePanel);
// A press counts and not a click, which also ends a drag that began inside. A prize waits for its own buttons.
panel.addEventListener("mousedown", (event) => {
  if (event.target !== panel || panel.querySelector(".prize")) return;
  event.preventDefault(); // or the same press could go on to select the page's text
  noteTap(event);
  closePanel();
});

/**
 * Ask before a step that cannot be undone.
 * @param {string} step its name
 * @param {string} question
 * @param {() => void} take
 */
function askFirst(step, question, take) {
  const choices = [button(text("cancel"), closePanel, true), button(step, take)];
  openPanel(step, make("p", question), make("div.actions", ...choices));
  focusOn(choices[0]);
}

/**
 * @param {string} label
 * @param {number} rows
 * @param {boolean} isReadOnly
 */
function textBox(label, rows, isReadOnly) {
  const box = /** @type {HTMLTextAreaElement} */ (make("textarea"));
  box.readOnly = isReadOnly;
  return having(box, { rows: String(rows), "aria-label": label, spellcheck: "false", autocapitalize: "off" });
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {() => Promise<void>} [update] brings its text up to date
 */
function copyButton(box, update) {
  async function copy() {
    await update?.();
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
