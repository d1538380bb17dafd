// Making elements. Text only ever goes in as text.

/** @typedef {Node | string | number | false | undefined} Child */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function fill(parent, ...children) {
  const present = children.filter((child) => child !== false && child !== undefined);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @param {string} tag with any classes after dots
 * @param {Child[]} children
 */
function make(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  fill(element, ...children);
  return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string>} attributes
 */
function having(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => void} act
 * @param {boolean} [isMain]
 */
function button(label, act, isMain = false) {
  const element = /** @type {HTMLButtonElement} */ (make(isMain ? "button.main" : "button", label));
  element.type = "button";
  element.addEventListener("click", act);
  return element;
}

/**
 * A plain `focus` would scroll the page around a frame.
 * @param {HTMLElement | null} element
 */
function focusOn(element) {
  element?.focus({ preventScroll: true });
}

/**
 * Start an animation, even if it has run before.
 * @param {HTMLElement} element
 * @param {string} name
 */
function animate(element, name) {
  element.classList.remove("shake", "shuffled", "cheer");
  element.getBoundingClientRect();
  element.classList.add(name);
}

/**
 * Tell a screen reader. A new node is read out even if its text is the same.
 * @param {string} message
 */
function announce(message) {
  fill(byId("said"), make("span", message));
}
