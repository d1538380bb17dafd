// What a word means, for a reader who taps it.

/**
 * @param {string | undefined} packed as site_days.py compressed them
 * @returns {Promise<string[][]>}
 */
async function unpackDefinitions(packed) {
  if (!packed || !window.DecompressionStream) return []; // an old browser gets the game without them
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * @param {Game} game
 * @param {string} word
 * @returns {Child[]}
 */
function definitionView(game, word) {
  const { definition, headword } = game.definitionOf(word);
  const ways = game.spelled(word).split("/");
  const links = ways.flatMap((way) => {
    const href = text("dictionary", { word: encodeURIComponent(way) });
    return [" · ", having(make("a", text("look_up", { word: way })), { href, target: "_blank", rel: "noreferrer" })];
  });
  const shown = definition ? [make("bdi", definition)] : links.slice(1);
  return [make("b", ways.join("/")), Boolean(headword) && ` (${headword})`, ": ", ...shown];
}

/**
 * A place for a definition, and a way to make the words that fill it.
 * @param {Game} game
 */
function definitionBox(game) {
  const box = having(make("div.definition"), { "aria-live": "polite" });
  /** @type {HTMLElement | undefined} */
  let chosen;
  /** @param {string} word */
  function tappable(word) {
    if (!text("dictionary") && !game.definitionOf(word).definition) return make("span", game.spelled(word));
    const element = button(game.spelled(word), () => {
      chosen?.setAttribute("aria-expanded", "false");
      chosen = chosen === element ? undefined : having(element, { "aria-expanded": "true" });
      fill(box, chosen && make("p", ...definitionView(game, word)));
      bringIntoSight(element); // the box may have grown over it
    });
    return having(element, { class: "word", "aria-expanded": "false" });
  }
  return { box, tappable };
}
