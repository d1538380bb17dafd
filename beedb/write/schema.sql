-- A new, empty beedb file. `make schema` writes this from the migrations: do not edit it.

CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);

INSERT INTO alembic_version VALUES
  ('0013');

CREATE TABLE alphabet (
	letter TEXT NOT NULL, 
	bit INTEGER NOT NULL, 
	CONSTRAINT pk_alphabet PRIMARY KEY (letter)
);

INSERT INTO alphabet VALUES
  ('a', 1), ('b', 2), ('c', 4), ('d', 8), ('e', 16), ('f', 32), ('g', 64), ('h', 128), ('i', 256),
  ('j', 512), ('k', 1024), ('l', 2048), ('m', 4096), ('n', 8192), ('o', 16384), ('p', 32768),
  ('q', 65536), ('r', 131072), ('s', 262144), ('t', 524288), ('u', 1048576), ('v', 2097152),
  ('w', 4194304), ('x', 8388608), ('y', 16777216), ('z', 33554432);

CREATE TABLE beedb_approved_words (
	series TEXT NOT NULL, 
	word TEXT NOT NULL, 
	CONSTRAINT pk_beedb_approved_words PRIMARY KEY (series, word)
);

CREATE TABLE beedb_bonus_list (
	word TEXT NOT NULL, 
	CONSTRAINT pk_beedb_bonus_list PRIMARY KEY (word)
);

CREATE TABLE beedb_definition_edits (
	word TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	CONSTRAINT pk_beedb_definition_edits PRIMARY KEY (word)
);

CREATE TABLE beedb_dropped_letters (
	series TEXT NOT NULL, 
	letters TEXT NOT NULL, 
	CONSTRAINT pk_beedb_dropped_letters PRIMARY KEY (series, letters)
);

CREATE TABLE beedb_featured_words (
	series TEXT NOT NULL, 
	date TEXT NOT NULL, 
	word TEXT NOT NULL, 
	CONSTRAINT pk_beedb_featured_words PRIMARY KEY (series, date, word)
);

CREATE TABLE beedb_filed_words (
	word TEXT NOT NULL, 
	CONSTRAINT pk_beedb_filed_words PRIMARY KEY (word)
);

CREATE TABLE beedb_fitted_days (
	series TEXT NOT NULL, 
	date TEXT NOT NULL, 
	keeps_sensitive INTEGER NOT NULL, 
	CONSTRAINT pk_beedb_fitted_days PRIMARY KEY (series, date)
);

CREATE TABLE beedb_frequency_list (
	word TEXT NOT NULL, 
	zipf DOUBLE NOT NULL, 
	CONSTRAINT pk_beedb_frequency_list PRIMARY KEY (word)
);

CREATE TABLE beedb_info (
	id INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	alphabet TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	allow_s INTEGER NOT NULL, 
	CONSTRAINT pk_beedb_info PRIMARY KEY (id)
);

INSERT INTO beedb_info VALUES
  (1, 'nyt', 'en', 'missing', 0);

CREATE TABLE beedb_own_lists (
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT pk_beedb_own_lists PRIMARY KEY (kind, name)
);

CREATE TABLE beedb_pages (
	game_id INTEGER NOT NULL, 
	counts TEXT NOT NULL, 
	CONSTRAINT pk_beedb_pages PRIMARY KEY (game_id)
);

CREATE TABLE beedb_plans (
	series TEXT NOT NULL, 
	options TEXT NOT NULL, 
	start TEXT, 
	CONSTRAINT pk_beedb_plans PRIMARY KEY (series)
);

CREATE TABLE beedb_puzzle_spellings (
	series TEXT NOT NULL, 
	date TEXT NOT NULL, 
	word TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	CONSTRAINT pk_beedb_puzzle_spellings PRIMARY KEY (series, date, word, spelling)
);

CREATE TABLE beedb_ranks (
	rules TEXT NOT NULL, 
	rank TEXT NOT NULL, 
	percent INTEGER NOT NULL, 
	CONSTRAINT pk_beedb_ranks PRIMARY KEY (rules, percent)
);

INSERT INTO beedb_ranks VALUES
  ('nyt', 'Beginner', 0), ('nyt', 'Good Start', 2), ('nyt', 'Moving Up', 5), ('nyt', 'Good', 8),
  ('nyt', 'Solid', 15), ('nyt', 'Nice', 25), ('nyt', 'Great', 40), ('nyt', 'Amazing', 50),
  ('nyt', 'Genius', 70), ('nyt', 'Queen Bee', 100), ('magazine', 'Beginner', 0),
  ('magazine', 'Good Start', 2), ('magazine', 'Moving Up', 5), ('magazine', 'Good', 8),
  ('magazine', 'Solid', 15), ('magazine', 'Nice', 25), ('magazine', 'Great', 40),
  ('magazine', 'Amazing', 50), ('magazine', 'Genius', 70), ('magazine', 'Queen Bee', 100);

CREATE TABLE beedb_rare_words (
	word TEXT NOT NULL, 
	in_bonus_list INTEGER NOT NULL, 
	CONSTRAINT pk_beedb_rare_words PRIMARY KEY (word)
);

CREATE TABLE beedb_rules (
	name TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	CONSTRAINT pk_beedb_rules PRIMARY KEY (name)
);

INSERT INTO beedb_rules VALUES
 
  ('nyt', '{"size": 7, "shortest": 4, "banned": {"en": "s"}, "points": {"4": 1, "other": "length"}, "pangram": {"adds": 7}, "ranks": {"Beginner": 0, "Good Start": 2, "Moving Up": 5, "Good": 8, "Solid": 15, "Nice": 25, "Great": 40, "Amazing": 50, "Genius": 70, "Queen Bee": 100}}'),
  ('magazine', '{"size": 7, "shortest": 5, "banned": {"en": "s"}, "points": {"other": 1}, "pangram": {"worth": 3}, "ranks": {"Beginner": 0, "Good Start": 2, "Moving Up": 5, "Good": 8, "Solid": 15, "Nice": 25, "Great": 40, "Amazing": 50, "Genius": 70, "Queen Bee": 100}}');

CREATE TABLE beedb_settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_beedb_settings PRIMARY KEY (name)
);

CREATE TABLE beedb_spare_definitions (
	word TEXT NOT NULL, 
	headword TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	CONSTRAINT pk_beedb_spare_definitions PRIMARY KEY (word)
);

