// Moving the record: to another device as a code or a file, and from a frame to the game's own tab.

/** @typedef {{series: string, address: string, days: Record<string, Saved>}} Parcel */

const address = location.host + folder;

/** A code is gzip, whose checksum shows any damage, in base 64 between two marks. */
async function exportCode() {
  /** @type {Parcel} */
  const parcel = { series: series.name, address, days: Object.fromEntries(wholeRecord()) };
  const packed = new Blob([JSON.stringify(parcel)]).stream().pipeThrough(new CompressionStream("gzip"));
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
    say(make("p.notice", isSaving() ? text("imported", { count: days.length }) : text("no_storage")));
    focusOn(byId("panel-body"));
  };
  if (parcel.address === address) return add();
  // The site may have moved, or this may be another site's record. Only the reader knows, and there is no undo.
  say(
    make("p.notice", text("import_ask", { address: parcel.address })),
    make("div.actions", button(text("import_anyway"), add, true)),
  );
}

async function showTransfer() {
  const code = await exportCode();
  const link = having(make("a", text("save_file")), {
    href: URL.createObjectURL(new Blob([code, "\n"], { type: "text/plain" })),
    download: `${series.name}-${today()}.txt`,
  });
  const own = textBox(text("export_title"), code, 2);
  const box = textBox(text("import_title"), "", 2);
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
    own,
    make("div.actions", copyButton(own), link),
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
