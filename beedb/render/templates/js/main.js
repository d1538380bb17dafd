// The buttons around the board, what the page listens for, and its start.

on("open-ranks", "click", showRanks);
on("open-hints", "click", showHints);
on("open-help", "click", showHelp);
on("open-share", "click", showShare);
on("open-give-up", "click", (game) =>
  askToGiveUp(() => {
    game.giveUp();
    closePanel();
    if (game !== current) return recordGrew(); // the day was republished meanwhile
    drawProgress(game);
    wordsBox.open = true;
    focusOn(wordsBox.querySelector("summary"));
  }),
);
byId("open-yesterday").addEventListener("click", () => showAnswersOf(after(pageDay, -1)));
byId("open-archive").addEventListener("click", () => showArchive(wantedDate()));
byId("open-statistics").addEventListener("click", showStatistics);
byId("hints-close").addEventListener("click", closeHints);
byId("scheme").addEventListener("click", switchScheme);
on("order", "click", (game, event) => {
  if (event.target instanceof HTMLButtonElement) choose("order", event.target.value);
  drawProgress(game);
});
linkTo("", byId("today"));

// Drawing never writes, or two tabs would wake each other for ever.
window.addEventListener("storage", ({ key }) => {
  const isOurs = key === null || key.startsWith(keyPrefix()) || key.startsWith("beedb:");
  if (isOurs) drawScheme();
  if (!current || !isOurs) return;
  const before = JSON.stringify(current.saved);
  current.reread();
  if (JSON.stringify(current.saved) !== before || key?.endsWith("/order")) drawProgress(current);
});
window.addEventListener("hashchange", () => {
  if (config.only || location.hash === shownHash) return;
  closePanel();
  openDay();
});
window.addEventListener("online", askIfSeen);
document.addEventListener("visibilitychange", () => (pageDay === today() ? askIfSeen() : followTheClock()));
isWide.addEventListener("change", closeHints);
prefersDark.addEventListener("change", drawScheme);
setInterval(followTheClock, 1000);

drawScheme();
forgetClosedPanel();
openDay().then(askOpenerForRecord);
keepThePage();