CREATE TABLE beedb_spelling_list (
	word TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	CONSTRAINT pk_beedb_spelling_list PRIMARY KEY (word, origin, spelling)
);

CREATE TABLE beedb_words_left (
	game_id INTEGER NOT NULL, 
	date TEXT NOT NULL, 
	word TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	is_pangram INTEGER NOT NULL, 
	CONSTRAINT pk_beedb_words_left PRIMARY KEY (game_id, word), 
	CONSTRAINT fk_beedb_words_left_games FOREIGN KEY(game_id) REFERENCES games (id)
);

CREATE TABLE bonus_words (
	word TEXT NOT NULL, 
	mask INTEGER NOT NULL, 
	CONSTRAINT pk_bonus_words PRIMARY KEY (word)
);

CREATE TABLE credits (
	name TEXT NOT NULL, 
	credit TEXT NOT NULL, 
	notice TEXT NOT NULL, 
	CONSTRAINT pk_credits PRIMARY KEY (name)
);

CREATE TABLE definitions (
	word TEXT NOT NULL, 
	headword TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	CONSTRAINT pk_definitions PRIMARY KEY (word)
);

CREATE TABLE found_words (
	game_id INTEGER NOT NULL, 
	played_on TEXT NOT NULL, 
	word TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	is_pangram INTEGER NOT NULL, 
	CONSTRAINT pk_found_words PRIMARY KEY (game_id, word), 
	CONSTRAINT fk_found_words_games FOREIGN KEY(game_id) REFERENCES games (id)
);

CREATE TABLE games (
	id INTEGER NOT NULL, 
	series TEXT, 
	date TEXT NOT NULL, 
	letters TEXT, 
	center TEXT, 
	score INTEGER NOT NULL, 
	word_count INTEGER NOT NULL, 
	pangram_count INTEGER NOT NULL, 
	max_score INTEGER, 
	max_word_count INTEGER, 
	max_pangram_count INTEGER, 
	rank TEXT, 
	is_drill INTEGER NOT NULL, 
	is_certain INTEGER NOT NULL, 
	gave_up INTEGER NOT NULL, 
	played_on TEXT NOT NULL, 
	day_ends TEXT, 
	rules TEXT NOT NULL, 
	alphabet TEXT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);

CREATE TABLE honeycomb_grades (
	letters TEXT NOT NULL, 
	center TEXT NOT NULL, 
	ease DOUBLE NOT NULL, 
	pangram_zipf DOUBLE NOT NULL, 
	CONSTRAINT pk_honeycomb_grades PRIMARY KEY (letters, center)
);

CREATE TABLE honeycombs (
	letters TEXT NOT NULL, 
	center TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	word_count INTEGER NOT NULL, 
	pangram_count INTEGER NOT NULL, 
	perfect_count INTEGER NOT NULL, 
	is_bingo INTEGER NOT NULL, 
	CONSTRAINT pk_honeycombs PRIMARY KEY (letters, center)
);

CREATE TABLE letter_sets (
	letters TEXT NOT NULL, 
	mask INTEGER NOT NULL, 
	bit1 INTEGER NOT NULL, 
	bit2 INTEGER NOT NULL, 
	bit3 INTEGER NOT NULL, 
	bit4 INTEGER NOT NULL, 
	bit5 INTEGER NOT NULL, 
	bit6 INTEGER NOT NULL, 
	bit7 INTEGER NOT NULL, bit8 INTEGER DEFAULT '0' NOT NULL, bit9 INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_letter_sets PRIMARY KEY (letters)
);

CREATE TABLE puzzle_answers (
	series TEXT NOT NULL, 
	date TEXT NOT NULL, 
	word TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	is_pangram INTEGER NOT NULL, 
	CONSTRAINT pk_puzzle_answers PRIMARY KEY (series, date, word), 
	CONSTRAINT fk_puzzle_answers_puzzles FOREIGN KEY(series, date) REFERENCES puzzles (series, date)
);

CREATE TABLE puzzles (
	series TEXT NOT NULL, 
	date TEXT NOT NULL, 
	letters TEXT NOT NULL, 
	center TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	word_count INTEGER NOT NULL, 
	pangram_count INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	alphabet TEXT NOT NULL, 
	CONSTRAINT pk_puzzles PRIMARY KEY (series, date)
);

CREATE TABLE sources (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	format TEXT NOT NULL, 
	encoding TEXT NOT NULL, 
	CONSTRAINT pk_sources PRIMARY KEY (id)
);

CREATE TABLE spellings (
	word TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	CONSTRAINT pk_spellings PRIMARY KEY (word, spelling)
);

CREATE TABLE subsets (
	center INTEGER NOT NULL, 
	has1 INTEGER NOT NULL, 
	has2 INTEGER NOT NULL, 
	has3 INTEGER NOT NULL, 
	has4 INTEGER NOT NULL, 
	has5 INTEGER NOT NULL, 
	has6 INTEGER NOT NULL, 
	has7 INTEGER NOT NULL, 
	has8 INTEGER NOT NULL, 
	has9 INTEGER NOT NULL, 
	CONSTRAINT pk_subsets PRIMARY KEY (center, has1, has2, has3, has4, has5, has6, has7, has8, has9)
);

