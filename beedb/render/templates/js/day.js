// Which day is shown: by the address, the clock and the host.

const LATEST = "latest";
const MINUTE_MS = 60_000;
const FIRST_RETRY_MS = 2000;

/** @type {Game | undefined} */
let current;
/** The page's today. It lags the clock while a word is being finished at midnight. */
let pageDay = today();
/** The date that was on the board, if the next one comes without the reader asking for it. */
let outgoing = "";
let shownHash = "";
let lastVerdictAt = 0;
let asks = 0;
let failures = 0;
let retryTimer = 0;
let isHoldingBack = false;
let hasShownGame = false;

/** The date of a page that does not move on at midnight. */
function pinnedDate() {
  const linked = location.hash.slice(1);
  return config.only?.date ?? (isDate(linked) ? linked : undefined);
}

/** A link to today is a visit to today, so the page moves on at midnight, and after a reload tomorrow. */
function unpinToday() {
  if (!config.only && location.hash === `#${pageDay}`) history.replaceState(history.state, "", withoutHash());
  shownHash = location.hash;
}

function withoutHash() {
  return location.href.split("#")[0];
}

function wantedDate() {
  return pinnedDate() ?? (location.hash === `#${LATEST}` ? daysUpTo(pageDay)[0] : undefined) ?? pageDay;
}

/**
 * A link to today has no date in it, so that it is still right tomorrow.
 * @param {string} date or LATEST
 * @param {HTMLElement} link
 */
function linkTo(date, link) {
  const hash = () => (date && date !== today() ? `#${date}` : "");
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault(); // following it would scroll the page around a frame
    const url = withoutHash() + hash();
    if (isFramed || history.state) history.replaceState(null, "", url);
    else history.pushState(null, "", url);
    openDay();
  });
  return having(link, { href: hash() || "#" });
}

/**
 * Clear the board, and show the day that the address and the clock now ask for.
 * @param {boolean} [isMidnight]
 */
function openDay(isMidnight = false) {
  outgoing = isMidnight ? (current?.date ?? "") : "";
  current = undefined;
  pageDay = today();
  unpinToday();
  uncoverBoard();
  closePanel();
  drawPage(wantedDate(), make("p.loading", text("loading")));
  return askHost(WAIT_WITH_A_COPY_MS);
}

/**
 * Show what the host has now. A game that has not changed is left as it is.
 * @param {number} [patience] how long to wait for a file
 */
async function askHost(patience = failures ? WAIT_AFTER_A_FAILURE_MS : WAIT_MS) {
  const ask = ++asks;
  clearTimeout(retryTimer);
  const hasAnswered = await loadSeries(patience);
  const date = wantedDate();
  const isOut = Boolean(config.only) || daysUpTo(pageDay).includes(date);
  const { puzzle, isFresh } = isOut ? await loadDay(date, hasAnswered ? patience : 0) : { isFresh: true };
  if (ask !== asks) return; // a later ask has taken over
  const isCertain = hasAnswered && isFresh;
  // A late day, like midnight, waits a minute for a word that is half typed.
  isHoldingBack = !isHoldingBack && current !== undefined && current.date < date && Boolean(entry.value);
  if (!puzzle) showClosed(date, isCertain);
  else if (!isHoldingBack) showGame(date, puzzle);

  failures = isCertain ? 0 : failures + 1;
  if (!isCertain && isWithoutToday()) noteFailure();
  const isWaiting = !puzzle || isHoldingBack || (pinnedDate() === undefined && date < pageDay);
  if (!isCertain || isWaiting) {
    const wait = isCertain ? MINUTE_MS : Math.min(MINUTE_MS, FIRST_RETRY_MS * 2 ** (failures - 1));
    retryTimer = setTimeout(askIfSeen, wait);
  }
  if (hasAnswered && !config.only) {
    noteGaps();
    keepDaysAhead(puzzle ? date : "");
  }
}

/** Whether today's puzzle is neither on the board nor, from another day's link, on offer. */
function isWithoutToday() {
  return pinnedDate() === undefined ? current?.date !== today() : !hostedDays().includes(today());
}

function askIfSeen() {
  if (!document.hidden && !config.only) askHost();
}

/**
 * @param {string} date
 * @param {Puzzle} puzzle
 */
