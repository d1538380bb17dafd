// Keeping things in sight, and whole, on a small screen.

const SMALLEST_TITLE_PX = 9;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * How far to scroll so that a span lies between two limits.
 * @param {[number, number]} span
 * @param {[number, number]} limits
 */
function overhang([start, end], [least, most]) {
  return start < least ? Math.floor(start - least) : Math.ceil(Math.max(0, end - most));
}

/**
 * Scroll an element clear of the edges, and of what sticks to them. `scrollIntoView` would scroll the page
 * around a frame too.
 * @param {Element} element
 */
function bringIntoSight(element) {
  const [scroller, table] = [element.closest(".body, .list"), element.closest(".wide")];
  if (!scroller) return;
  const [box, room] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const ceiling = scroller.querySelector(".sticky")?.getBoundingClientRect().bottom ?? room.top;
  const floor = Math.min(room.bottom, scroller.querySelector(".definition")?.getBoundingClientRect().top ?? Infinity);
  scroller.scrollBy(0, overhang([box.top, box.bottom], [ceiling, floor]));
  if (!table) return;
  const { left, right } = table.getBoundingClientRect();
  table.scrollBy(overhang([box.left, box.right], [left, right]), 0);
}

/**
 * A phone shows no scroll bar, so the style sheet draws an arrow on the foot while there is more below.
 * @param {HTMLElement} scroller
 */
function watchForMore(scroller) {
  function mark() {
    const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
    scroller.classList.toggle("has-more", below > parseFloat(getComputedStyle(scroller).paddingBottom) + 1);
  }
  scroller.nextElementSibling?.addEventListener("click", ({ target, currentTarget }) => {
    if (target === currentTarget) scroller.scrollBy(0, 0.8 * scroller.clientHeight);
  });
  scroller.addEventListener("scroll", mark);
  scroller.addEventListener("toggle", mark, { capture: true });
  new ResizeObserver(mark).observe(scroller);
  new MutationObserver(mark).observe(scroller, { childList: true, subtree: true });
}

/**
 * Tell the style sheet how many ems wide each word is with any tick, so that it can make room for the widest.
 * @param {HTMLElement} list
 */
function measureWords(list) {
  const { fontFamily } = getComputedStyle(document.body);
  const widths = [...list.querySelectorAll("li")].map((item) => {
    ruler.font = `${item.matches(".pangram") ? 700 : 400} 100px ${fontFamily}`;
    const ems = ruler.measureText([...item.children].map((part) => part.textContent).join(" ")).width / 100;
    item.style.setProperty("--ems", String(ems));
    return ems;
  });
  list.style.setProperty("--widest", String(Math.max(0, ...widths)));
}

/** Shrink the title until it fits. How wide it is depends on the reader's fonts. */
function fitTitle() {
  const title = byId("title");
  title.style.fontSize = "";
  let size = parseFloat(getComputedStyle(title).fontSize);
  while (title.scrollWidth > title.clientWidth && --size >= SMALLEST_TITLE_PX) title.style.fontSize = `${size}px`;
}