INSERT INTO subsets VALUES
  (1, 1, 0, 0, 0, 0, 0, 0, 0, 0), (1, 1, 1, 0, 0, 0, 0, 0, 0, 0), (1, 1, 0, 1, 0, 0, 0, 0, 0, 0),
  (1, 1, 1, 1, 0, 0, 0, 0, 0, 0), (1, 1, 0, 0, 1, 0, 0, 0, 0, 0), (1, 1, 1, 0, 1, 0, 0, 0, 0, 0),
  (1, 1, 0, 1, 1, 0, 0, 0, 0, 0), (1, 1, 1, 1, 1, 0, 0, 0, 0, 0), (1, 1, 0, 0, 0, 1, 0, 0, 0, 0),
  (1, 1, 1, 0, 0, 1, 0, 0, 0, 0), (1, 1, 0, 1, 0, 1, 0, 0, 0, 0), (1, 1, 1, 1, 0, 1, 0, 0, 0, 0),
  (1, 1, 0, 0, 1, 1, 0, 0, 0, 0), (1, 1, 1, 0, 1, 1, 0, 0, 0, 0), (1, 1, 0, 1, 1, 1, 0, 0, 0, 0),
  (1, 1, 1, 1, 1, 1, 0, 0, 0, 0), (1, 1, 0, 0, 0, 0, 1, 0, 0, 0), (1, 1, 1, 0, 0, 0, 1, 0, 0, 0),
  (1, 1, 0, 1, 0, 0, 1, 0, 0, 0), (1, 1, 1, 1, 0, 0, 1, 0, 0, 0), (1, 1, 0, 0, 1, 0, 1, 0, 0, 0),
  (1, 1, 1, 0, 1, 0, 1, 0, 0, 0), (1, 1, 0, 1, 1, 0, 1, 0, 0, 0), (1, 1, 1, 1, 1, 0, 1, 0, 0, 0),
  (1, 1, 0, 0, 0, 1, 1, 0, 0, 0), (1, 1, 1, 0, 0, 1, 1, 0, 0, 0), (1, 1, 0, 1, 0, 1, 1, 0, 0, 0),
  (1, 1, 1, 1, 0, 1, 1, 0, 0, 0), (1, 1, 0, 0, 1, 1, 1, 0, 0, 0), (1, 1, 1, 0, 1, 1, 1, 0, 0, 0),
  (1, 1, 0, 1, 1, 1, 1, 0, 0, 0), (1, 1, 1, 1, 1, 1, 1, 0, 0, 0), (1, 1, 0, 0, 0, 0, 0, 1, 0, 0),
  (1, 1, 1, 0, 0, 0, 0, 1, 0, 0), (1, 1, 0, 1, 0, 0, 0, 1, 0, 0), (1, 1, 1, 1, 0, 0, 0, 1, 0, 0),
  (1, 1, 0, 0, 1, 0, 0, 1, 0, 0), (1, 1, 1, 0, 1, 0, 0, 1, 0, 0), (1, 1, 0, 1, 1, 0, 0, 1, 0, 0),
  (1, 1, 1, 1, 1, 0, 0, 1, 0, 0), (1, 1, 0, 0, 0, 1, 0, 1, 0, 0), (1, 1, 1, 0, 0, 1, 0, 1, 0, 0),
  (1, 1, 0, 1, 0, 1, 0, 1, 0, 0), (1, 1, 1, 1, 0, 1, 0, 1, 0, 0), (1, 1, 0, 0, 1, 1, 0, 1, 0, 0),
  (1, 1, 1, 0, 1, 1, 0, 1, 0, 0), (1, 1, 0, 1, 1, 1, 0, 1, 0, 0), (1, 1, 1, 1, 1, 1, 0, 1, 0, 0),
  (1, 1, 0, 0, 0, 0, 1, 1, 0, 0), (1, 1, 1, 0, 0, 0, 1, 1, 0, 0), (1, 1, 0, 1, 0, 0, 1, 1, 0, 0),
  (1, 1, 1, 1, 0, 0, 1, 1, 0, 0), (1, 1, 0, 0, 1, 0, 1, 1, 0, 0), (1, 1, 1, 0, 1, 0, 1, 1, 0, 0),
  (1, 1, 0, 1, 1, 0, 1, 1, 0, 0), (1, 1, 1, 1, 1, 0, 1, 1, 0, 0), (1, 1, 0, 0, 0, 1, 1, 1, 0, 0),
  (1, 1, 1, 0, 0, 1, 1, 1, 0, 0), (1, 1, 0, 1, 0, 1, 1, 1, 0, 0), (1, 1, 1, 1, 0, 1, 1, 1, 0, 0),
  (1, 1, 0, 0, 1, 1, 1, 1, 0, 0), (1, 1, 1, 0, 1, 1, 1, 1, 0, 0), (1, 1, 0, 1, 1, 1, 1, 1, 0, 0),
  (1, 1, 1, 1, 1, 1, 1, 1, 0, 0), (2, 0, 1, 0, 0, 0, 0, 0, 0, 0), (2, 1, 1, 0, 0, 0, 0, 0, 0, 0),
  (2, 0, 1, 1, 0, 0, 0, 0, 0, 0), (2, 1, 1, 1, 0, 0, 0, 0, 0, 0), (2, 0, 1, 0, 1, 0, 0, 0, 0, 0),
  (2, 1, 1, 0, 1, 0, 0, 0, 0, 0), (2, 0, 1, 1, 1, 0, 0, 0, 0, 0), (2, 1, 1, 1, 1, 0, 0, 0, 0, 0),
  (2, 0, 1, 0, 0, 1, 0, 0, 0, 0), (2, 1, 1, 0, 0, 1, 0, 0, 0, 0), (2, 0, 1, 1, 0, 1, 0, 0, 0, 0),
  (2, 1, 1, 1, 0, 1, 0, 0, 0, 0), (2, 0, 1, 0, 1, 1, 0, 0, 0, 0), (2, 1, 1, 0, 1, 1, 0, 0, 0, 0),
  (2, 0, 1, 1, 1, 1, 0, 0, 0, 0), (2, 1, 1, 1, 1, 1, 0, 0, 0, 0), (2, 0, 1, 0, 0, 0, 1, 0, 0, 0),
  (2, 1, 1, 0, 0, 0, 1, 0, 0, 0), (2, 0, 1, 1, 0, 0, 1, 0, 0, 0), (2, 1, 1, 1, 0, 0, 1, 0, 0, 0),
  (2, 0, 1, 0, 1, 0, 1, 0, 0, 0), (2, 1, 1, 0, 1, 0, 1, 0, 0, 0), (2, 0, 1, 1, 1, 0, 1, 0, 0, 0),
  (2, 1, 1, 1, 1, 0, 1, 0, 0, 0), (2, 0, 1, 0, 0, 1, 1, 0, 0, 0), (2, 1, 1, 0, 0, 1, 1, 0, 0, 0),
  (2, 0, 1, 1, 0, 1, 1, 0, 0, 0), (2, 1, 1, 1, 0, 1, 1, 0, 0, 0), (2, 0, 1, 0, 1, 1, 1, 0, 0, 0),
  (2, 1, 1, 0, 1, 1, 1, 0, 0, 0), (2, 0, 1, 1, 1, 1, 1, 0, 0, 0), (2, 1, 1, 1, 1, 1, 1, 0, 0, 0),
  (2, 0, 1, 0, 0, 0, 0, 1, 0, 0), (2, 1, 1, 0, 0, 0, 0, 1, 0, 0), (2, 0, 1, 1, 0, 0, 0, 1, 0, 0),
  (2, 1, 1, 1, 0, 0, 0, 1, 0, 0), (2, 0, 1, 0, 1, 0, 0, 1, 0, 0), (2, 1, 1, 0, 1, 0, 0, 1, 0, 0),
  (2, 0, 1, 1, 1, 0, 0, 1, 0, 0), (2, 1, 1, 1, 1, 0, 0, 1, 0, 0), (2, 0, 1, 0, 0, 1, 0, 1, 0, 0),
  (2, 1, 1, 0, 0, 1, 0, 1, 0, 0), (2, 0, 1, 1, 0, 1, 0, 1, 0, 0), (2, 1, 1, 1, 0, 1, 0, 1, 0, 0),
  (2, 0, 1, 0, 1, 1, 0, 1, 0, 0), (2, 1, 1, 0, 1, 1, 0, 1, 0, 0), (2, 0, 1, 1, 1, 1, 0, 1, 0, 0),
  (2, 1, 1, 1, 1, 1, 0, 1, 0, 0), (2, 0, 1, 0, 0, 0, 1, 1, 0, 0), (2, 1, 1, 0, 0, 0, 1, 1, 0, 0),
  (2, 0, 1, 1, 0, 0, 1, 1, 0, 0), (2, 1, 1, 1, 0, 0, 1, 1, 0, 0), (2, 0, 1, 0, 1, 0, 1, 1, 0, 0),
  (2, 1, 1, 0, 1, 0, 1, 1, 0, 0), (2, 0, 1, 1, 1, 0, 1, 1, 0, 0), (2, 1, 1, 1, 1, 0, 1, 1, 0, 0),
  (2, 0, 1, 0, 0, 1, 1, 1, 0, 0), (2, 1, 1, 0, 0, 1, 1, 1, 0, 0), (2, 0, 1, 1, 0, 1, 1, 1, 0, 0),
  (2, 1, 1, 1, 0, 1, 1, 1, 0, 0), (2, 0, 1, 0, 1, 1, 1, 1, 0, 0), (2, 1, 1, 0, 1, 1, 1, 1, 0, 0),
  (2, 0, 1, 1, 1, 1, 1, 1, 0, 0), (2, 1, 1, 1, 1, 1, 1, 1, 0, 0), (3, 0, 0, 1, 0, 0, 0, 0, 0, 0),
  (3, 1, 0, 1, 0, 0, 0, 0, 0, 0), (3, 0, 1, 1, 0, 0, 0, 0, 0, 0), (3, 1, 1, 1, 0, 0, 0, 0, 0, 0),
  (3, 0, 0, 1, 1, 0, 0, 0, 0, 0), (3, 1, 0, 1, 1, 0, 0, 0, 0, 0), (3, 0, 1, 1, 1, 0, 0, 0, 0, 0),
  (3, 1, 1, 1, 1, 0, 0, 0, 0, 0), (3, 0, 0, 1, 0, 1, 0, 0, 0, 0), (3, 1, 0, 1, 0, 1, 0, 0, 0, 0),
  (3, 0, 1, 1, 0, 1, 0, 0, 0, 0), (3, 1, 1, 1, 0, 1, 0, 0, 0, 0), (3, 0, 0, 1, 1, 1, 0, 0, 0, 0),
  (3, 1, 0, 1, 1, 1, 0, 0, 0, 0), (3, 0, 1, 1, 1, 1, 0, 0, 0, 0), (3, 1, 1, 1, 1, 1, 0, 0, 0, 0),
  (3, 0, 0, 1, 0, 0, 1, 0, 0, 0), (3, 1, 0, 1, 0, 0, 1, 0, 0, 0), (3, 0, 1, 1, 0, 0, 1, 0, 0, 0),
  (3, 1, 1, 1, 0, 0, 1, 0, 0, 0), (3, 0, 0, 1, 1, 0, 1, 0, 0, 0), (3, 1, 0, 1, 1, 0, 1, 0, 0, 0),
  (3, 0, 1, 1, 1, 0, 1, 0, 0, 0), (3, 1, 1, 1, 1, 0, 1, 0, 0, 0), (3, 0, 0, 1, 0, 1, 1, 0, 0, 0),
  (3, 1, 0, 1, 0, 1, 1, 0, 0, 0), (3, 0, 1, 1, 0, 1, 1, 0, 0, 0), (3, 1, 1, 1, 0, 1, 1, 0, 0, 0),
  (3, 0, 0, 1, 1, 1, 1, 0, 0, 0), (3, 1, 0, 1, 1, 1, 1, 0, 0, 0), (3, 0, 1, 1, 1, 1, 1, 0, 0, 0),
  (3, 1, 1, 1, 1, 1, 1, 0, 0, 0), (3, 0, 0, 1, 0, 0, 0, 1, 0, 0), (3, 1, 0, 1, 0, 0, 0, 1, 0, 0),
  (3, 0, 1, 1, 0, 0, 0, 1, 0, 0), (3, 1, 1, 1, 0, 0, 0, 1, 0, 0), (3, 0, 0, 1, 1, 0, 0, 1, 0, 0),
  (3, 1, 0, 1, 1, 0, 0, 1, 0, 0), (3, 0, 1, 1, 1, 0, 0, 1, 0, 0), (3, 1, 1, 1, 1, 0, 0, 1, 0, 0),
  (3, 0, 0, 1, 0, 1, 0, 1, 0, 0), (3, 1, 0, 1, 0, 1, 0, 1, 0, 0), (3, 0, 1, 1, 0, 1, 0, 1, 0, 0),
  (3, 1, 1, 1, 0, 1, 0, 1, 0, 0), (3, 0, 0, 1, 1, 1, 0, 1, 0, 0), (3, 1, 0, 1, 1, 1, 0, 1, 0, 0),
  (3, 0, 1, 1, 1, 1, 0, 1, 0, 0), (3, 1, 1, 1, 1, 1, 0, 1, 0, 0), (3, 0, 0, 1, 0, 0, 1, 1, 0, 0),
  (3, 1, 0, 1, 0, 0, 1, 1, 0, 0), (3, 0, 1, 1, 0, 0, 1, 1, 0, 0), (3, 1, 1, 1, 0, 0, 1, 1, 0, 0),
  (3, 0, 0, 1, 1, 0, 1, 1, 0, 0), (3, 1, 0, 1, 1, 0, 1, 1, 0, 0), (3, 0, 1, 1, 1, 0, 1, 1, 0, 0),
  (3, 1, 1, 1, 1, 0, 1, 1, 0, 0), (3, 0, 0, 1, 0, 1, 1, 1, 0, 0), (3, 1, 0, 1, 0, 1, 1, 1, 0, 0),
  (3, 0, 1, 1, 0, 1, 1, 1, 0, 0), (3, 1, 1, 1, 0, 1, 1, 1, 0, 0), (3, 0, 0, 1, 1, 1, 1, 1, 0, 0),
  (3, 1, 0, 1, 1, 1, 1, 1, 0, 0), (3, 0, 1, 1, 1, 1, 1, 1, 0, 0), (3, 1, 1, 1, 1, 1, 1, 1, 0, 0),
  (4, 0, 0, 0, 1, 0, 0, 0, 0, 0), (4, 1, 0, 0, 1, 0, 0, 0, 0, 0), (4, 0, 1, 0, 1, 0, 0, 0, 0, 0),
  (4, 1, 1, 0, 1, 0, 0, 0, 0, 0), (4, 0, 0, 1, 1, 0, 0, 0, 0, 0), (4, 1, 0, 1, 1, 0, 0, 0, 0, 0),
  (4, 0, 1, 1, 1, 0, 0, 0, 0, 0), (4, 1, 1, 1, 1, 0, 0, 0, 0, 0), (4, 0, 0, 0, 1, 1, 0, 0, 0, 0),
  (4, 1, 0, 0, 1, 1, 0, 0, 0, 0), (4, 0, 1, 0, 1, 1, 0, 0, 0, 0), (4, 1, 1, 0, 1, 1, 0, 0, 0, 0),
  (4, 0, 0, 1, 1, 1, 0, 0, 0, 0), (4, 1, 0, 1, 1, 1, 0, 0, 0, 0), (4, 0, 1, 1, 1, 1, 0, 0, 0, 0),
  (4, 1, 1, 1, 1, 1, 0, 0, 0, 0), (4, 0, 0, 0, 1, 0, 1, 0, 0, 0), (4, 1, 0, 0, 1, 0, 1, 0, 0, 0),
  (4, 0, 1, 0, 1, 0, 1, 0, 0, 0), (4, 1, 1, 0, 1, 0, 1, 0, 0, 0), (4, 0, 0, 1, 1, 0, 1, 0, 0, 0),
  (4, 1, 0, 1, 1, 0, 1, 0, 0, 0), (4, 0, 1, 1, 1, 0, 1, 0, 0, 0), (4, 1, 1, 1, 1, 0, 1, 0, 0, 0),
  (4, 0, 0, 0, 1, 1, 1, 0, 0, 0), (4, 1, 0, 0, 1, 1, 1, 0, 0, 0), (4, 0, 1, 0, 1, 1, 1, 0, 0, 0),
  (4, 1, 1, 0, 1, 1, 1, 0, 0, 0), (4, 0, 0, 1, 1, 1, 1, 0, 0, 0), (4, 1, 0, 1, 1, 1, 1, 0, 0, 0),
  (4, 0, 1, 1, 1, 1, 1, 0, 0, 0), (4, 1, 1, 1, 1, 1, 1, 0, 0, 0), (4, 0, 0, 0, 1, 0, 0, 1, 0, 0),
  (4, 1, 0, 0, 1, 0, 0, 1, 0, 0), (4, 0, 1, 0, 1, 0, 0, 1, 0, 0), (4, 1, 1, 0, 1, 0, 0, 1, 0, 0),
  (4, 0, 0, 1, 1, 0, 0, 1, 0, 0), (4, 1, 0, 1, 1, 0, 0, 1, 0, 0), (4, 0, 1, 1, 1, 0, 0, 1, 0, 0),
  (4, 1, 1, 1, 1, 0, 0, 1, 0, 0), (4, 0, 0, 0, 1, 1, 0, 1, 0, 0), (4, 1, 0, 0, 1, 1, 0, 1, 0, 0),
  (4, 0, 1, 0, 1, 1, 0, 1, 0, 0), (4, 1, 1, 0, 1, 1, 0, 1, 0, 0), (4, 0, 0, 1, 1, 1, 0, 1, 0, 0),
  (4, 1, 0, 1, 1, 1, 0, 1, 0, 0), (4, 0, 1, 1, 1, 1, 0, 1, 0, 0), (4, 1, 1, 1, 1, 1, 0, 1, 0, 0),
  (4, 0, 0, 0, 1, 0, 1, 1, 0, 0), (4, 1, 0, 0, 1, 0, 1, 1, 0, 0), (4, 0, 1, 0, 1, 0, 1, 1, 0, 0),
  (4, 1, 1, 0, 1, 0, 1, 1, 0, 0), (4, 0, 0, 1, 1, 0, 1, 1, 0, 0), (4, 1, 0, 1, 1, 0, 1, 1, 0, 0),
  (4, 0, 1, 1, 1, 0, 1, 1, 0, 0), (4, 1, 1, 1, 1, 0, 1, 1, 0, 0), (4, 0, 0, 0, 1, 1, 1, 1, 0, 0),
  (4, 1, 0, 0, 1, 1, 1, 1, 0, 0), (4, 0, 1, 0, 1, 1, 1, 1, 0, 0), (4, 1, 1, 0, 1, 1, 1, 1, 0, 0),
  (4, 0, 0, 1, 1, 1, 1, 1, 0, 0), (4, 1, 0, 1, 1, 1, 1, 1, 0, 0), (4, 0, 1, 1, 1, 1, 1, 1, 0, 0),
  (4, 1, 1, 1, 1, 1, 1, 1, 0, 0), (5, 0, 0, 0, 0, 1, 0, 0, 0, 0), (5, 1, 0, 0, 0, 1, 0, 0, 0, 0),
  (5, 0, 1, 0, 0, 1, 0, 0, 0, 0), (5, 1, 1, 0, 0, 1, 0, 0, 0, 0), (5, 0, 0, 1, 0, 1, 0, 0, 0, 0),
  (5, 1, 0, 1, 0, 1, 0, 0, 0, 0), (5, 0, 1, 1, 0, 1, 0, 0, 0, 0), (5, 1, 1, 1, 0, 1, 0, 0, 0, 0),
  (5, 0, 0, 0, 1, 1, 0, 0, 0, 0), (5, 1, 0, 0, 1, 1, 0, 0, 0, 0), (5, 0, 1, 0, 1, 1, 0, 0, 0, 0),
  (5, 1, 1, 0, 1, 1, 0, 0, 0, 0), (5, 0, 0, 1, 1, 1, 0, 0, 0, 0), (5, 1, 0, 1, 1, 1, 0, 0, 0, 0),
  (5, 0, 1, 1, 1, 1, 0, 0, 0, 0), (5, 1, 1, 1, 1, 1, 0, 0, 0, 0), (5, 0, 0, 0, 0, 1, 1, 0, 0, 0),
  (5, 1, 0, 0, 0, 1, 1, 0, 0, 0), (5, 0, 1, 0, 0, 1, 1, 0, 0, 0), (5, 1, 1, 0, 0, 1, 1, 0, 0, 0),
  (5, 0, 0, 1, 0, 1, 1, 0, 0, 0), (5, 1, 0, 1, 0, 1, 1, 0, 0, 0), (5, 0, 1, 1, 0, 1, 1, 0, 0, 0),
  (5, 1, 1, 1, 0, 1, 1, 0, 0, 0), (5, 0, 0, 0, 1, 1, 1, 0, 0, 0), (5, 1, 0, 0, 1, 1, 1, 0, 0, 0),
  (5, 0, 1, 0, 1, 1, 1, 0, 0, 0), (5, 1, 1, 0, 1, 1, 1, 0, 0, 0), (5, 0, 0, 1, 1, 1, 1, 0, 0, 0),
  (5, 1, 0, 1, 1, 1, 1, 0, 0, 0), (5, 0, 1, 1, 1, 1, 1, 0, 0, 0), (5, 1, 1, 1, 1, 1, 1, 0, 0, 0),
  (5, 0, 0, 0, 0, 1, 0, 1, 0, 0), (5, 1, 0, 0, 0, 1, 0, 1, 0, 0), (5, 0, 1, 0, 0, 1, 0, 1, 0, 0),
  (5, 1, 1, 0, 0, 1, 0, 1, 0, 0), (5, 0, 0, 1, 0, 1, 0, 1, 0, 0), (5, 1, 0, 1, 0, 1, 0, 1, 0, 0),
  (5, 0, 1, 1, 0, 1, 0, 1, 0, 0), (5, 1, 1, 1, 0, 1, 0, 1, 0, 0), (5, 0, 0, 0, 1, 1, 0, 1, 0, 0),
  (5, 1, 0, 0, 1, 1, 0, 1, 0, 0), (5, 0, 1, 0, 1, 1, 0, 1, 0, 0), (5, 1, 1, 0, 1, 1, 0, 1, 0, 0),
  (5, 0, 0, 1, 1, 1, 0, 1, 0, 0), (5, 1, 0, 1, 1, 1, 0, 1, 0, 0), (5, 0, 1, 1, 1, 1, 0, 1, 0, 0),
  (5, 1, 1, 1, 1, 1, 0, 1, 0, 0), (5, 0, 0, 0, 0, 1, 1, 1, 0, 0), (5, 1, 0, 0, 0, 1, 1, 1, 0, 0),
  (5, 0, 1, 0, 0, 1, 1, 1, 0, 0), (5, 1, 1, 0, 0, 1, 1, 1, 0, 0), (5, 0, 0, 1, 0, 1, 1, 1, 0, 0),
  (5, 1, 0, 1, 0, 1, 1, 1, 0, 0), (5, 0, 1, 1, 0, 1, 1, 1, 0, 0), (5, 1, 1, 1, 0, 1, 1, 1, 0, 0),
  (5, 0, 0, 0, 1, 1, 1, 1, 0, 0), (5, 1, 0, 0, 1, 1, 1, 1, 0, 0), (5, 0, 1, 0, 1, 1, 1, 1, 0, 0),
  (5, 1, 1, 0, 1, 1, 1, 1, 0, 0), (5, 0, 0, 1, 1, 1, 1, 1, 0, 0), (5, 1, 0, 1, 1, 1, 1, 1, 0, 0),
  (5, 0, 1, 1, 1, 1, 1, 1, 0, 0), (5, 1, 1, 1, 1, 1, 1, 1, 0, 0), (6, 0, 0, 0, 0, 0, 1, 0, 0, 0),
  (6, 1, 0, 0, 0, 0, 1, 0, 0, 0), (6, 0, 1, 0, 0, 0, 1, 0, 0, 0), (6, 1, 1, 0, 0, 0, 1, 0, 0, 0),
  (6, 0, 0, 1, 0, 0, 1, 0, 0, 0), (6, 1, 0, 1, 0, 0, 1, 0, 0, 0), (6, 0, 1, 1, 0, 0, 1, 0, 0, 0),
  (6, 1, 1, 1, 0, 0, 1, 0, 0, 0), (6, 0, 0, 0, 1, 0, 1, 0, 0, 0), (6, 1, 0, 0, 1, 0, 1, 0, 0, 0),
  (6, 0, 1, 0, 1, 0, 1, 0, 0, 0), (6, 1, 1, 0, 1, 0, 1, 0, 0, 0), (6, 0, 0, 1, 1, 0, 1, 0, 0, 0),
  (6, 1, 0, 1, 1, 0, 1, 0, 0, 0), (6, 0, 1, 1, 1, 0, 1, 0, 0, 0), (6, 1, 1, 1, 1, 0, 1, 0, 0, 0),
  (6, 0, 0, 0, 0, 1, 1, 0, 0, 0), (6, 1, 0, 0, 0, 1, 1, 0, 0, 0), (6, 0, 1, 0, 0, 1, 1, 0, 0, 0),
  (6, 1, 1, 0, 0, 1, 1, 0, 0, 0), (6, 0, 0, 1, 0, 1, 1, 0, 0, 0), (6, 1, 0, 1, 0, 1, 1, 0, 0, 0),
  (6, 0, 1, 1, 0, 1, 1, 0, 0, 0), (6, 1, 1, 1, 0, 1, 1, 0, 0, 0), (6, 0, 0, 0, 1, 1, 1, 0, 0, 0),
  (6, 1, 0, 0, 1, 1, 1, 0, 0, 0), (6, 0, 1, 0, 1, 1, 1, 0, 0, 0), (6, 1, 1, 0, 1, 1, 1, 0, 0, 0),
  (6, 0, 0, 1, 1, 1, 1, 0, 0, 0), (6, 1, 0, 1, 1, 1, 1, 0, 0, 0), (6, 0, 1, 1, 1, 1, 1, 0, 0, 0),
  (6, 1, 1, 1, 1, 1, 1, 0, 0, 0), (6, 0, 0, 0, 0, 0, 1, 1, 0, 0), (6, 1, 0, 0, 0, 0, 1, 1, 0, 0),
  (6, 0, 1, 0, 0, 0, 1, 1, 0, 0), (6, 1, 1, 0, 0, 0, 1, 1, 0, 0), (6, 0, 0, 1, 0, 0, 1, 1, 0, 0),
  (6, 1, 0, 1, 0, 0, 1, 1, 0, 0), (6, 0, 1, 1, 0, 0, 1, 1, 0, 0), (6, 1, 1, 1, 0, 0, 1, 1, 0, 0),
  (6, 0, 0, 0, 1, 0, 1, 1, 0, 0), (6, 1, 0, 0, 1, 0, 1, 1, 0, 0), (6, 0, 1, 0, 1, 0, 1, 1, 0, 0),
  (6, 1, 1, 0, 1, 0, 1, 1, 0, 0), (6, 0, 0, 1, 1, 0, 1, 1, 0, 0), (6, 1, 0, 1, 1, 0, 1, 1, 0, 0),
  (6, 0, 1, 1, 1, 0, 1, 1, 0, 0), (6, 1, 1, 1, 1, 0, 1, 1, 0, 0), (6, 0, 0, 0, 0, 1, 1, 1, 0, 0),
  (6, 1, 0, 0, 0, 1, 1, 1, 0, 0), (6, 0, 1, 0, 0, 1, 1, 1, 0, 0), (6, 1, 1, 0, 0, 1, 1, 1, 0, 0),
  (6, 0, 0, 1, 0, 1, 1, 1, 0, 0), (6, 1, 0, 1, 0, 1, 1, 1, 0, 0), (6, 0, 1, 1, 0, 1, 1, 1, 0, 0),
  (6, 1, 1, 1, 0, 1, 1, 1, 0, 0), (6, 0, 0, 0, 1, 1, 1, 1, 0, 0), (6, 1, 0, 0, 1, 1, 1, 1, 0, 0),
  (6, 0, 1, 0, 1, 1, 1, 1, 0, 0), (6, 1, 1, 0, 1, 1, 1, 1, 0, 0), (6, 0, 0, 1, 1, 1, 1, 1, 0, 0),
  (6, 1, 0, 1, 1, 1, 1, 1, 0, 0), (6, 0, 1, 1, 1, 1, 1, 1, 0, 0), (6, 1, 1, 1, 1, 1, 1, 1, 0, 0),
  (7, 0, 0, 0, 0, 0, 0, 1, 0, 0), (7, 1, 0, 0, 0, 0, 0, 1, 0, 0), (7, 0, 1, 0, 0, 0, 0, 1, 0, 0),
  (7, 1, 1, 0, 0, 0, 0, 1, 0, 0), (7, 0, 0, 1, 0, 0, 0, 1, 0, 0), (7, 1, 0, 1, 0, 0, 0, 1, 0, 0),
  (7, 0, 1, 1, 0, 0, 0, 1, 0, 0), (7, 1, 1, 1, 0, 0, 0, 1, 0, 0), (7, 0, 0, 0, 1, 0, 0, 1, 0, 0),
  (7, 1, 0, 0, 1, 0, 0, 1, 0, 0), (7, 0, 1, 0, 1, 0, 0, 1, 0, 0), (7, 1, 1, 0, 1, 0, 0, 1, 0, 0),
  (7, 0, 0, 1, 1, 0, 0, 1, 0, 0), (7, 1, 0, 1, 1, 0, 0, 1, 0, 0), (7, 0, 1, 1, 1, 0, 0, 1, 0, 0),
  (7, 1, 1, 1, 1, 0, 0, 1, 0, 0), (7, 0, 0, 0, 0, 1, 0, 1, 0, 0), (7, 1, 0, 0, 0, 1, 0, 1, 0, 0),
  (7, 0, 1, 0, 0, 1, 0, 1, 0, 0), (7, 1, 1, 0, 0, 1, 0, 1, 0, 0), (7, 0, 0, 1, 0, 1, 0, 1, 0, 0),
  (7, 1, 0, 1, 0, 1, 0, 1, 0, 0), (7, 0, 1, 1, 0, 1, 0, 1, 0, 0), (7, 1, 1, 1, 0, 1, 0, 1, 0, 0),
  (7, 0, 0, 0, 1, 1, 0, 1, 0, 0), (7, 1, 0, 0, 1, 1, 0, 1, 0, 0), (7, 0, 1, 0, 1, 1, 0, 1, 0, 0),
  (7, 1, 1, 0, 1, 1, 0, 1, 0, 0), (7, 0, 0, 1, 1, 1, 0, 1, 0, 0), (7, 1, 0, 1, 1, 1, 0, 1, 0, 0),
  (7, 0, 1, 1, 1, 1, 0, 1, 0, 0), (7, 1, 1, 1, 1, 1, 0, 1, 0, 0), (7, 0, 0, 0, 0, 0, 1, 1, 0, 0),
  (7, 1, 0, 0, 0, 0, 1, 1, 0, 0), (7, 0, 1, 0, 0, 0, 1, 1, 0, 0), (7, 1, 1, 0, 0, 0, 1, 1, 0, 0),
  (7, 0, 0, 1, 0, 0, 1, 1, 0, 0), (7, 1, 0, 1, 0, 0, 1, 1, 0, 0), (7, 0, 1, 1, 0, 0, 1, 1, 0, 0),
  (7, 1, 1, 1, 0, 0, 1, 1, 0, 0), (7, 0, 0, 0, 1, 0, 1, 1, 0, 0), (7, 1, 0, 0, 1, 0, 1, 1, 0, 0),
  (7, 0, 1, 0, 1, 0, 1, 1, 0, 0), (7, 1, 1, 0, 1, 0, 1, 1, 0, 0), (7, 0, 0, 1, 1, 0, 1, 1, 0, 0),
  (7, 1, 0, 1, 1, 0, 1, 1, 0, 0), (7, 0, 1, 1, 1, 0, 1, 1, 0, 0), (7, 1, 1, 1, 1, 0, 1, 1, 0, 0),
  (7, 0, 0, 0, 0, 1, 1, 1, 0, 0), (7, 1, 0, 0, 0, 1, 1, 1, 0, 0), (7, 0, 1, 0, 0, 1, 1, 1, 0, 0),
  (7, 1, 1, 0, 0, 1, 1, 1, 0, 0), (7, 0, 0, 1, 0, 1, 1, 1, 0, 0), (7, 1, 0, 1, 0, 1, 1, 1, 0, 0),
  (7, 0, 1, 1, 0, 1, 1, 1, 0, 0), (7, 1, 1, 1, 0, 1, 1, 1, 0, 0), (7, 0, 0, 0, 1, 1, 1, 1, 0, 0),
  (7, 1, 0, 0, 1, 1, 1, 1, 0, 0), (7, 0, 1, 0, 1, 1, 1, 1, 0, 0), (7, 1, 1, 0, 1, 1, 1, 1, 0, 0),
  (7, 0, 0, 1, 1, 1, 1, 1, 0, 0), (7, 1, 0, 1, 1, 1, 1, 1, 0, 0), (7, 0, 1, 1, 1, 1, 1, 1, 0, 0),
  (7, 1, 1, 1, 1, 1, 1, 1, 0, 0);

