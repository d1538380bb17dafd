"""A reader for each format. Word lists, puzzles, edits and frequencies all share them."""
