"""The tables as they are at the head revision. Migrations make them; docs/schema.md explains them."""

from sqlalchemy import (
    CheckConstraint,
    Column,
    Double,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(naming_convention={"pk": "pk_%(table_name)s"})


def _integers(*names: str, key: bool = False, default: str | None = None) -> list[Column[int]]:
    return [Column(name, Integer, primary_key=key, nullable=False, server_default=default) for name in names]


def _texts(*names: str, key: bool = False) -> list[Column[str]]:
    return [Column(name, Text, primary_key=key, nullable=False) for name in names]


def _doubles(*names: str) -> list[Column[float]]:
    return [Column(name, Double, nullable=False) for name in names]


# One row. Its name is also what marks the file as beedb's, even after a dump and restore.
beedb_info = Table(
    "beedb_info",
    metadata,
    *_integers("id", key=True),
    *_texts("rules", "alphabet", "totals"),
    *_integers("allow_s"),
)

# Settings that `beedb_info` cannot take, as its columns are promised.
settings = Table("beedb_settings", metadata, *_texts("name", key=True), *_texts("value"))

sources = Table(
    "sources", metadata, *_integers("id", key=True), *_texts("name", "sha256", "format", "encoding")
)

credits = Table("credits", metadata, *_texts("name", key=True), *_texts("credit", "notice"))

alphabet = Table("alphabet", metadata, *_texts("letter", key=True), *_integers("bit"))

# The defaults let people insert a bare word with their own SQL, for `precompute` to complete.
words = Table(
    "words",
    metadata,
    *_texts("word", key=True),
    *_integers("mask", "length", "score", "is_pangram", default="0"),
    # It has every column, so that a puzzle is read from the index alone.
    Index("ix_words_mask", "mask", "word", "length", "score", "is_pangram"),
)

honeycombs = Table(
    "honeycombs",
    metadata,
    *_texts("letters", "center", key=True),
    *_integers("score", "word_count", "pangram_count", "perfect_count", "is_bingo"),
    Index("ix_honeycombs_score", "score"),
)

honeycomb_grades = Table(
    "honeycomb_grades", metadata, *_texts("letters", "center", key=True), *_doubles("ease", "pangram_zipf")
)

bonus_words = Table(
    "bonus_words",
    metadata,
    *_texts("word", key=True),
    *_integers("mask"),
    Index("ix_bonus_words_mask", "mask"),
)
word_frequencies = Table("word_frequencies", metadata, *_texts("word", key=True), *_doubles("zipf"))

# The whole of what was read, since an edit can make any word of it matter.
bonus_list = Table("beedb_bonus_list", metadata, *_texts("word", key=True))
frequency_list = Table("beedb_frequency_list", metadata, *_texts("word", key=True), *_doubles("zipf"))
# The words of the list that were too rare, and whether each would be in the bonus list anyway.
rare_words = Table("beedb_rare_words", metadata, *_texts("word", key=True), *_integers("in_bonus_list"))

# These two let the `solutions` view compute the masks that fit a honeycomb, and look each one up.
letter_sets = Table(
    "letter_sets",
    metadata,
    *_texts("letters", key=True),
    *_integers("mask", *(f"bit{n}" for n in range(1, 8))),
    *_integers("bit8", "bit9", default="0"),
)
subsets = Table("subsets", metadata, *_integers("center", *(f"has{n}" for n in range(1, 10)), key=True))

# Every rule set that the file or any of its puzzles has had, as JSON, and its ranks again for the views.
rules = Table("beedb_rules", metadata, *_texts("name", key=True), *_texts("definition"))
ranks = Table(
    "beedb_ranks", metadata, *_texts("rules", key=True), *_texts("rank"), *_integers("percent", key=True)
)

spellings = Table("spellings", metadata, *_texts("word", "spelling", key=True))
# All that the list and the user's edits gave, with a word's plain form where it has that too.
spelling_list = Table("beedb_spelling_list", metadata, *_texts("word", "origin", "spelling", key=True))
puzzle_spellings = Table(
    "beedb_puzzle_spellings", metadata, *_texts("series", "date", "word", "spelling", key=True)
)

definitions = Table("definitions", metadata, *_texts("word", key=True), *_texts("headword", "definition"))
spare_definitions = Table(
    "beedb_spare_definitions", metadata, *_texts("word", key=True), *_texts("headword", "definition")
)
# Apart from `word_edits`, whose columns and actions are promised.
definition_edits = Table(
    "beedb_definition_edits", metadata, *_texts("word", key=True), *_texts("definition", "reason")
)

# `in_list` is whether the ingested list has the word, which is all that undoing an edit needs to know.
word_edits = Table(
    "word_edits",
    metadata,
    *_texts("word", "action", "origin", key=True),
    *_texts("reason"),
    *_integers("in_list"),
    CheckConstraint("action IN ('add', 'remove', 'bar', 'bonus')", name="ck_word_edits_action"),
    CheckConstraint("origin IN ('user', 'archive')", name="ck_word_edits_origin"),
)

# The words that the user added or made bonus words through a file, and not by name.
filed_words = Table("beedb_filed_words", metadata, *_texts("word", key=True))

# The user's bonus lists and glossaries, each whole and in JSON, so that a rebuild needs none of their files.
own_lists = Table("beedb_own_lists", metadata, *_texts("kind", "name", key=True), *_texts("content"))

# A puzzle keeps its own rules and alphabet, so that it plays the same after any later ingest.
puzzles = Table(
    "puzzles",
    metadata,
    *_texts("series", "date", key=True),
    *_texts("letters", "center"),
    *_integers("score", "word_count", "pangram_count"),
    *_texts("rules", "alphabet"),
)

puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    *_texts("series", "date", "word", key=True),
    *_integers("score", "is_pangram"),
    ForeignKeyConstraint(
        ["series", "date"], ["puzzles.series", "puzzles.date"], name="fk_puzzle_answers_puzzles"
    ),
    Index("ix_puzzle_answers_word", "word"),
)