CREATE TABLE word_edits (
	word TEXT NOT NULL, 
	action TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	in_list INTEGER NOT NULL, 
	CONSTRAINT pk_word_edits PRIMARY KEY (word, action, origin), 
	CONSTRAINT ck_word_edits_action CHECK (action IN ('add', 'remove', 'bar', 'bonus')), 
	CONSTRAINT ck_word_edits_origin CHECK (origin IN ('user', 'archive'))
);

CREATE TABLE word_frequencies (
	word TEXT NOT NULL, 
	zipf DOUBLE NOT NULL, 
	CONSTRAINT pk_word_frequencies PRIMARY KEY (word)
);

CREATE TABLE words (
	word TEXT NOT NULL, 
	mask INTEGER DEFAULT '0' NOT NULL, 
	length INTEGER DEFAULT '0' NOT NULL, 
	score INTEGER DEFAULT '0' NOT NULL, 
	is_pangram INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_words PRIMARY KEY (word)
);

CREATE INDEX ix_beedb_words_left_word ON beedb_words_left (word, date, game_id, score);

CREATE INDEX ix_bonus_words_mask ON bonus_words (mask);

CREATE INDEX ix_found_words_word ON found_words (word, played_on, game_id, score);

CREATE UNIQUE INDEX ix_games_day ON games (series, date);

