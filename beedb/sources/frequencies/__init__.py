"""Lists of word frequencies: their rows, which columns matter, and what the numbers mean."""
