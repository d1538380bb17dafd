import pytest

from beedb.game.alphabet import ENGLISH
from beedb.game.honeycomb import Honeycomb
from beedb.game.play import Game
from beedb.game.puzzle import Answer, Puzzle
from beedb.game.ranks import ranks
from tests.helpers import ANSWERS, MAGAZINE, NYT, sql


def puzzle_of(words, rules=NYT):
    return Puzzle(Honeycomb("achiort", "c"), [Answer.scored(word, rules) for word in words], rules, ENGLISH)


def test_thresholds_match_the_published_games_arithmetic():
    assert [rank.score for rank in ranks(165, NYT)] == [0, 3, 8, 13, 25, 41, 66, 83, 115, 165]


def test_the_ranks_view_has_the_same_figures_for_every_maximum(small):
    sql(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) "
        "INSERT INTO honeycombs SELECT i, '?', i, 0, 0, 0, 0 FROM n"
    )
    stored = sql(
        "SELECT rank, score FROM ranks WHERE center = '?' ORDER BY CAST(letters AS INTEGER), percent"
    )
    assert stored == [(rank.rank, rank.score) for maximum in range(2001) for rank in ranks(maximum, NYT)]


@pytest.mark.parametrize(
    ("guess", "verdict"),
    [
        ("zz", "Too short"),
        ("zzzz", "Bad letters"),
        ("hhhh", "Missing center letter"),
        ("cccc", "Not in word list"),
        ("TACO", "Already found"),
        ("Hätch", "Accepted"),
        ("chariot", "Pangram"),
    ],
)
def test_reasons_are_tested_in_order(guess, verdict):
    assert Game(puzzle_of(ANSWERS), ["taco"]).guess(guess).verdict == verdict


def test_too_short_follows_the_rules():
    assert Game(puzzle_of(["hatch"], MAGAZINE)).guess("taco").verdict == "Too short"


def test_coinciding_thresholds_give_the_highest_rank_reached():
    game = Game(puzzle_of(["taco", "itch", "coat"]))
    assert (game.standing.rank, game.standing.next_rank) == ("Solid", "Great")
    seen = [(game.guess(word), game.standing.rank)[1] for word in ("taco", "itch", "coat")]
    assert seen == ["Great", "Genius", "Queen Bee"]
    assert (game.standing.next_rank, game.standing.points_to_genius) == (None, 0)


def test_queen_bee_takes_every_word():
    assert Game(puzzle_of(ANSWERS), set(ANSWERS) - {"taco"}).standing.rank == "Genius"