CREATE INDEX ix_honeycombs_score ON honeycombs (score);

CREATE INDEX ix_puzzle_answers_word ON puzzle_answers (word);

CREATE INDEX ix_words_mask ON words (mask, word, length, score, is_pangram);

CREATE VIEW hint_grid AS
SELECT letters, center, substr(word, 1, 1) AS first_letter, length, count(*) AS word_count
FROM solutions
GROUP BY letters, center, first_letter, length;

CREATE VIEW hint_pairs AS
SELECT letters, center, substr(word, 1, 2) AS prefix, count(*) AS word_count
FROM solutions
GROUP BY letters, center, prefix;

CREATE VIEW missed_words AS
SELECT w.game_id, g.series, g.date, w.word, w.score, w.is_pangram, g.is_certain
FROM beedb_words_left AS w
JOIN games AS g ON g.id = w.game_id
WHERE g.is_drill = 0 AND (g.gave_up = 1 OR g.day_ends <= CAST(CURRENT_TIMESTAMP AS TEXT));

CREATE VIEW puzzle_ranks AS
SELECT p.series, p.date, r.rank, r.percent, CAST(round(r.percent / 100.0 * p.score) AS INTEGER) AS score
FROM puzzles AS p
JOIN beedb_ranks AS r ON r.rules = p.rules;

