// Taps that a browser gets wrong: the second of a double tap, and two that overlap.

// How soon and how near a second tap is. After a panel has closed, a reader goes straight on to the board.
const AFTER_OPENING = { ms: 700, px: 48 };
const AFTER_CLOSING = { ms: 500, px: 24 };
const MOUSE_PX = 6; // it wanders less than a finger

/** @type {{event: MouseEvent, time: number, isTouch: boolean, hadPanel: boolean} | undefined} */
let lastTap;
/** @type {PointerEvent[]} The fingers that are down and have not been acted on, in the order that they landed. */
let fingers = [];
let isTouch = false;
let isOverlapping = false;

/** @param {MouseEvent} event */
function noteTap(event) {
  lastTap = { event, time: performance.now(), isTouch, hadPanel: panel.open };
}

/**
 * Whether it lands on something that the tap before it has just put in its way.
 * @param {MouseEvent} event
 */
function isSecondTap(event) {
  if (!lastTap || !event.detail || lastTap.isTouch !== isTouch) return false;
  const { target, clientX, clientY } = lastTap.event;
  const hasOpened = panel.open && !lastTap.hadPanel;
  const hasGone = target instanceof Element && target.closest("button, a, dialog")?.getClientRects().length === 0;
  const { ms, px } = hasOpened ? AFTER_OPENING : AFTER_CLOSING;
  const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
  return (hasOpened || hasGone) && performance.now() - lastTap.time < ms && distance < (isTouch ? px : MOUSE_PX);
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