function showGame(date, puzzle) {
  const before = current;
  if (before?.date === date && JSON.stringify(before.puzzle) === JSON.stringify(puzzle)) {
    before.reread();
    drawPage(date);
    return drawProgress(before);
  }
  current = new Game(date, puzzle);
  current.record({}); // its answers may have changed since it was last played
  const isNewBoard = before?.date !== date || before.key !== current.key;
  if (isNewBoard) startBoard(current);
  // The panel is about the old puzzle.
  if (before && (isNewBoard || panel.querySelector(".nudges")) && !isCopyingOut()) closePanel();
  const left = before?.date ?? outgoing;
  if (left && left < date) tellOf("new_day");
  else if (isNewBoard && (before?.date === date || isChangeNews(current))) tellOfChange(current);
  else if (isNewBoard && current.hasSeenAnswers && !current.isOver) tellOf("answers_seen");
  drawPage(date);
  drawProgress(current);
  if (!before && mayTakeKeyboard() && !panel.open) focusOn(entry);
  const isFromFrame = Boolean(window.opener) && document.referrer.startsWith(pageAddress());
  if (!hasShownGame && isFirstVisit() && !isFromFrame && !panel.open) showHelp(current);
  hasShownGame = true;
}

/** @param {Game} game */
function startBoard(game) {
  entry.value = "";
  nudged = { word: "", step: 0 };
  offerToSuggest(game, "");
  fill(byId("verdict"));
  closeHints();
  drawHive(game);
}

/** @param {string} news the key of its text */
function tellOf(news) {
  flash(text(news), "great", 8000);
  announce(text(news));
}

/**
 * Whether the reader played this day with other letters, and has not been told.
 * @param {Game} game
 */
function isChangeNews(game) {
  return game.earlier.length > 0 && choice(`changed/${game.date}`) !== game.key;
}

/** @param {Game} game */
function tellOfChange(game) {
  choose(`changed/${game.date}`, game.key);
  tellOf("changed");
}

/**
 * Say why there is no game, and offer what there is.
 * @param {string} date
 * @param {boolean} isCertain whether the host has said that there is none
 */
function showClosed(date, isCertain) {
  current = undefined;
  const reason = isCertain ? absenceOf(date) : text("load_failed");
  const latest = daysUpTo(pageDay)[0];
  const offersLatest = Boolean(latest) && latest !== date;
  // Drawing the same words again would drop the focus, and have a screen reader repeat them.
  const said = [reason, latest].join();
  if (byId("closed").dataset.said === said) return drawPage(date);
  const offers = [
    !isCertain && button(text("retry"), () => openDay(), true),
    offersLatest && linkTo(latest === pageDay ? "" : LATEST, make(isCertain ? "a.main" : "a", text("latest"))),
    offersLatest && button(text("archive"), () => showArchive(latest)),
  ];
  drawPage(date, make("p", reason), make("div.actions", ...offers));
  byId("closed").dataset.said = said;
}

/**
 * Everything around the board.
 * @param {string} date
 * @param {Child[]} notice what stands in the place of the board, if that has changed
 */
function drawPage(date, ...notice) {
  const days = daysUpTo(pageDay);
  fill(having(byId("date"), date ? { datetime: date } : {}), date && dateText(date));
  if (current || notice.length) {
    fill(byId("closed"), ...notice);
    delete byId("closed").dataset.said;
  }
  byId("game").hidden = byId("open-help").hidden = byId("open-hints").hidden = !current;
  byId("closed").hidden = Boolean(current);
  byId("earlier-day").hidden = !current || Boolean(config.only) || date === pageDay;
  byId("today").hidden = !days.includes(pageDay);
  byId("open-archive").hidden = !days.length;
  byId("open-statistics").hidden = Boolean(config.only);
  byId("open-yesterday").hidden = date !== pageDay || !days.includes(dayBefore(pageDay));
  for (const link of document.querySelectorAll(".own-tab")) {
    link.toggleAttribute("hidden", !isFramed || !isHosted);
    link.setAttribute("href", pageAddress() + location.hash);
  }
}

/** For the first minute of a day, a word that is half typed may be finished, and its result seen. */
function isFinishingAWord() {
  const sinceMidnight = Date.now() - new Date().setHours(0, 0, 0, 0);
  const isBusy = Boolean(entry.value) || (panel.open && Boolean(panel.querySelector(".prize")));
  const isShowingVerdict = Date.now() - lastVerdictAt < VERDICT_MS;
  return isShowingVerdict ? sinceMidnight < MINUTE_MS + VERDICT_MS : isBusy && sinceMidnight < MINUTE_MS;
}

/** Whether Share or "Move your record" is open. The reader may have gone to another app, to paste. */
function isCopyingOut() {
  return panel.open && panel.classList.contains("stays");
}

function followTheClock() {
  if (pageDay === today() || isCopyingOut() || (current && isFinishingAWord())) return;
  if (pinnedDate() === undefined) return openDay(true);
  pageDay = today();
  unpinToday();
  askIfSeen();
}

/** The record has gained words that were not typed on this page. */
function recordGrew() {
  current?.record({});
  if (current) drawProgress(current);
  updateExport();
}
