"""The rules of the game, written the obvious way and with none of beedb's code, to check it against."""


def score(word, rules="nyt"):
    pangram = len(set(word)) == 7
    if rules == "magazine":
        return 3 if pangram else 1
    return (1 if len(word) == 4 else len(word)) + (7 if pangram else 0)


def playable(words, rules="nyt"):
    return {word for word in words if len(word) >= (5 if rules == "magazine" else 4) and len(set(word)) <= 7}


def answers(words, letters, center, rules="nyt"):
    return sorted(word for word in playable(words, rules) if center in word and set(word) <= set(letters))


def honeycombs(words, order, rules="nyt", banned=""):
    """The rows of `honeycombs`, for an alphabet in this order."""
    rows = set()
    for letters in {frozenset(word) for word in words if len(set(word)) == 7 and not set(word) & set(banned)}:
        name = "".join(letter for letter in order if letter in letters)
        for center in letters:
            found = answers(words, letters, center, rules)
            pangrams = [word for word in found if set(word) == letters]
            perfect = [word for word in pangrams if len(word) == 7]
            bingo = {word[0] for word in found} == letters
            points = sum(score(word, rules) for word in found)
            rows.add((name, center, points, len(found), len(pangrams), len(perfect), bingo))
    return rows
