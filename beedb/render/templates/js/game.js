// One day's game: verdicts, the score and the rank.

/** @typedef {{key: string, word: string, points: number, isAccepted: boolean}} Verdict */

class Game {
  /**
   * @param {string} date empty for a puzzle that has none
   * @param {Puzzle} puzzle
   */
  constructor(date, puzzle) {
    this.date = date;
    this.puzzle = puzzle;
    this.letters = new Letters(series.alphabets[puzzle.alphabet]);
    this.hive = [puzzle.center, ...puzzle.outer];
    /** What the record knows the puzzle by, as a day can be given other letters. */
    this.key = this.hive.join("");
    this.points = new Map(puzzle.answers.map(([word, points]) => [word, points]));
    this.pangrams = new Set(puzzle.answers.filter((answer) => answer[2]).map(([word]) => word));
    this.spellings = new Map(Object.entries(puzzle.spellings));
    const words = [...this.points.keys(), ...puzzle.bonus];
    this.definitions = new Map(words.map((word, n) => [word, puzzle.definitions[n]]));
    this.saved = savedOn(date);
  }

  /** Take in what other tabs have saved. */
  reread() {
    this.saved = savedOn(this.date);
  }

  /** The answers found, in the order that they were. */
  get found() {
    return wordsOf(this.saved).filter((word) => this.points.has(word));
  }

  /** Those that were found before the answers were seen. Only they score. */
  get earned() {
    return this.found.filter((word) => !this.saved.late.includes(word));
  }

  /** With any word that was accepted for these letters before the day was republished. */
  get bonus() {
    return wordsOf(this.saved).filter((word) => !this.points.has(word) && !this.misfit(word));
  }

  /** The words found before the day was given other letters. */
  get earlier() {
    return wordsOf(this.saved).filter((word) => this.misfit(word));
  }

  get left() {
    const found = new Set(this.found);
    return [...this.points.keys()].filter((word) => !found.has(word));
  }

  get score() {
    return this.pointsOf(this.earned);
  }

  /** The place of the highest rank reached. */
  get rank() {
    const { score } = this;
    return this.puzzle.ranks.filter(([, least]) => least <= score).length - 1;
  }

  get hasGivenUp() {
    return this.saved.gaveUp.includes(this.key);
  }

  get hasSeenAnswers() {
    return this.hasGivenUp || this.saved.seen.includes(this.key);
  }

  get isOver() {
    return this.hasGivenUp || !this.left.length;
  }

  /** @param {string[]} words */
  pointsOf(words) {
    return words.reduce((sum, word) => sum + (this.points.get(word) ?? 0), 0);
  }

  /** @param {string} word */
  spelled(word) {
    return this.spellings.get(word) ?? word;
  }

  /** @param {string} word */
  definitionOf(word) {
    const [definition = "", clue = "", headword = ""] = this.definitions.get(word) ?? [];
    return { definition, clue, headword };
  }

  /**
   * @param {string} word
   * @returns {string | undefined} the key of the rule that it breaks
   */
  misfit(word) {
    const letters = [...word];
    if (letters.length < this.puzzle.shortest) return "too_short";
    if (!letters.every((letter) => this.hive.includes(letter))) return "bad_letters";
    return letters.includes(this.puzzle.center) ? undefined : "missing_center";
  }

  /**
   * @param {string} word
   * @returns {string | undefined} the key of the reason for refusing it
   */
  objection(word) {
    const misfit = this.misfit(word);
    if (misfit) return misfit;
    if (wordsOf(this.saved).includes(word)) return "already_found";
    return this.points.has(word) || this.puzzle.bonus.includes(word) ? undefined : "not_in_list";
  }

  /**
   * @param {string} typed
   * @param {boolean} onTime
   * @returns {Verdict}
   */
  guess(typed, onTime) {
    this.reread();
    const word = this.letters.fold(typed.trim());
    const reason = this.objection(word);
    if (reason) return { key: reason, word, points: 0, isAccepted: false };
    if (this.hasSeenAnswers && this.points.has(word)) {
      this.record({ others: [word], late: [word] });
      return { key: "answers_seen", word, points: 0, isAccepted: true };
    }
    const points = this.points.get(word) ?? 0;
    const count = scoredCount(this.saved) + (points ? 1 : 0);
    this.record({ others: [word], count, onTime, previous: onTime ? dayBefore(this.date) : "" });
    return {
      key: this.pangrams.has(word) ? "pangram" : points ? "" : "bonus",
      word,
      points,
      isAccepted: true,
    };
  }

  giveUp() {
    this.record({ gaveUp: [this.key] });
  }

  seeAnswers() {
    this.saved = save(this.date, { seen: [this.key] });
  }

  /**
   * Save a change, with the words that now score and the rank that they come to.
   * @param {Partial<Saved>} change
   */
  record(change) {
    const entries = storedEntries(this.date);
    this.saved = merged(savedOn(this.date, entries), change);
    if (!wasPlayed(this.saved)) return;
    const { ranks } = this.puzzle;
    const { rank, earned } = this;
    const reached = { scored: earned, rank: ranks[rank][0], toTop: ranks.length - 1 - rank };
    this.saved = save(this.date, merged(this.saved, reached), entries);
  }
}
