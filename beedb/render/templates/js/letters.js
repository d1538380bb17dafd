// Typed text to playable letters, by the tables of an alphabet.

class Letters {
  /** @param {Typing} typing */
  constructor(typing) {
    this.typing = typing;
    this.direction = { dir: typing.direction };
    this.folds = new Map(Object.entries(typing.folds).flatMap(([to, from]) => [...from].map((c) => [c, to])));
  }

  /** @param {string} typed */
  fold(typed) {
    let word = [...typed.normalize("NFC")].map((c) => this.folds.get(c) ?? c).join("");
    for (const [written, played] of Object.entries(this.typing.sequences))
      word = word.replaceAll(written, played);
    return word;
  }

  /** @param {string} word */
  upper(word) {
    return [...word].map((c) => this.typing.capitals[c] ?? c.toUpperCase()).join("");
  }
}
