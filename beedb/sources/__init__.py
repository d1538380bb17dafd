"""Word lists, puzzle files and guesses files: bytes to entries, with no SQL."""
