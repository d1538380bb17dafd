"""The formats that are no table: lines of words or of definitions, Markdown and Hunspell."""
