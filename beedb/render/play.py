"""A player's progress, and the board of `beedb play`."""

from collections.abc import Iterator

from beedb.game.play import BONUS, Game, Standing, Verdict
from beedb.game.puzzle import Puzzle
from beedb.game.rules import Rules
from beedb.phrases import counted
from beedb.render.puzzle import drawing
from beedb.render.style import bold, dim, escaped, flowed, gold


def rank_bar(game: Game) -> str:
    names = [name for name, _ in game.puzzle.rules.ranks]
    reached = names.index(game.standing.rank) + 1
    return gold("─".join("●" * reached)) + dim("─○" * (len(names) - reached))


def goals(standing: Standing, rules: Rules) -> list[str]:
    ahead = {standing.next_rank: standing.points_to_next_rank}
    ahead.setdefault(rules.ranks[-2][0], standing.points_to_genius)
    return [f"{counted(points, 'point')} to {rank}" for rank, points in ahead.items() if points]


def standing_lines(game: Game) -> Iterator[str]:
    standing = game.standing
    yield f"Rank:      {bold(standing.rank)}  {rank_bar(game)}"
    yield f"Points:    {standing.score} of {standing.max_score}"
    yield f"Words:     {standing.word_count} of {standing.max_word_count}"
    yield f"Pangrams:  {standing.pangram_count} of {standing.max_pangram_count}"
    if game.bonus:
        yield f"Bonus:     {escaped(', '.join(map(game.puzzle.spelled, game.bonus)))}"
    if ahead := goals(standing, game.puzzle.rules):
        yield f"Next:      {', '.join(ahead)}"
    for number, (word, reason) in enumerate(game.rejected.items()):
        yield f"{'' if number else 'Rejected:':<11}{escaped(word)} ({reason})"


def verdict_line(verdict: Verdict, puzzle: Puzzle) -> str:
    word = escaped(puzzle.spelled(verdict.word) if verdict.accepted else verdict.word)
    if not verdict.accepted:
        return f"{word}: {verdict.verdict}"
    if verdict.verdict == BONUS:
        return f"{word}: Bonus word, thanks! It scores no points."
    return (
        gold(f"{word}: Pangram! +{verdict.score}")
        if verdict.verdict == "Pangram"
        else f"{word}: +{verdict.score}"
    )


def status_lines(game: Game, size: int) -> Iterator[str]:
    standing = game.standing
    yield from flowed([rank_bar(game), bold(standing.rank)], size, "  ")
    facts = [
        f"{standing.score} of {counted(standing.max_score, 'point')}",
        *goals(standing, game.puzzle.rules)[:1],
    ]
    yield from flowed(", ".join(facts).split(), size)


def found_lines(game: Game, size: int, most_lines: int | None = None) -> list[str]:
    """The words found in alphabet order or, if they do not all fit, the latest of them."""
    spelled = {word: escaped(game.puzzle.spelled(word)) for word in (*game.found, *game.bonus)}
    words = {
        w: gold(spelled[w] + "*") if answer.is_pangram else spelled[w] for w, answer in game.found.items()
    }
    heading = f"Found {len(words)} of {len(game.puzzle)}" + (":" if words else ".")
    ordered = [words[word] for word in sorted(words, key=game.puzzle.alphabet.sort_key)]
    lines = list(flowed([dim(heading), *ordered], size))
    if game.bonus:
        lines += flowed([dim("Bonus:"), *(spelled[word] for word in game.bonus)], size)
    if most_lines is None or len(lines) <= most_lines:
        return lines
    return list(flowed([dim(heading), dim("(latest)"), *reversed(words.values())], size))[
        : max(1, most_lines)
    ]


def board_lines(game: Game, outer: list[str], size: int) -> list[str]:
    puzzle = game.puzzle
    margin = " " * min(3, max(0, size - 13))
    cells = drawing(puzzle.honeycomb.center, outer, puzzle.alphabet)
    return [*(margin + line for line in cells), "", *status_lines(game, size)]
