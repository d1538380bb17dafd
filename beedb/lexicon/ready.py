"""The ready lists: a base from a package, with the editorial files over it."""

from collections.abc import Collection
from itertools import compress
from typing import NamedTuple

from beedb.game.alphabet import BRITISH, Alphabet
from beedb.lexicon.editorial import editorial, flagged, learners_words, offensive
from beedb.lexicon.lemmas import Base, needless_capitals


class Judged(NamedTuple):
    """Words as they are written, by what becomes of them."""

    answers: set[str]
    bonus: set[str]
    dropped: set[str]
    offensive: set[str]


def edited_forms(base: Base, alphabet: Alphabet) -> Judged:
    """The ready list of a language other than English.

    A dropped word takes its forms with it, but for those that have an entry of their own.
    """
    added, bonus, dropped = (editorial(alphabet.name, kind) for kind in ("added", "bonus", "dropped"))
    forms, listed = list(base.lemmas), added | bonus
    out = {form for form, lemma in base.lemmas.items() if lemma in dropped} | dropped.intersection(forms)
    played = alphabet.normalise_all(forms)
    rude = offensive(alphabet).among(played)
    unfit = set(compress(forms, map(rude.__contains__, played)))
    out -= listed
    unfit -= listed | out
    answers = (base.answers - out - unfit - bonus) | added
    others = set(forms).difference(answers, out, unfit) | bonus
    if alphabet.language == "de":
        others -= needless_capitals(others, base.lemmas)
    return Judged(answers, others, out, unfit)


def edited_english(base: Collection[str], alphabet: Alphabet) -> Judged:
    """The ready list for American or British English.

    Britain's files go over the American ones. Each country accepts the other's words as bonus words.
    """
    british, american = editorial(BRITISH.name, "added"), editorial(BRITISH.name, "bonus")
    dropped, bonus = editorial("en", "dropped"), editorial("en", "bonus")
    answers = {*base, *editorial("en", "added")} - dropped - bonus
    if alphabet == BRITISH:
        answers, bonus = (answers | british) - american, bonus | american
    else:
        # No American file flags a word that is rude only in Britain, so such a word stays out.
        bonus |= (british | american) - flagged(BRITISH).words
    rude = offensive(alphabet).words
    return Judged(answers - rude, set(bonus - answers - rude), set(dropped - answers - bonus), set(rude))


def for_children(adult: Judged, alphabet: Alphabet) -> Judged:
    """The list for children. Other adult words are bonus words, and a flagged word is not accepted at all."""
    known = editorial("en", "children")
    if alphabet == BRITISH:
        american = editorial(BRITISH.name, "bonus") | editorial(BRITISH.name, "adult")
        known = (known - american) | editorial(BRITISH.name, "children")
    rude = flagged(alphabet).words
    return Judged(set(known - rude), (adult.answers | adult.bonus) - known - rude, set(), set())


def for_learners(adult: Judged, level: str) -> Judged:
    """The adult answers up to this level. The rest of the adult list are bonus words."""
    known = adult.answers & learners_words(level)
    return Judged(known, (adult.answers | adult.bonus) - known, set(), set())
