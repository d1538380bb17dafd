// Back closes a panel, or the word list where it lies over the board. A frame leaves the history to its host.

let isGoingBack = false;

/** Whether each is open, the lower one first. An entry of the history names those that were open in it. */
function layers() {
  return Object.entries({ words: wordsBox.open && !isWide.matches, panel: panel.open });
}

function hasClosedLayer() {
  return layers().some(([name, isOpen]) => history.state?.[name] && !isOpen);
}

/** Give each open layer an entry, and take back that of a closed one. */
function matchHistory() {
  if (isFramed || isGoingBack) return;
  isGoingBack = hasClosedLayer();
  if (isGoingBack) return history.back();
  for (const [name, isOpen] of layers())
    if (isOpen && !history.state?.[name]) history.pushState({ ...history.state, [name]: true }, "");
}

/** After a reload, or Forward, an entry can outlive its layer. */
function forgetClosedLayers() {
  if (hasClosedLayer()) history.replaceState(null, "");
}

window.addEventListener("popstate", () => {
  if (isGoingBack) {
    isGoingBack = false;
    return matchHistory(); // more may have opened or closed meanwhile
  }
  forgetClosedLayers();
  if (!history.state?.words) uncoverBoard();
  if (!history.state?.panel) closePanel();
});
panel.addEventListener("close", matchHistory);
wordsBox.addEventListener("toggle", matchHistory);
isWide.addEventListener("change", () => {
  closeHints();
  matchHistory();
});