CREATE VIEW ranks AS
SELECT h.letters, h.center, r.rank, r.percent, CAST(round(r.percent / 100.0 * h.score) AS INTEGER) AS score
FROM honeycombs AS h
JOIN beedb_ranks AS r ON r.rules = (SELECT rules FROM beedb_info);

CREATE VIEW solutions AS
SELECT h.letters, h.center, w.word, w.length, w.score, w.is_pangram
FROM honeycombs AS h
JOIN letter_sets AS s ON s.letters = h.letters
JOIN subsets AS n ON n.center = instr(h.letters, h.center)
JOIN words AS w
  ON w.mask = n.has1 * s.bit1 + n.has2 * s.bit2 + n.has3 * s.bit3 + n.has4 * s.bit4
            + n.has5 * s.bit5 + n.has6 * s.bit6 + n.has7 * s.bit7
 AND w.mask & ~s.mask = 0;

CREATE TRIGGER beedb_honeycomb_grades_delete AFTER DELETE ON honeycomb_grades BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_honeycomb_grades_insert AFTER INSERT ON honeycomb_grades BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_honeycomb_grades_update AFTER UPDATE ON honeycomb_grades BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_honeycombs_delete AFTER DELETE ON honeycombs BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_honeycombs_insert AFTER INSERT ON honeycombs BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_honeycombs_update AFTER UPDATE ON honeycombs BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_word_frequencies_delete AFTER DELETE ON word_frequencies BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_word_frequencies_insert AFTER INSERT ON word_frequencies BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_word_frequencies_update AFTER UPDATE ON word_frequencies BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_words_delete AFTER DELETE ON words BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_words_insert AFTER INSERT ON words BEGIN UPDATE beedb_info SET totals = 'stale'; END;

CREATE TRIGGER beedb_words_update AFTER UPDATE ON words BEGIN UPDATE beedb_info SET totals = 'stale'; END;
