// Asking the host for the series and its days, and keeping copies for when it does not answer.

const SERIES_FILE = "beedb-series.js";
const WORKER_FILE = "beedb-offline.js";
const DAYS_AHEAD = 3;
const WAIT_MS = 10_000;
const WAIT_AFTER_A_FAILURE_MS = 30_000; // the host may just be slow
const WAIT_WITH_A_COPY_MS = 3000;

/** @type {WeakMap<object, unknown>} What each script brought. */
const delivered = new WeakMap();
Object.assign(window, {
  /** @type {(data: Series) => void} */
  beedbSeries: (data) => void delivered.set(document.currentScript ?? {}, data),
  /** @type {(date: string, ...parts: string[]) => void} */
  beedbDay: (_, ...parts) => void delivered.set(document.currentScript ?? {}, parts.join(".")),
});

/**
 * A file comes as a script, because a page on disk or in a sandbox may not fetch.
 * @param {string} file
 * @param {number} wait
 * @returns {Promise<unknown>} undefined, if it does not come in time
 */
function fromHost(file, wait) {
  return new Promise((done) => {
    // No cache has seen this address, so none can answer in the host's place.
    const script = having(make("script"), { src: `${file}?${Math.random().toString(36).slice(2)}` });
    const timer = setTimeout(finish, wait);
    function finish() {
      clearTimeout(timer);
      script.remove();
      done(delivered.get(script));
    }
    script.onload = script.onerror = finish;
    document.head.append(script);
  });
}

/** @type {Map<string, unknown>} The copies, where the browser gives no cache: on disk, or without HTTPS. */
const remembered = new Map();

/** @param {string} file */
async function copyOf(file) {
  try {
    return (await (await caches.match(file, { cacheName: "beedb" }))?.json()) ?? remembered.get(file);
  } catch {
    return remembered.get(file);
  }
}

/**
 * @param {string} file
 * @param {unknown} data
 */
async function keepCopy(file, data) {
  remembered.set(file, data);
  try {
    await (await caches.open("beedb")).put(file, new Response(JSON.stringify(data)));
  } catch {
    // It is remembered while the page is open.
  }
}

/**
 * The host's file or, failing that, the copy.
 * @param {string} file
 * @param {number} patience how long to wait for the host; with no copy, it is at least WAIT_MS
 * @returns {Promise<{data: unknown, isFresh: boolean}>}
 */
async function load(file, patience) {
  const copy = await copyOf(file);
  const wait = copy ? patience : Math.max(patience, WAIT_MS);
  const fresh = wait ? await fromHost(file, wait) : undefined;
  if (fresh) await keepCopy(file, fresh);
  return { data: fresh ?? copy, isFresh: Boolean(fresh) };
}

/**
 * @param {number} patience
 * @returns {Promise<boolean>} whether the host answered
 */
async function loadSeries(patience) {
  if (config.only) return true;
  const { data, isFresh } = await load(SERIES_FILE, patience);
  if (data) series = /** @type {Series} */ (data);
  return isFresh;
}

/**
 * @param {string} date
 * @param {number} patience
 * @returns {Promise<{puzzle?: Puzzle, isFresh: boolean}>}
 */
async function loadDay(date, patience) {
  const { data, isFresh } = config.only
    ? { data: config.only.data, isFresh: true }
    : await load(`days/${date}.js`, patience);
  const [plain, packed] = String(data).split(".");
  /** @type {Puzzle | undefined} */
  const puzzle = data ? { ...JSON.parse(atob(plain)), definitions: await unpackDefinitions(packed) } : undefined;
  // In the middle of an upload, a day and the series can be of different alphabets or sizes.
  const fits = puzzle && series.alphabets[puzzle.alphabet] && series.flowers[puzzle.outer.length];
  return fits ? { puzzle, isFresh } : { isFresh: false };
}

let keptFor = "";

/**
 * Keep today and the next few days, once for each day and each version of the site.
 * @param {string} shown a day that is kept already, if any
 */
async function keepDaysAhead(shown) {
  const occasion = `${today()} ${series.version}`;
  if (!isHosted || occasion === keptFor) return;
  keptFor = occasion;
  const ahead = hostedDays().filter((date) => date > today());
  const days = [...daysUpTo(today()).slice(0, 1), ...ahead.slice(0, DAYS_AHEAD)];
  const loads = await Promise.all(days.filter((date) => date !== shown).map((date) => loadDay(date, WAIT_MS)));
  if (!loads.every((day) => day.isFresh)) keptFor = "";
}

/** @param {ServiceWorker | null | undefined} worker */
function isOurWorker(worker) {
  return worker?.scriptURL === location.origin + folder + WORKER_FILE;
}

/** On a first visit, start the worker that opens the page offline, and give it the files just loaded. */
async function keepThePage() {
  if (!isHosted || config.only || ![folder, `${folder}index.html`].includes(location.pathname)) return;
  try {
    if (isOurWorker(navigator.serviceWorker.controller)) return;
    // A folder can have one worker, and the publisher's own comes first.
    const existing = await navigator.serviceWorker.getRegistration();
    if (existing?.scope === location.origin + folder && existing.active && !isOurWorker(existing.active)) return;
    const cache = await caches.open("beedb");
    for (const [file, url] of Object.entries({ "index.html": location.href, ...config.assets })) {
      const response = await fetch(url, { cache: "force-cache" });
      if (!response.ok) return;
      await cache.put(file, response);
    }
    await navigator.serviceWorker.register(WORKER_FILE);
  } catch {
    // There are no workers without HTTPS or in a sandbox, and the game needs none.
  }
}
