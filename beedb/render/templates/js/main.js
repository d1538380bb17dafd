// The buttons around the board, what the page listens for, and its start.

on("open-ranks", "click", showRanks);
on("open-hints", "click", showHints);
on("open-help", "click", showHelp);
on("open-share", "click", showShare);
on("open-answers", "click", showOwnAnswers);
on("open-give-up", "click", (game) =>
  askFirst(text("give_up"), text("give_up_ask"), () => {
    game.giveUp();
    closePanel();
    if (game !== current) return recordGrew(); // the day was republished meanwhile
    drawProgress(game);
    wordsBox.open = true;
    focusOn(wordsBox.querySelector("summary"));
  }),
);
byId("open-yesterday").addEventListener("click", () => showAnswersOf(dayBefore(pageDay)));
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
  if (!isOurs) return;
  drawScheme();
  updateExport();
  if (!current) return;
  const before = JSON.stringify(current.saved);
  current.reread();
  if (JSON.stringify(current.saved) !== before || key?.endsWith("/order")) drawProgress(current);
});
window.addEventListener("hashchange", () => {
  if (!config.only && location.hash !== shownHash) openDay();
});
window.addEventListener("online", askIfSeen);
document.addEventListener("visibilitychange", () => {
  // A reader may give up on a silent host before the page does.
  if (document.hidden && byId("closed").querySelector(".loading") && isWithoutToday()) noteFailure();
  if (pageDay === today()) askIfSeen();
  else followTheClock();
});
panel.addEventListener("close", followTheClock);
for (const type of ["load", "resize"]) window.addEventListener(type, fitTitle);
for (const id of ["panel-body", "word-list"]) watchForMore(byId(id));
prefersDark.addEventListener("change", drawScheme);
setInterval(followTheClock, 1000);

drawScheme();
fitTitle();
forgetClosedLayers();
openDay().then(askOpenerForRecord);
keepThePage();