# The days that were made fit to print, unlike those that were imported.
fitted_days = Table(
    "beedb_fitted_days", metadata, *_texts("series", "date", key=True), *_integers("keeps_sensitive")
)

# A series' options, in JSON, and the date that it was generated from.
plans = Table("beedb_plans", metadata, *_texts("series", key=True), *_texts("options"), Column("start", Text))
dropped_letters = Table("beedb_dropped_letters", metadata, *_texts("series", "letters", key=True))
featured_words = Table("beedb_featured_words", metadata, *_texts("series", "date", "word", key=True))
approved_words = Table("beedb_approved_words", metadata, *_texts("series", "word", key=True))

# A game keeps its own rules, alphabet and answers, so that no rebuild or edit changes it.
games = Table(
    "games",
    metadata,
    *_integers("id", key=True),
    Column("series", Text),
    *_texts("date"),
    Column("letters", Text),
    Column("center", Text),
    *_integers("score", "word_count", "pangram_count"),
    Column("max_score", Integer),
    Column("max_word_count", Integer),
    Column("max_pangram_count", Integer),
    Column("rank", Text),
    *_integers("is_drill", "is_certain", "gave_up"),
    *_texts("played_on"),
    Column("day_ends", Text),
    *_texts("rules", "alphabet"),
    Index("ix_games_day", "series", "date", unique=True),
)


def _words_of_games(name: str, day: str) -> Table:
    return Table(
        name,
        metadata,
        *_integers("game_id", key=True),
        *_texts(day),  # a copy of the game's, which saves `history missed` a third of its time
        *_texts("word", key=True),
        *_integers("score", "is_pangram"),
        ForeignKeyConstraint(["game_id"], ["games.id"], name=f"fk_{name}_games"),
        # It has all that `history` reads, in the order that it is counted in.
        Index(f"ix_{name}_word", "word", day, "game_id", "score"),
    )


# A game's answers are the found words that scored, and those that are left. Finding a word moves it.
found_words = _words_of_games("found_words", "played_on")
words_left = _words_of_games("beedb_words_left", "date")
# The hints page of a game whose answers are not known yet, in JSON.
pages = Table("beedb_pages", metadata, *_integers("game_id", key=True), *_texts("counts"))
