// One day's game: verdicts, the score and the rank. It keeps nothing of its own, so two tabs agree.

/** @typedef {{key: string, word: string, points: number, isAccepted: boolean}} Verdict */

class Game {
  /**
   * @param {string} date empty for a puzzle that has none
   * @param {Puzzle} puzzle
   */
  constructor(date, puzzle) {
    this.date = date;
    this.puzzle = puzzle;
    this.letters = new Letters(config.alphabets[puzzle.alphabet]);
    this.hive = [puzzle.center, ...puzzle.outer];
    this.points = new Map(puzzle.answers.map(([word, points]) => [word, points]));
    this.pangrams = new Set(puzzle.answers.filter((answer) => answer[2]).map(([word]) => word));
    this.spellings = new Map(Object.entries(puzzle.spellings));
  }

  /** The answers found, in the order that they were. */
  get found() {
    return savedOn(this.date).words.filter((word) => this.points.has(word));
  }

  get bonus() {
    const { words } = savedOn(this.date);
    return this.puzzle.bonus.filter((word) => words.includes(word));
  }

  get left() {
    const found = new Set(this.found);
    return [...this.points.keys()].filter((word) => !found.has(word));
  }

  get score() {
    return this.pointsOf(this.found);
  }

  /** The place of the highest rank reached. */
  get rank() {
    const { score } = this;
    return this.puzzle.ranks.filter(([, least]) => least <= score).length - 1;
  }

  get hasGivenUp() {
    return savedOn(this.date).gaveUp === this.hive.join("");
  }

  /** @param {string[]} words */
  pointsOf(words) {
    return words.reduce((sum, word) => sum + (this.points.get(word) ?? 0), 0);
  }

  /** @param {string} word */
  spelled(word) {
    return this.spellings.get(word) ?? word;
  }

  /**
   * @param {string} word
   * @returns {string | undefined} the key of the reason for refusing it
   */
  objection(word) {
    const letters = [...word];
    if (letters.length < this.puzzle.shortest) return "too_short";
    if (!letters.every((letter) => this.hive.includes(letter))) return "bad_letters";
    if (!letters.includes(this.puzzle.center)) return "missing_center";
    if (!this.points.has(word) && !this.puzzle.bonus.includes(word)) return "not_in_list";
    return savedOn(this.date).words.includes(word) ? "already_found" : undefined;
  }

  /**
   * @param {string} typed
   * @returns {Verdict}
   */
  guess(typed) {
    const word = this.letters.fold(typed.trim());
    const reason = this.objection(word);
    if (reason) return { key: reason, word, points: 0, isAccepted: false };
    this.record({ words: [...savedOn(this.date).words, word] });
    const points = this.points.get(word) ?? 0;
    return {
      key: this.pangrams.has(word) ? "pangram" : points ? "" : "bonus",
      word,
      points,
      isAccepted: true,
    };
  }

  giveUp() {
    this.record({ gaveUp: this.hive.join("") });
  }

  /**
   * Save a change, and the rank that the words now come to.
   * @param {Partial<Saved>} change
   */
  record(change) {
    const saved = { ...savedOn(this.date), ...change };
    if (!saved.words.length && !saved.gaveUp) return;
    save(this.date, saved);
    const { ranks } = this.puzzle;
    const { rank } = this;
    save(this.date, {
      ...saved,
      rank: ranks[rank][0],
      toTop: ranks.length - 1 - rank,
      count: this.found.length,
    });
  }
}
