"""What `play` draws: the board, the words found, and how a game ended."""

from collections.abc import Iterator

from beedb.cli.check import goals, rank_bar
from beedb.game.history import Drill
from beedb.game.play import BONUS, Game, Verdict
from beedb.game.puzzle import Puzzle
from beedb.phrases import counted
from beedb.render.puzzle import drawing, meaning_lines
from beedb.render.style import bold, dim, escaped, flowed, gold


def verdict_line(verdict: Verdict, puzzle: Puzzle) -> str:
    if not verdict.accepted:
        return f"{escaped(verdict.word)}: {verdict.verdict}"
    word = escaped(puzzle.spelled(verdict.word))
    if verdict.verdict == BONUS:
        return f"{word}: Bonus word, thanks! It scores no points."
    if verdict.verdict == "Pangram":
        return gold(f"{word}: Pangram! +{verdict.score}")
    return f"{word}: +{verdict.score}"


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
    words = {word: spelled[word] for word in game.found}
    for word, answer in game.found.items():
        if answer.is_pangram:
            words[word] = gold(words[word] + "*")
    stop = ":" if words else "."
    heading = f"Found {len(words)} of {len(game.puzzle)}{stop}"
    ordered = [words[word] for word in sorted(words, key=game.puzzle.alphabet.sort_key)]
    lines = list(flowed([dim(heading), *ordered], size))
    if game.bonus:
        lines += flowed([dim("Bonus:"), *(spelled[word] for word in game.bonus)], size)
    if most_lines is None or len(lines) <= most_lines:
        return lines
    lines = list(flowed([dim(heading), dim("(latest)"), *reversed(words.values())], size))
    return lines[: max(1, most_lines)]


def board_lines(game: Game, outer: list[str], size: int) -> list[str]:
    puzzle = game.puzzle
    margin = " " * min(3, max(0, size - 13))
    cells = drawing(puzzle.honeycomb.center, outer, puzzle.alphabet)
    return [*(margin + line for line in cells), "", *status_lines(game, size)]


def drill_lines(game: Game, size: int) -> Iterator[str]:
    """At the end of a drill: which of its words were found this time, and what the others mean."""
    drill = game.puzzle
    if not isinstance(drill, Drill):
        return
    found = [word for word in drill.to_learn if word in game.found]
    left = drill.with_answers(answer for answer in game.remaining if answer.word in drill.to_learn)
    yield ""
    heading = f"This time you found {len(found)} of your {counted(len(drill.to_learn), 'missed word')}"
    yield from map(bold, flowed((heading + (":" if found else ".")).split(), size))
    yield from ("  " + line for line in flowed((escaped(drill.spelled(word)) for word in found), size - 2))
    if left.answers:
        yield from ("", bold("Still to learn:"))
        yield from meaning_lines(left, game.definitions, size)
