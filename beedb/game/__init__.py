"""The game itself: pure values and functions, on the standard library alone."""
