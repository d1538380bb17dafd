"""Choosing puzzles: the wishes, the candidates that meet them, the choice, and the order of days."""
