"""Whether a definition gives its word away. The rule is strict, so it also refuses some chance likenesses."""

import re
from functools import cache

ENDINGS = "s es ed d ing er r est st ly y ies ied ier iest ily iness ness ful less or ion en n".split()
# Too small to hint at a word that happens to start or end with them
SMALL = set("the and for you are not one its has can who her his all any but was may too our way how".split())


@cache
def stems(word):
    """The word, and what it may be made from: baking gives bake, and dropped gives drop."""
    found = {word}
    for ending in ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= 2:
            found.add(stem + "y" if ending.startswith(("ie", "il", "ine")) else stem)
            if ending[0] in "aeiouy":
                found |= {stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem}
    return {stem for stem in found if len(stem) >= 3} | {word}


def is_relative(used, word):
    if stems(used) & stems(word) - SMALL or used == word or (len(word) >= 4 and word in used):
        return True
    if len(word) >= 5 and used.startswith(word[:5]):
        return True
    return any(
        stem in word if len(stem) >= 4 else word.startswith(stem) or word.endswith(stem)
        for stem in stems(used) - SMALL
        if len(stem) >= 3
    )


def giveaways(definition, words):
    """The words of a definition that are too like any of `words`."""
    used = re.findall(r"[^\W\d]+", definition.lower())
    return [one for one in used if any(is_relative(one, word) for word in words)]
