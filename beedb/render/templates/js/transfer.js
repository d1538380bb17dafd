// Moving the record: to another device as a code or a file, and from a frame to the game's own tab.

/** @typedef {{series: string, address: string, days: Record<string, Saved>}} Parcel */

const address = location.host + folder;

/** Brings the code in "Move your record" up to date, once that has been opened. */
let updateExport = async () => {};

function parcelJson() {
  /** @type {Parcel} */
  const parcel = { series: series.name, address, days: Object.fromEntries(wholeRecord()) };
  return JSON.stringify(parcel);
}

/**
 * A code is gzip, whose checksum shows any damage, in base 64 between two marks.
 * @param {string} json
 */
async function codeOf(json) {
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `beedb1:${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}:end`;
}

/**
 * Mail may have wrapped the code, quoted it, or put words around it.
 * @param {string} typed
 * @returns {Promise<Parcel | undefined>} undefined, if any of it is damaged
 */
async function parcelOf(typed) {
  try {
    const code = /beedb1:(.*?):end/i.exec(typed.replace(/[\s>]/g, ""))?.[1] ?? "";
    const bytes = Uint8Array.from(atob(code), (character) => character.charCodeAt(0));
    const parcel = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
    const isWhole =
      typeof parcel.series === "string" &&
      typeof parcel.address === "string" &&
      parcel.days.constructor === Object &&
      Object.entries(parcel.days).every(([date, saved]) => isDate(date) && isSaved(saved));
    return isWhole ? parcel : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} typed
 * @param {HTMLElement} status
 */
async function importCode(typed, status) {
  const parcel = await parcelOf(typed);
  /** @type {(...content: Child[]) => void} */
  const say = (...content) => {
    fill(status, ...content);
    byId("panel-body").scrollTop = byId("panel-body").scrollHeight;
  };
  if (!parcel) return say(make("p.notice", text("import_damaged")));
  if (parcel.series !== series.name) return say(make("p.notice", text("import_other")));
  const days = Object.entries(parcel.days);
  const add = () => {
    saveAll(days);
    askToPersist();
    recordGrew();
    const count = days.filter(([, saved]) => wasPlayed(merged(UNPLAYED, saved))).length;
    say(make("p.notice", isSaving() ? text("imported", { count }) : text("no_storage")));
    focusOn(byId("panel-body"));
  };
  if (parcel.address === address) return add();
  // The site may have moved, or this may be another site's record. Only the reader knows, and there is no undo.
  say(
    make("p.notice", text("import_ask", { address: parcel.address })),
    make("div.actions", button(text("import_anyway"), add, true)),
  );
}

/** The record's code, and the buttons that copy and save it. */
async function exportView() {
  const box = textBox(text("export_title"), 2, true);
  let shown = "";
  // Packing takes a moment, and Safari copies only straight after a tap. So the code is kept ready.
  async function update() {
    for (let json = parcelJson(); json !== shown; json = parcelJson()) {
      box.value = await codeOf(json);
      shown = json;
      fill(copy, text("copy"));
    }
  }
  async function saveFile() {
    await update();
    const href = URL.createObjectURL(new Blob([box.value, "\n"], { type: "text/plain" }));
    having(make("a"), { href, download: `${series.name}-${today()}.txt` }).click();
  }
  const copy = copyButton(box, update);
  updateExport = async () => (panel.open && box.isConnected ? update() : undefined);
  await update();
  return [box, make("div.actions", copy, button(text("save_file"), saveFile))];
}

async function showTransfer() {
  const own = await exportView();
  const box = textBox(text("import_title"), 2, false);
  const status = having(make("div"), { role: "status" });
  const picker = /** @type {HTMLInputElement} */ (having(make("input"), { type: "file", hidden: "" }));
  picker.addEventListener("change", async () => {
    const typed = await picker.files?.[0]?.text().catch(() => "");
    picker.value = ""; // so that the same file can be chosen again
    if (typed !== undefined) importCode(typed, status);
  });
  openPanel(
    text("move"),
    make("h3", text("export_title")),
    make("p", text("export_note")),
    ...own,
    make("h3", text("import_title")),
    make("p", text("import_note")),
    box,
    make(
      "div.actions",
      button(text("import"), () => importCode(box.value, status), true),
      button(text("choose_file"), () => picker.click()),
    ),
    picker,
    status,
  );
  panel.className = "stays";
}

// A frame in another site's page has storage of its own. So the tab that it opens asks it for the record.
function askOpenerForRecord() {
  if (isHosted) window.opener?.postMessage({ beedbWants: keyPrefix() }, "*");
}

window.addEventListener("message", ({ origin, source, data }) => {
  if (!isHosted || origin !== location.origin) return;
  if (data?.beedbWants === keyPrefix()) {
    const days = config.only ? [[config.only.date, savedOn(config.only.date)]] : [...wholeRecord()];
    source?.postMessage({ beedbGives: keyPrefix(), days }, { targetOrigin: origin });
  } else if (data?.beedbGives === keyPrefix()) {
    saveAll(data.days);
    recordGrew();
  }
});
