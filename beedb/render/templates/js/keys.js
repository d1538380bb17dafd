// What keys and taps do to the word that is being typed.

const CONTROLS = "button, a, summary, select, textarea";
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "Home"];
const REPEAT_MS = { first: 400, next: 70 };

/** Whether the focus is where a pointer left it. If so, Enter and Space are the game's, and not that control's. */
let isPointing = false;
let repeatTimer = 0;
let hasRepeated = false;

/**
 * Pass the focus on from something that is about to go.
 * @param {HTMLElement} old
 * @param {HTMLElement} heir
 */
function focusInPlaceOf(old, heir) {
  if (document.hasFocus() && old.contains(document.activeElement)) focusOn(isPointing ? entry : heir);
}

/**
 * @template {keyof HTMLElementEventMap} K
 * @param {string} id
 * @param {K} type
 * @param {(game: Game, event: HTMLElementEventMap[K]) => void} act
 */
function on(id, type, act) {
  byId(id).addEventListener(type, (event) => current && act(current, event));
}

/** @param {Game} game */
function submit(game) {
  if (!entry.value.trim()) return;
  const before = game.rank;
  const { key, word, points, isAccepted } = game.guess(entry.value, game.date === pageDay);
  const message = [key && text(key), points > 0 && `+${points}`].filter(Boolean).join(" ");
  const { rank } = game;
  const promotion = rank > before ? `. ${game.puzzle.ranks[rank][0]}` : "";
  offerToSuggest(game, key === "not_in_list" ? word : "");
  entry.value = "";
  lastVerdictAt = Date.now();
  drawProgress(game);
  flash(message, !isAccepted ? "wrong" : key === "pangram" ? "great" : "");
  const offer = byId("suggest").hidden ? "" : `. ${byId("suggest").textContent}`;
  announce(`${game.spelled(word)}: ${message}${promotion}${offer}`);
  if (!isAccepted) animate(byId("typed"), "shake");
  if (key === "pangram") animate(byId("hive"), "cheer");
  if (rank > before && rank >= game.puzzle.ranks.length - 2) celebrate(game);
}

/**
 * @param {Game} game
 * @param {string} value
 */
function setEntry(game, value) {
  entry.value = value.slice(0, entry.maxLength);
  drawEntry(game);
}

/** @param {Game} game */
function deleteLetter(game) {
  setEntry(game, [...entry.value].slice(0, -1).join(""));
}

/** On a small screen, the word list lies over the board. */
function uncoverBoard() {
  if (!isWide.matches) wordsBox.open = false;
}

on("enter", "click", submit);
on("shuffle", "click", shuffleHive);
on("entry", "input", drawEntry);
// The browser's own typing brings the field into view, which would scroll the page around a frame.
on("entry", "beforeinput", (game, event) => {
  const isDeleting = event.inputType === "deleteContentBackward";
  if (!isFramed || event.isComposing || !(isDeleting || event.inputType === "insertText")) return;
  event.preventDefault();
  const kept = entry.value.slice(0, entry.selectionStart ?? undefined);
  if (isDeleting && kept === entry.value) deleteLetter(game);
  else setEntry(game, kept + (event.data ?? ""));
});
on("hive", "click", (game, event) => {
  const cell = /** @type {Element} */ (event.target).closest("button");
  if (!cell) return;
  uncoverBoard();
  setEntry(game, entry.value + cell.value);
});
// A click leaves the focus in the field, so that its caret shows.
on("board", "mousedown", (_, event) => {
  event.preventDefault();
  focusOn(entry);
});

on("delete", "pointerdown", (game, event) => {
  function repeat() {
    hasRepeated = true;
    deleteLetter(game);
    if (entry.value) repeatTimer = setTimeout(repeat, REPEAT_MS.next);
  }
  hasRepeated = false;
  clearTimeout(repeatTimer);
  if (event.button === 0) repeatTimer = setTimeout(repeat, REPEAT_MS.first);
});
for (const type of ["pointerup", "pointerleave", "pointercancel"])
  byId("delete").addEventListener(type, () => clearTimeout(repeatTimer));
on("delete", "contextmenu", (_, event) => event.preventDefault()); // a long press would open it
on("delete", "click", (game, event) => {
  if (!hasRepeated || event.detail === 0) deleteLetter(game);
});

document.addEventListener("pointerdown", () => (isPointing = true), { capture: true });

// Typing goes to the field from anywhere on the page.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Tab") isPointing = false;
  // Safari sends the Enter that ends a composition after it has ended, with the code 229.
  if (!current || event.isComposing || event.keyCode === 229) return;
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return; // both together are AltGr
  const isLetter = /^(\p{L}\p{M}*|\p{M}|Dead)$/u.test(key);
  if (isLetter && panel.classList.contains("yields")) closePanel(); // it does not stop a player in full flow
  const isControls = !isPointing && target instanceof Element && target.matches(CONTROLS);
  if (key === "Enter" && panel.open && panel.classList.contains("yields") && !isControls) {
    event.preventDefault();
    // A key that is still held from the last word must not dismiss the prize for it.
    if (!event.repeat) /** @type {HTMLElement} */ (panel.querySelector(".main")).click();
    return;
  }
  if (panel.open || entry.disabled) return;

  /** @type {Record<string, ((game: Game) => void) | false>} */
  const commands = {
    Enter: !isControls && submit,
    " ": !isControls && shuffleHive,
    Escape: (game) => setEntry(game, ""),
    Delete: deleteLetter,
  };
  const command = commands[key];
  // The caret is drawn at the end, so it stays there.
  if (command || (target === entry && CARET_KEYS.includes(key) && !event.altKey)) event.preventDefault();
  if (!command && !isLetter && key !== "Backspace") return;
  if (key !== "Escape") focusOn(entry);
  uncoverBoard();
  if (command) command(current);
});

// Someone who came by Tab goes back to the control that opened the panel, unless a word is waiting.
panel.addEventListener("close", () => {
  const isAdrift = !document.activeElement?.matches(CONTROLS) || panel.contains(document.activeElement);
  if (!panel.open && mayTakeKeyboard() && (isPointing || isAdrift || entry.value)) focusOn(entry);
});
