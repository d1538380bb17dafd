// A group of buttons as one stop for Tab, with the arrow keys between them.

/**
 * The button in the nearest row above or below, that is most nearly in line with this one.
 * @param {HTMLElement[]} buttons
 * @param {HTMLElement} from
 * @param {1 | -1} way 1 is down
 */
function inNextRow(buttons, from, way) {
  const start = from.getBoundingClientRect();
  const places = buttons.map((button) => {
    const { top, left } = button.getBoundingClientRect();
    return { button, down: Math.round(way * (top - start.top)), across: Math.abs(left - start.left) };
  });
  const beyond = places.filter(({ down }) => down > start.height / 2);
  return beyond.sort((a, b) => a.down - b.down || a.across - b.across)[0]?.button;
}

/**
 * @param {HTMLElement} group
 * @param {Element | null} first the button that Tab comes to, until another has had the focus
 */
function asOneTabStop(group, first) {
  const buttons = /** @type {HTMLElement[]} */ ([...group.querySelectorAll("button")]);
  /** @type {(stop: Element | null) => void} */
  const stopAt = (stop) => buttons.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  stopAt(first);
  buttons.forEach((button, place) => {
    button.addEventListener("focus", () => {
      stopAt(button);
      if (!isPointing) bringIntoSight(button); // moving it from under a pointer would lose the click
    });
    button.addEventListener("keydown", (event) => {
      const right = getComputedStyle(button).direction === "rtl" ? -1 : 1;
      /** @type {Record<string, (() => HTMLElement | undefined) | undefined>} */
      const moves = {
        ArrowLeft: () => buttons[place - right],
        ArrowRight: () => buttons[place + right],
        ArrowUp: () => inNextRow(buttons, button, -1),
        ArrowDown: () => inNextRow(buttons, button, 1),
        Home: () => buttons[0],
        End: () => buttons.at(-1),
      };
      const move = moves[event.key];
      if (!move || event.altKey || event.metaKey) return; // those are Back and Forward
      event.preventDefault();
      isPointing = false;
      focusOn(move() ?? button);
    });
  });
  return having(group, { role: "toolbar" });
}
