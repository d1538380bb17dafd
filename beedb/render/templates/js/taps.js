// Taps that a browser gets wrong: the second of a double tap, and two that overlap.

// How soon and how near a second tap is. After a panel has closed, a reader goes straight on to the board.
const AFTER_OPENING = { ms: 700, px: 48 };
const AFTER_CLOSING = { ms: 500, px: 24 };
const MOUSE_PX = 6; // it wanders less than a finger

let lastTap = { time: -Infinity, x: 0, y: 0, isTouch: false, hadPanel: false, closesHints: false };
/** @type {PointerEvent[]} The fingers that are down and have not been acted on, in the order that they landed. */
let fingers = [];
let isTouch = false;
let isOverlapping = false;

/** @param {MouseEvent} event */
function noteTap({ clientX: x, clientY: y, target }) {
  const closesHints = target instanceof Node && byId("hints-close").contains(target);
  lastTap = { time: performance.now(), x, y, isTouch, hadPanel: panel.open, closesHints };
}

/**
 * Whether it lands on something that the tap before it has just covered or uncovered.
 * @param {MouseEvent} event
 */
function isSecondTap(event) {
  const hasChanged = lastTap.hadPanel !== panel.open || lastTap.closesHints;
  if (!hasChanged || !event.detail || lastTap.isTouch !== isTouch) return false;
  const { ms, px } = panel.open ? AFTER_OPENING : AFTER_CLOSING;
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  return performance.now() - lastTap.time < ms && distance < (isTouch ? px : MOUSE_PX);
}

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    noteTap(event);
  }
}

document.addEventListener("mousedown", dropSecondTap, { capture: true });
document.addEventListener("click", dropSecondTap, { capture: true });

// While two fingers are down, a browser clicks for neither. So the board's buttons are clicked from here.
// That waits for a finger to lift, because a scroll or a pinch starts in the same way, and is then cancelled.
document.addEventListener("pointerdown", (event) => {
  isTouch = event.pointerType !== "mouse";
  isOverlapping = event.pointerType === "touch" && !event.isPrimary;
  fingers = isOverlapping ? [...fingers, event] : [event];
});
document.addEventListener("pointercancel", ({ pointerId }) => {
  fingers = fingers.filter((finger) => finger.pointerId !== pointerId);
});
document.addEventListener("pointerup", ({ pointerId }) => {
  if (!isOverlapping) return;
  // Any that landed before this one go first, so that the letters keep their order.
  const due = fingers.splice(0, fingers.findIndex((finger) => finger.pointerId === pointerId) + 1);
  for (const { target, clientX, clientY } of due) {
    const pressed = /** @type {Element} */ (target).closest("#board button:enabled");
    if (!panel.open) pressed?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  }
});
byId("board").addEventListener("touchend", (event) => {
  if (isOverlapping && event.cancelable) event.preventDefault(); // in case a browser does click for one
});
