"""Bounds far above any real word list, so that a file without end is refused and not waited for."""

MIB = 1 << 20

MOST_BYTES = 512 * MIB  # after unpacking
MOST_ENTRIES = 50_000_000
REPEATS_COUNT_FROM = 2_000_000  # entries, after which a long run of the same few is refused
LONGEST_LINE = MIB
LARGEST_PASTE = 16 * MIB  # of guesses, a hints page or a query
DEEPEST_JSON = 32

# Real lists shrink about tenfold at best. Past the first few megabytes, far more than that is a bomb.
GREATEST_RATIO = 200
RATIO_APPLIES_FROM = 16 * MIB

CHUNK_BYTES = 1 << 18
BATCH = 1 << 15  # entries sifted at once
SAMPLE = 1000  # lines or rows from which a layout is decided
